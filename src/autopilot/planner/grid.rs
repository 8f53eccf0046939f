//! Numbers the cells, so that the searches can keep their notes in plain vectors.

use crate::autopilot::sight::Sight;
use crate::game::{Cell, Direction, Edges, Size};

/// A floor cell's number in reading order.
pub(super) type Spot = usize;

/// The shape of the board.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: Size,
    pub edges: Edges,
}

impl Grid {
    pub fn of(sight: &impl Sight) -> Self {
        Self {
            size: sight.size(),
            edges: sight.edges(),
        }
    }

    /// The number of `cell`, if it is on the floor.
    pub fn spot(self, cell: Cell) -> Option<Spot> {
        let number = cell.y * self.size.width + cell.x;
        self.size.contains(cell).then_some(number as Spot)
    }

    pub fn cell(self, spot: Spot) -> Cell {
        Cell::new(spot as i32 % self.size.width, spot as i32 / self.size.width)
    }

    /// Where a step from `cell` leads on a plain board: off the floor if it meets the outer wall.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Cell {
        // Wrapping round takes two divisions, which the searches cannot afford at every cell.
        match cell.towards(direction) {
            next if self.size.contains(next) => next,
            _ => self.size.neighbour(cell, direction, self.edges),
        }
    }

    /// The number of that neighbour, if it is on the floor.
    pub fn beside(self, cell: Cell, direction: Direction) -> Option<Spot> {
        self.spot(self.neighbour(cell, direction))
    }

    /// The number of cells between `spot` and the nearest edge.
    pub fn depth(self, spot: Spot) -> i32 {
        let Cell { x, y } = self.cell(spot);
        let Size { width, height } = self.size;
        x.min(y).min(width - 1 - x).min(height - 1 - y)
    }
}
