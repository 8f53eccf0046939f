//! A*: tries the positions in the order of the shortest win that each could still lead to.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    bound::Bound,
    model::{Model, Played},
    packing::Packer,
    position::Position,
    visited::{Arrival, Visited},
};
use crate::game::{Direction, Rules};

/// With its place in the index and the queue, a position takes about 50 bytes besides its packed ones.
const MOST_POSITIONS: usize = 5_000_000;
/// A long snake or many things make large positions, of which fewer fit.
const MOST_MEGABYTES: usize = 200;

/// Why there is no list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSolution {
    /// The rules are not a puzzle's.
    #[error("this level is not a puzzle; `pace: turns` makes it one")]
    NotAPuzzle,
    /// Every position has been tried.
    #[error("this puzzle has no solution")]
    Impossible,
    /// There may be a win, but the search has stopped.
    #[error(
        "this puzzle is too large to solve: the search stopped at its limit of {MOST_POSITIONS} positions or {MOST_MEGABYTES} MB of them"
    )]
    PastLimit,
    /// The caller no longer wants an answer.
    #[error("the search was cancelled")]
    Cancelled,
}

/// A shortest win from the start.
///
/// # Errors
/// If there is none, or none is found within the limit.
pub fn solve(rules: &Rules) -> Result<Vec<Direction>, NoSolution> {
    solve_after(rules, &[], &AtomicBool::new(false))
}

/// The fewest moves that win once `played` have been. Setting `is_cancelled` stops the search.
///
/// # Errors
/// If there are none, or none are found within the limit.
pub fn solve_after(
    rules: &Rules,
    played: &[Direction],
    is_cancelled: &AtomicBool,
) -> Result<Vec<Direction>, NoSolution> {
    let mut model = Model::of(rules).ok_or(NoSolution::NotAPuzzle)?;
    let mut position = model.start();
    for &way in played {
        if model.play(&mut position, way) == Played::Won {
            return Ok(Vec::new());
        }
    }
    let search = Search {
        bound: Bound::new(&model.layout),
        model,
        packer: Packer::default(),
        packed: Vec::new(),
        visited: Visited::default(),
        queue: BTreeMap::new(),
    };
    search.run(position, is_cancelled)
}

struct Search {
    model: Model,
    bound: Bound,
    packer: Packer,
    /// The position that was packed last.
    packed: Vec<u8>,
    visited: Visited,
    /// The positions to try, by the length of the shortest win that they could lead to.
    /// Each is its number and the moves that reached it.
    queue: BTreeMap<u32, Vec<(u32, u32)>>,
}

impl Search {
    fn run(
        mut self,
        mut position: Position,
        is_cancelled: &AtomicBool,
    ) -> Result<Vec<Direction>, NoSolution> {
        let first = Arrival {
            moves: 0,
            from: None,
        };
        self.add(&position, first);
        let mut next = Position::default();
        while let Some(number) = self.take_most_promising() {
            if is_cancelled.load(Ordering::Relaxed) {
                return Err(NoSolution::Cancelled);
            }
            if self.is_past_limit() {
                return Err(NoSolution::PastLimit);
            }
            let rules = &self.model.layout.rules;
            let packed = self.visited.packed(number);
            self.packer.unpack(packed, rules, &mut position);
            let moves = self.visited.moves_to(number) + 1;
            for way in position.last_move().ways_on() {
                next.copy_from(&position);
                let from = Some((number, way));
                match self.model.play(&mut next, way) {
                    Played::Refused => {}
                    Played::Moved => self.add(&next, Arrival { moves, from }),
                    // The bound is at least 1, so nothing in the queue can lead to a shorter win.
                    Played::Won => return Ok([self.visited.way_to(number), vec![way]].concat()),
                }
            }
        }
        Err(NoSolution::Impossible)
    }

    fn add(&mut self, position: &Position, arrival: Arrival) {
        let layout = &self.model.layout;
        let Some(least) = self.bound.least_moves(position, layout) else {
            return;
        };
        self.packer.pack(position, &layout.rules, &mut self.packed);
        if let Some(number) = self.visited.arrive(&self.packed, arrival) {
            let equals = self.queue.entry(arrival.moves + least).or_default();
            equals.push((number, arrival.moves));
        }
    }

    /// Of equals it takes the latest, which is likely to be the nearest to a win.
    fn take_most_promising(&mut self) -> Option<u32> {
        loop {
            let mut best = self.queue.first_entry()?;
            match best.get_mut().pop() {
                Some((number, moves)) if moves == self.visited.moves_to(number) => {
                    return Some(number);
                }
                // A shorter way there has been found since, and queued too.
                Some(_) => {}
                None => _ = best.remove(),
            }
        }
    }

    fn is_past_limit(&self) -> bool {
        let bytes = self.visited.bytes() + self.packer.bytes();
        self.visited.count() >= MOST_POSITIONS || bytes >= MOST_MEGABYTES * 1_000_000
    }
}
