//! The moves of a round, as far as this machine knows them.

use super::{
    protocol::{LONGEST_ROUND, SeatMoves},
    reason::{Reason, require},
};
use crate::game::{Direction, Seat};

/// With this many moves for each seat, a datagram still fits in one packet.
const MOST_PER_DATAGRAM: usize = 120;

/// One step's move for each seat, where there is one.
pub(super) type StepMoves = [Option<Direction>; Seat::MOST];

pub(super) struct MoveLog(Vec<SeatLog>);

#[derive(Clone, Default)]
struct SeatLog {
    ways: Vec<Direction>,
    /// The host has accepted this many. Any more are this machine's own, on their way there.
    settled: usize,
}

impl MoveLog {
    pub(super) fn new(seats: usize) -> Self {
        Self(vec![SeatLog::default(); seats])
    }

    /// The moves for the step after `played` others, whether or not they are settled.
    pub(super) fn known(&self, played: usize) -> StepMoves {
        std::array::from_fn(|seat| self.0.get(seat)?.ways.get(played).copied())
    }

    /// The moves that the host has accepted for the step after `played` others.
    pub(super) fn settled(&self, played: usize) -> StepMoves {
        std::array::from_fn(|seat| {
            let log = self.0.get(seat)?;
            log.ways[..log.settled].get(played).copied()
        })
    }

    pub(super) fn settled_counts(&self) -> [usize; Seat::MOST] {
        std::array::from_fn(|seat| self.0.get(seat).map_or(0, |log| log.settled))
    }

    /// Adds one of this machine's own moves, unless that step has one. With `None` it repeats the last.
    pub(super) fn propose(&mut self, seat: usize, played: usize, way: Option<Direction>) {
        let ways = &mut self.0[seat].ways;
        if ways.len() == played {
            let last = ways.last().copied().unwrap_or(Direction::Up);
            ways.push(way.unwrap_or(last));
        }
    }

    /// Makes moves final. Those that are final already stay as they are, and a gap waits for a repeat.
    pub(super) fn settle(&mut self, moves: &SeatMoves) -> Result<(), Reason> {
        let log = self.0.get_mut(moves.seat).ok_or(Reason::BadMessage)?;
        require(moves.after.saturating_add(moves.ways.len()) <= LONGEST_ROUND)?;
        let Some(repeats) = log.settled.checked_sub(moves.after) else {
            return Ok(());
        };
        for &way in moves.ways.iter().skip(repeats) {
            match log.ways.get_mut(log.settled) {
                Some(proposed) => *proposed = way,
                None => log.ways.push(way),
            }
            log.settled += 1;
        }
        Ok(())
    }

    /// Makes every move final. Only the host does this, since nobody has to accept its own moves.
    pub(super) fn settle_proposals(&mut self) {
        for log in &mut self.0 {
            log.settled = log.ways.len();
        }
    }

    /// The moves to send to a machine that already has `counts` of each seat's.
    pub(super) fn missing_from(&self, counts: [usize; Seat::MOST]) -> Vec<SeatMoves> {
        let mut missing = Vec::new();
        for (seat, log) in self.0.iter().enumerate() {
            let after = counts[seat];
            if after < log.ways.len() {
                let ways = log.ways[after..]
                    .iter()
                    .take(MOST_PER_DATAGRAM)
                    .copied()
                    .collect();
                missing.push(SeatMoves { seat, after, ways });
            }
        }
        missing
    }

    pub(super) fn all_moves(&self) -> Vec<Vec<Direction>> {
        self.0.iter().map(|log| log.ways.clone()).collect()
    }

    /// The total grows with every move, so a change in it shows that there is news.
    pub(super) fn total_moves(&self) -> usize {
        self.0.iter().map(|log| log.ways.len()).sum()
    }
}
