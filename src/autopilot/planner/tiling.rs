//! Covers a board of any shape with small loops, the blocks.
//!
//! Blocks are 2 × 2, except that an odd side starts with a row or column of blocks three across.
//! Where both sides are odd, that leaves the middle of the first block out:
//!
//! ```text
//! t → · → ·   · → ·
//! ↑       ↓   ↑   ↓
//! ·   s   ·   ·   ·      s is the spare cell, t its twin
//! ↑       ↓   ↑   ↓
//! · ← · ← ·   · ← ·
//! ```

use super::floor::{CellIndex, Floor};
use crate::game::{Cell, Direction, Edges};

/// A walled odd × odd board has no cycle through every cell, so this one is left out.
pub(super) const SPARE: Cell = Cell::new(1, 1);
/// The cell that `SPARE` can stand in for: both join (0, 1) to (1, 0).
pub(super) const SPARE_TWIN: Cell = Cell::new(0, 0);

pub(super) fn has_spare(floor: Floor) -> bool {
    floor.size.area() % 2 == 1 && floor.edges == Edges::Walls
}

/// For each cell, the next one clockwise round its block. The spare cell leads to itself.
pub(super) fn blocks(floor: Floor) -> Vec<CellIndex> {
    let next = |(index, cell)| {
        clockwise(floor, cell)
            .and_then(|direction| floor.beside(cell, direction))
            .unwrap_or(index)
    };
    floor.size.cells().enumerate().map(next).collect()
}

fn clockwise(floor: Floor, cell: Cell) -> Option<Direction> {
    use Part::{First, Last, Middle};
    // Wrapping edges can close the top row into a block of its own, so no cell is left out.
    let top_row_is_block = floor.size.area() % 2 == 1 && floor.edges == Edges::Wrap;
    let row = if !top_row_is_block {
        Part::of(cell.y, floor.size.height)
    } else if cell.y == 0 {
        return Some(Direction::Left);
    } else {
        Part::of(cell.y - 1, floor.size.height - 1)
    };
    match (Part::of(cell.x, floor.size.width), row) {
        (First | Middle, First) => Some(Direction::Right),
        (Last, First | Middle) => Some(Direction::Down),
        (Middle | Last, Last) => Some(Direction::Left),
        (First, Middle | Last) => Some(Direction::Up),
        (Middle, Middle) => None,
    }
}

/// Where a column or a row lies in its block.
#[derive(Clone, Copy)]
enum Part {
    First,
    Middle,
    Last,
}

impl Part {
    fn of(position: i32, side: i32) -> Self {
        if position == 1 && side % 2 == 1 {
            Self::Middle
        } else if position == 0 || (side - position) % 2 == 0 {
            Self::First
        } else {
            Self::Last
        }
    }
}
