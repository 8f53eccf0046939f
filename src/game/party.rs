//! What only a round with several snakes needs: the fallen make way, and the arena closes in.

use bevy::prelude::*;

use super::{
    Body, Cell, Crash, Occupant, Outcome, Rules, Run, Seat, Size, SnapshotApp, Step, Stride,
    Twists, Wall, board::Board, food::stock_food, growth::hold_turns,
};

/// About fifty seconds of open play.
const FIRST_RING_STEP: u64 = 360;
const STEPS_PER_RING: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    let is_party = |rules: Option<Res<Rules>>| rules.is_some_and(|rules| rules.is_party());
    app.add_systems(
        FixedUpdate,
        (
            crush.in_set(Step::Collision).after(Twists(Step::Collision)),
            release_the_fallen.in_set(Step::Growth).before(hold_turns),
            wall_up
                .in_set(Step::Growth)
                .after(Twists(Step::Growth))
                .before(stock_food),
        )
            .run_if(is_party),
    );
    app.snapshot_component::<Ghost>();
}

/// A dead snake that is still drawn, but is in nobody's way. Without this,
/// the winner of a head-on clash would run into the loser in the same step.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Ghost;

/// How far the arena has closed, counted in rings from the board's edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closing {
    size: Size,
    step: u64,
}

impl Closing {
    /// As it will be during the coming step.
    pub(crate) fn of(rules: &Rules, run: &Run) -> Option<Self> {
        rules.is_party().then_some(Self {
            size: rules.size,
            step: run.steps + 1,
        })
    }

    /// The steps that `cell` has left: 0 once entering it is fatal.
    pub(crate) fn steps_left(self, cell: Cell) -> u64 {
        let ring = cell
            .x
            .min(cell.y)
            .min(self.size.width - 1 - cell.x)
            .min(self.size.height - 1 - cell.y);
        (FIRST_RING_STEP + ring.max(0) as u64 * STEPS_PER_RING).saturating_sub(self.step)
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
fn crush(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut Stride)>,
    (rules, run): (Res<Rules>, Res<Run>),
) {
    let Some(closing) = Closing::of(&rules, &run) else {
        return;
    };
    for (snake, mut stride) in &mut snakes {
        if let Some(cell) = stride
            .target
            .take_if(|&mut cell| closing.steps_left(cell) == 0)
        {
            commands.entity(snake).insert(Crash {
                cause: Outcome::Wall,
                cell,
            });
        }
    }
}

fn release_the_fallen(
    mut board: Board,
    fallen: Query<(Entity, &Seat, &Body), (With<Crash>, Without<Ghost>)>,
    cells: Query<&Cell>,
) {
    let mut fallen: Vec<_> = fallen.iter().collect();
    fallen.sort_by_key(|(_, seat, _)| **seat);
    for (snake, _, body) in fallen {
        cells
            .iter_many(body.segments())
            .for_each(|&cell| board.grid.vacate(cell));
        board.commands.entity(snake).insert(Ghost);
    }
}

fn wall_up(mut board: Board, (rules, run): (Res<Rules>, Res<Run>)) {
    let Some(closing) = Closing::of(&rules, &run).filter(|closing| closing.has_begun()) else {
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
