//! Numbers the cells, so that the searches can keep their notes in plain vectors.

use crate::game::{BoardView, Cell, Direction, Edges, Size};

/// A floor cell's number in reading order.
pub(super) type CellIndex = usize;

/// The shape of the board.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub size: Size,
    pub edges: Edges,
}

impl Floor {
    pub fn of(board: &BoardView) -> Self {
        Self {
            size: board.rules().size,
            edges: board.rules().edges,
        }
    }

    /// The number of `cell`, if it is on the floor.
    pub fn index(self, cell: Cell) -> Option<CellIndex> {
        let number = cell.y * self.size.width + cell.x;
        self.size.contains(cell).then_some(number as CellIndex)
    }

    pub fn cell(self, index: CellIndex) -> Cell {
        Cell::new(
            index as i32 % self.size.width,
            index as i32 / self.size.width,
        )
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
    pub fn beside(self, cell: Cell, direction: Direction) -> Option<CellIndex> {
        self.index(self.neighbour(cell, direction))
    }

    /// The steps between two cells, with nothing in the way.
    pub fn distance(self, from: CellIndex, to: CellIndex) -> u32 {
        let (from, to) = (self.cell(from), self.cell(to));
        let along = |gap: i32, side: i32| match self.edges {
            Edges::Walls => gap.abs(),
            Edges::Wrap => gap.abs().min(side - gap.abs()),
        };
        (along(from.x - to.x, self.size.width) + along(from.y - to.y, self.size.height)) as u32
    }

    /// The number of cells between `index` and the nearest edge.
    pub fn depth(self, index: CellIndex) -> i32 {
        let Cell { x, y } = self.cell(index);
        let Size { width, height } = self.size;
        x.min(y).min(width - 1 - x).min(height - 1 - y)
    }
}
