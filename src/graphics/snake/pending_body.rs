//! The part of a snake that has still to grow.
//!
//! On a level a snake starts as one cell. The rest is drawn trailing behind it from the start, and is
//! pulled in as it grows. It is not on the grid yet, so it bends round the food and items that it would hide.

use super::{body_path::STUB, unrolling::BEHIND_HEAD};
use crate::{
    game::{Cell, Direction, Grid, Rules, Tile},
    graphics::tools::canvas::Canvas,
};

/// A longer snake is drawn as far as it has unrolled, and the rest as a coil.
const LONGEST_PREVIEW: usize = 8;
/// Where a body blocks, coils or solves a puzzle, a stub is this short, so that free floor does not look taken.
const SHORT_STUB: f32 = 0.85;
/// After a crash the coil lies almost under the head, so that it does not hide what was hit.
const STUB_AFTER_CRASH: f32 = 0.15;

/// The least length of body that is drawn, for a snake with so many cells `rolled_up` on its `tail`.
pub(super) fn least_stub(canvas: &Canvas, tail: Cell, rolled_up: usize, rules: &Rules) -> f32 {
    if rolled_up > 0 && is_start(tail, rules) {
        BEHIND_HEAD * canvas.head_boldness()
    } else if rolled_up > 0 {
        STUB_AFTER_CRASH
    } else if rules.has_verbs() || rules.is_puzzle() {
        SHORT_STUB
    } else {
        // A bold head is both larger and set further back.
        STUB * canvas.boldness() * canvas.head_boldness()
    }
}

fn is_start(cell: Cell, rules: &Rules) -> bool {
    let maze = rules.maze().filter(|it| it.size().contains(cell));
    maze.is_some_and(|it| matches!(it.tile(cell), Tile::Start(_)))
}

/// Adds `pending` cells to the tail end of `cells`, each with the way that it was entered.
/// Returns the cell that this part has just left.
pub(super) fn add_pending_body(
    cells: &mut Vec<(Cell, Direction)>,
    pending: usize,
    rules: &Rules,
    grid: &Grid,
) -> Option<Cell> {
    // Only a snake that is still on its start has anything to pull in.
    let (tail, _) = *cells.last()?;
    // Where a body blocks, coils or solves a puzzle, free floor must not look taken.
    let must_be_exact = rules.has_verbs() || rules.is_puzzle();
    if !is_start(tail, rules) || must_be_exact || cells.len() + pending > LONGEST_PREVIEW {
        return None;
    }
    let tail_index = cells.len() - 1;
    for added in 0..=pending {
        let (last, entered) = *cells.last()?;
        let is_open = |&way: &Direction| {
            let behind = last.towards(way.opposite());
            let is_taken = cells[tail_index..].iter().any(|&(cell, _)| cell == behind);
            way != entered.opposite() && grid.is_free(behind) && !is_taken
        };
        // The body goes straight on if it can.
        let way = [entered].into_iter().chain(Direction::ALL).find(is_open)?;
        *cells.last_mut()? = (last, way);
        let behind = last.towards(way.opposite());
        if added == pending {
            return Some(behind);
        }
        cells.push((behind, way));
    }
    None
}
