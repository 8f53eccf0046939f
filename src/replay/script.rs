//! The controller that plays a list of moves.

use super::Moves;
use crate::game::{BoardView, Controller, Move};

#[derive(Clone, Debug)]
pub(crate) struct Script {
    moves: Moves,
    played: usize,
}

impl Script {
    pub(crate) fn new(moves: Moves) -> Self {
        Self { moves, played: 0 }
    }

    pub(crate) fn played(&self) -> Moves {
        Moves::of(self.moves.iter().take(self.played))
    }
}

impl Controller for Script {
    fn next_move(&mut self, _: &BoardView) -> Option<Move> {
        let next = self.moves.get(self.played);
        self.played += usize::from(next.is_some());
        next.or(Some(Move::Straight))
    }
}
