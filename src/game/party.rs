//! What only a round with several snakes needs: dead snakes are cleared, and the arena closes in.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    BoardCommands, Body, Cell, Crash, Occupant, Outcome, PlannedMove, Rules, Run, Seat, Size,
    SnapshotApp, Step, Wall, twists::TwistBuilder,
};

/// A round opens slowly, so that everyone can find their snake.
pub(crate) const ROUND_COUNTDOWN: Duration = Duration::from_millis(3150);
/// Once only rivals are left a round goes this much faster, since nobody wants to wait for them.
pub(crate) const RIVALS_ONLY_RATE: f32 = 3.0;
/// This gives about fifty seconds of open play.
const FIRST_RING_STEP: u64 = 360;
const STEPS_PER_RING: u64 = 20;

/// A party is added as a twist is, so that a solo run pays nothing for it.
pub(super) fn build(party: &mut TwistBuilder) {
    party
        .add_last(Step::Collision, crash_on_closed_cells)
        .add_last(Step::Collision, clear_crashed_snakes)
        .add_before_food(build_closing_walls)
        .snapshot_component::<Eliminated>();
}

/// A dead snake that is still drawn, but is in nobody's way. Without this,
/// the winner of a head-on clash would run into the loser in the same step.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Eliminated;

/// How far the arena has closed, counted in rings from the board's edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClosingWalls {
    size: Size,
    step: u64,
}

impl ClosingWalls {
    /// The arena as it will be during the coming step.
    pub(crate) fn of(rules: &Rules, run: &Run) -> Option<Self> {
        (rules.has_several_snakes() && rules.battle.is_none()).then_some(Self {
            size: rules.size,
            step: run.steps + 1,
        })
    }

    /// The steps that `cell` has left: 0 once entering it is fatal.
    pub(crate) fn steps_left(self, cell: Cell) -> u64 {
        let ring = self.size.ring(cell);
        (FIRST_RING_STEP + ring.max(0) as u64 * STEPS_PER_RING).saturating_sub(self.step)
    }

    /// How many rings, from the edge, have become wall.
    pub(crate) fn closed_rings(self) -> i32 {
        let since = self.step.checked_sub(FIRST_RING_STEP);
        since.map_or(0, |steps| 1 + (steps / STEPS_PER_RING) as i32)
    }

    /// Whether players should be told to leave `cell`.
    pub(crate) fn threatens(self, cell: Cell) -> bool {
        self.steps_left(cell) <= STEPS_PER_RING
    }

    /// Whether any cell is threatened yet.
    pub(crate) fn has_begun(self) -> bool {
        self.threatens(Cell::new(0, 0))
    }
}

/// A body keeps a closed cell from being walled up, so a snake could chase its tail there for ever.
fn crash_on_closed_cells(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut PlannedMove)>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let Some(closing) = ClosingWalls::of(&rules, &run) else {
        return;
    };
    for (snake, mut planned) in &mut snakes {
        if let Some(cell) = planned
            .target
            .take_if(|&mut cell| closing.steps_left(cell) == 0)
        {
            let crash = Crash::new(Outcome::Wall, cell);
            commands.entity(snake).insert(crash);
        }
    }
}

pub(super) fn clear_crashed_snakes(
    mut board: BoardCommands,
    crashed: Query<(Entity, &Seat, &Body), (With<Crash>, Without<Eliminated>)>,
    cells: Query<(Entity, &Cell)>,
) {
    for (snake, _, body) in crashed.iter().sort::<&Seat>() {
        cells
            .iter_many(body.segments())
            .for_each(|(segment, &cell)| board.grid.remove(cell, segment));
        board.commands.entity(snake).insert(Eliminated);
    }
}

fn build_closing_walls(mut board: BoardCommands, rules: Res<Rules>, run: Res<Run>) {
    let Some(closing) = ClosingWalls::of(&rules, &run).filter(|closing| closing.has_begun()) else {
        return;
    };
    for cell in rules
        .size
        .cells()
        .filter(|&cell| closing.steps_left(cell) == 0)
    {
        if let Some(Occupant::Food(loose) | Occupant::Item(loose) | Occupant::Obstacle(loose)) =
            board.grid.get(cell)
        {
            board.despawn(loose, cell);
        }
        if board.grid.is_free(cell) {
            board.spawn(cell, Occupant::Wall, Wall);
        }
    }
}
