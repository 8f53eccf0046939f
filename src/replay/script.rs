//! The controller that plays a list of moves.

use super::{Moves, PackedMove};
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

    pub(crate) fn played(&self) -> &[PackedMove] {
        &self.moves.0[..self.played]
    }
}

impl Controller for Script {
    fn next_move(&mut self, _: &BoardView) -> Option<Move> {
        let next = self.moves.0.get(self.played).copied();
        self.played += usize::from(next.is_some());
        Some(next.map_or(Move::Straight, PackedMove::unpack))
    }
}
