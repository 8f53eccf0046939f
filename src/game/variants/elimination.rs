//! Where several snakes play, a dead one is taken out of the way of the others.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, Body, Crash, Heading},
    cell::{Cell, Direction},
    rules::Seat,
};

/// A dead snake that is still drawn, but is in nobody's way. Without this,
/// the winner of a head-on clash would run into the loser in the same step.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Eliminated {
    /// The way that it faced when it crashed. In a party its [`Heading`] still follows its player's keys.
    pub(crate) facing: Direction,
}

pub(super) fn eliminate_crashed_snakes(
    mut board: BoardCommands,
    crashed: Query<(Entity, &Seat, &Body, &Heading), (With<Crash>, Without<Eliminated>)>,
    cells: Query<(Entity, &Cell)>,
) {
    for (snake, _, body, &Heading(facing)) in crashed.iter().sort::<&Seat>() {
        for (segment, &cell) in cells.iter_many(body.segments()) {
            board.grid.remove(cell, segment);
        }
        board.commands.entity(snake).insert(Eliminated { facing });
    }
}
