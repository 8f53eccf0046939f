//! The mark of a snake that has died.

use bevy::prelude::*;

use crate::game::{
    cell::Cell,
    rules::{Outcome, Seat},
};

/// Marks a snake that has died. It stays on the board at its whole length.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) cause: Outcome,
    /// The cell that the snake ran into.
    pub(crate) cell: Cell,
    /// The snake that was run into, if it was another.
    pub(crate) by: Option<Seat>,
    /// This is set until the message `Died` has been written for it.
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
