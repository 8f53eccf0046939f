//! What it takes to steer a snake.

use std::any::Any;

use crate::game::{board::BoardView, cell::Direction};

/// Whatever steers a snake: the keys, a script, the autopilot, a rival, or a pilot of your own.
pub trait Controller: Any + Send + Sync {
    /// The move for the step numbered [`BoardView::step`].
    ///
    /// `None` means that it is not ready. The game then waits, and asks again for the same step.
    fn next_move(&mut self, board: &BoardView) -> Option<Move>;
}

/// What a [`Controller`] can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Steps this way. A reversal goes straight on instead, except in a Battlesnake game.
    Steer(Direction),
    /// Steps the way that the snake is facing.
    Straight,
    /// Presses a speed key, which only seat 0 has. It takes no step, so another move is asked for.
    Faster,
    /// The same for the other speed key.
    Slower,
    /// Between an expedition's stages, takes the option with this number. There any other step takes option 0,
    /// and anywhere else this goes straight on.
    Choose(u8),
}
