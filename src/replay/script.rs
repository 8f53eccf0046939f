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
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        // A snake whose moves have run out goes straight on, except in a puzzle, where nothing moves by itself.
        let Some(next) = self.moves.get(self.played) else {
            return (!board.rules().is_puzzle()).then_some(Move::Straight);
        };
        self.played += 1;
        Some(next)
    }
}
