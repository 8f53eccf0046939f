//! What passes between the referee's thread and a window.
//!
//! Each has its own copy of the game, and they play the same moves. So no frame waits on a bot.

use std::{
    sync::mpsc::{Receiver, Sender},
    time::Duration,
};

use super::client::Fault;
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

/// Each seat's answer for one step. A person and a dead snake have none.
pub(crate) type Turn = Vec<Option<Answer>>;

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) way: Direction,
    pub(crate) shout: String,
    pub(crate) latency: Duration,
    /// With this, `way` is the default move.
    pub(crate) fault: Option<Fault>,
}

/// The controller of a snake whose moves are decided elsewhere. It is ready once it has been given one.
#[derive(Clone, Default)]
pub(crate) struct Remote(pub(crate) Option<Direction>);

impl Controller for Remote {
    fn next_move(&mut self, _: &BoardView) -> Option<Move> {
        self.0.take().map(Move::Steer)
    }
}
