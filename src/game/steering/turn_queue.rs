//! The controller for keys and gamepads: turns wait in a queue, and each step takes one.

use std::collections::VecDeque;

use super::{Controller, Move};
use crate::game::{
    board::{BoardView, Heading, LastMove},
    cell::Direction,
};

/// The turns that a player has asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct TurnQueue {
    turns: VecDeque<Direction>,
    /// An assist: the snake takes one step for each key, and none without.
    pub(crate) waits_for_key: bool,
    /// An assist: a move into something solid is held back, so that a late turn can take its place.
    pub(crate) waits_before_crash: bool,
    /// The move that is being held back.
    held_back: Option<Direction>,
    /// The option that the player has chosen, between an expedition's boards.
    pub(crate) choice: Option<u8>,
}

impl TurnQueue {
    /// Three turns are enough for any quick manoeuvre, and few enough that mashed keys are soon over.
    const CAPACITY: usize = 3;
    /// When each key is a step, a player may tap far ahead of the snake, and means every one.
    const CAPACITY_BY_KEY: usize = 64;

    /// Queues a turn, unless it repeats or reverses the last one. Says whether it was queued.
    pub(crate) fn push(&mut self, heading: Heading, last_move: LastMove, turn: Direction) -> bool {
        self.clear_if_next_reverses(last_move);
        let last = self.turns.back().copied();
        let is_repeat =
            turn == last.unwrap_or(heading.0) && !self.waits_for_key && !self.is_about_to_crash();
        let is_reversal = turn == last.unwrap_or(last_move.0).opposite();
        let capacity = if self.waits_for_key {
            Self::CAPACITY_BY_KEY
        } else {
            Self::CAPACITY
        };
        let is_accepted = !is_repeat && !is_reversal && self.turns.len() < capacity;
        if is_accepted {
            self.turns.push_back(turn);
        }
        is_accepted
    }

    /// Queues a turn for a player whose snake has fallen, who may go any way. Says whether it was queued.
    pub(crate) fn push_any_way(&mut self, heading: Heading, turn: Direction) -> bool {
        let is_repeat = turn == self.last().unwrap_or(heading.0);
        let is_accepted = !is_repeat && self.turns.len() < Self::CAPACITY;
        if is_accepted {
            self.turns.push_back(turn);
        }
        is_accepted
    }

    /// Queues the key that starts a run. It gets its step even if it only goes straight on.
    pub(crate) fn push_first(&mut self, heading: Heading, turn: Direction) -> bool {
        let is_accepted = turn != heading.0.opposite();
        if is_accepted {
            self.replace_with(turn);
        }
        is_accepted
    }

    /// Makes `way` the next move, and the only one. In a puzzle the caller has checked it.
    pub(crate) fn replace_with(&mut self, way: Direction) {
        self.turns = [way].into();
    }

    /// The turn that the next step will take.
    pub(crate) fn peek(&self, last_move: LastMove) -> Option<Direction> {
        let next = self.turns.front().copied();
        next.filter(|&turn| turn != last_move.0.opposite())
    }

    pub(crate) fn last(&self) -> Option<Direction> {
        self.turns.back().copied()
    }

    pub(crate) fn is_about_to_crash(&self) -> bool {
        self.held_back.is_some()
    }

    pub(crate) fn clear(&mut self) {
        self.turns.clear();
        self.held_back = None;
    }

    /// A beetle is slower than a snake, so a turn waits until it has taken its step for the one before.
    fn next_move_when_fallen(&mut self, board: &BoardView) -> Move {
        let steered = board.own_beetle().and_then(|it| it.steered.copied());
        if steered.is_some_and(|it| it.owes_a_step) {
            return Move::Straight;
        }
        self.turns.pop_front().map_or(Move::Straight, Move::Steer)
    }

    /// Whether ice or an arrow leaves no room for the next turn in this step.
    fn is_overruled(&self, board: &BoardView) -> bool {
        let forced = board.forced_way(board.head(), board.last_move());
        forced.is_some_and(|way| self.turns.front() != Some(&way))
    }

    /// If a twist has blocked the turn before it, the next turn may lead into the snake's neck.
    /// The turns after it were meant to follow it, so they go too.
    fn clear_if_next_reverses(&mut self, last_move: LastMove) {
        if self.peek(last_move).is_none() {
            self.turns.clear();
        }
    }
}

impl Controller for TurnQueue {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        if board.interlude().is_some() {
            return self.choice.take().map(Move::Choose);
        }
        if board.rules().is_puzzle() {
            // Nothing moves until the player does, and the rules refuse what cannot be played.
            return self.turns.pop_front().map(Move::Steer);
        }
        if board.you.has_crashed {
            return Some(self.next_move_when_fallen(board));
        }
        self.clear_if_next_reverses(*board.you.last_move);
        if self.is_overruled(board) {
            // The next turn waits for the step after this one.
            return Some(Move::Straight);
        }
        // This is all that a plain game does: take the oldest turn, or else go straight on.
        let way = match self.turns.pop_front().or(self.held_back) {
            Some(turn) => turn,
            None if self.waits_for_key => return None,
            None => board.you.heading.0,
        };
        if self.waits_before_crash && board.room(way) == 0 {
            self.held_back = Some(way);
            return None;
        }
        self.held_back = None;
        Some(Move::Steer(way))
    }
}
