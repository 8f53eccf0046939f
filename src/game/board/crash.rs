//! The mark of a snake that has crashed.

use bevy::prelude::*;

use crate::game::{
    cell::Cell,
    rules::{Outcome, Seat},
};

/// Marks a snake that has crashed. It stays on the board at its whole length.
///
/// Collision inserts it. A twist such as the helmet may save the snake by removing it again in the
/// same step. If it is still there in Upkeep, the snake is dead, and the message `Died` says so.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) cause: Outcome,
    /// The cell that the snake ran into.
    pub(crate) cell: Cell,
    /// The snake that was run into, if it was another.
    pub(crate) by: Option<Seat>,
    /// Whether it happened in this step, and `Died` has not been written for it yet.
    pub(crate) is_new: bool,
}

/// In an online round, marks a [`Crash`] that rests on a guess. It is not drawn until it is confirmed.
#[derive(Component)]
pub(crate) struct UnconfirmedCrash;

impl Crash {
    pub(crate) fn new(cause: Outcome, cell: Cell) -> Self {
        Self {
            cause,
            cell,
            by: None,
            is_new: true,
        }
    }

    /// A crash into the snake that has this `seat`.
    pub(crate) fn into_snake(cause: Outcome, cell: Cell, seat: Seat) -> Self {
        Self {
            by: Some(seat),
            ..Self::new(cause, cell)
        }
    }
}
