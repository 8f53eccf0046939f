//! What passes between the referee's thread and a window.
//!
//! Each has its own copy of the game, and they play the same moves. So no frame waits on a bot.

use std::sync::mpsc::{Receiver, Sender};

use super::answers::Turn;
use crate::game::{BoardView, Controller, Direction, Move, Rules, Seat};

/// One game, for a window to show. Dropping it abandons that game.
pub(crate) struct Broadcast {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) names: Vec<String>,
    pub(crate) human: Option<Seat>,
    pub(crate) turns: Receiver<Turn>,
    /// The window sends the way that each snake went, once it has shown a turn.
    pub(crate) played: Sender<Vec<Direction>>,
}

/// The referee's ends of a [`Broadcast`]'s channels.
pub(super) struct WindowLink {
    pub(super) turns: Sender<Turn>,
    pub(super) played: Receiver<Vec<Direction>>,
}

impl WindowLink {
    /// Waits while the window shows `turn`. Returns every snake's move, a person's included,
    /// or `None` if the window has abandoned the game.
    pub(super) fn show(&self, turn: &Turn) -> Option<Vec<Direction>> {
        self.turns.send(turn.clone()).ok()?;
        self.played.recv().ok()
    }
}

/// The controller of a snake whose moves are decided elsewhere. It is ready once it has been given one.
#[derive(Clone, Default)]
pub(crate) struct Remote(pub(crate) Option<Direction>);

impl Controller for Remote {
    fn next_move(&mut self, _: &BoardView) -> Option<Move> {
        self.0.take().map(Move::Steer)
    }
}
