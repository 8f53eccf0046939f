//! The moves of a round, as far as this machine knows them.

use super::protocol::{LONGEST_ROUND, Reason, SeatMoves, require};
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
            ways.push(way.or(ways.last().copied()).unwrap_or(Direction::Up));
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

    /// The host's own moves need nobody's leave.
    pub(super) fn settle_proposals(&mut self) {
        for log in &mut self.0 {
            log.settled = log.ways.len();
        }
    }

    /// What a machine lacks that has these `counts` of each seat's moves.
    pub(super) fn missing_from(&self, counts: [usize; Seat::MOST]) -> Vec<SeatMoves> {
        let rest = |(seat, log): (usize, &SeatLog)| {
            let (after, ways) = (counts[seat], log.ways.iter().skip(counts[seat]));
            let ways: Vec<_> = ways.take(MOST_PER_DATAGRAM).copied().collect();
            (!ways.is_empty()).then_some(SeatMoves { seat, after, ways })
        };
        self.0.iter().enumerate().filter_map(rest).collect()
    }

    pub(super) fn whole(&self) -> Vec<Vec<Direction>> {
        self.0.iter().map(|log| log.ways.clone()).collect()
    }

    /// This grows with every move that is added.
    pub(super) fn total_moves(&self) -> usize {
        self.0.iter().map(|log| log.ways.len()).sum()
    }
}
