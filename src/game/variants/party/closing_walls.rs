//! The walls close in on a fight for survival, so that every round ends.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, ClosingWalls, Crash, Occupant, Run, Wall},
    extras::Extras,
    rules::{Outcome, Rules},
    step::{PlannedMove, StepSet},
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_last(StepSet::Collision, crash_on_closed_cells)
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
