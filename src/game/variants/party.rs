//! What only a round with several snakes needs: dead snakes are cleared away, and the walls close in.

use std::time::Duration;

use bevy::prelude::*;

use super::elimination::eliminate_crashed_snakes;
use crate::game::{
    board::{BoardCommands, ClosingWalls, Crash, Occupant, Run, Wall},
    extras::{Extras, hearts},
    rules::{Outcome, Rules},
    step::{PlannedMove, StepSet},
};

/// A round opens slowly, so that everyone can find their snake.
pub(crate) const ROUND_COUNTDOWN: Duration = Duration::from_millis(3150);
/// Once only rivals are left a round goes this much faster, since nobody wants to wait for them.
pub(crate) const RIVALS_ONLY_RATE: f32 = 3.0;

pub(crate) fn build(extras: &mut Extras, rules: &Rules) {
    extras.add_last(StepSet::Collision, crash_on_closed_cells);
    // A heart is spent once every crash is known, and before the dead are cleared away.
    if rules.hearts() > 1 {
        extras.require(hearts::build);
    }
    extras
        .add_last(StepSet::Collision, eliminate_crashed_snakes)
        .add_at_start_of_upkeep(build_closing_walls);
}

/// A body keeps a closed cell from being walled up, so without this a snake could chase its tail there for ever.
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
        if let Some(cell) = planned.target
            && closing.has_closed(cell)
        {
            planned.target = None;
            let crash = Crash::new(Outcome::Wall, cell);
            commands.entity(snake).insert(crash);
        }
    }
}

fn build_closing_walls(mut board: BoardCommands, rules: Res<Rules>, run: Res<Run>) {
    let Some(closing) = ClosingWalls::of(&rules, &run) else {
        return;
    };
    if !closing.has_begun() {
        return;
    }
    for cell in rules.size.cells().filter(|&cell| closing.has_closed(cell)) {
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
