//! What to tell a player who asks for a hint.

use std::sync::atomic::AtomicBool;

use super::search::{NoSolution, solve_after};
use crate::game::{Direction, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// These are the fewest moves that win from here.
    Play(Vec<Direction>),
    /// Nothing wins from here, but something does once this many moves are undone.
    Undo(usize),
    None(NoSolution),
}

/// The advice for a player whose moves so far are `played`.
pub(crate) fn advise(rules: &Rules, played: &[Direction], is_cancelled: &AtomicBool) -> Advice {
    match solve_after(rules, played, is_cancelled) {
        Ok(moves) => return Advice::Play(moves),
        Err(NoSolution::Impossible) => {}
        Err(reason) => return Advice::None(reason),
    }
    // Once a move has lost the puzzle it stays lost, so that move can be found by halving.
    let counts: Vec<usize> = (0..played.len()).collect();
    // A search that is too large proves nothing, so only one that ends counts as lost.
    let first_lost = counts.partition_point(|&count| {
        let found = solve_after(rules, &played[..count], is_cancelled);
        !matches!(found, Err(NoSolution::Impossible))
    });
    match first_lost {
        0 => Advice::None(NoSolution::Impossible),
        _ => Advice::Undo(played.len() - first_lost + 1),
    }
}
