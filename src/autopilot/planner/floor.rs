//! Numbers the cells, so that the searches can keep their notes in plain vectors.

use crate::game::{BoardView, Cell, Direction, Edges, Size};

/// A floor cell's number in reading order.
pub(super) type CellIndex = usize;

/// The shape of the board.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub(super) size: Size,
    pub(super) edges: Edges,
}

impl Floor {
    pub(super) fn of(board: &BoardView) -> Self {
        Self {
            size: board.rules().size,
            edges: board.rules().edges,
        }
    }

    /// The number of `cell`, if it is on the floor.
    pub(super) fn index(self, cell: Cell) -> Option<CellIndex> {
        self.size.contains(cell).then(|| self.size.index(cell))
    }

    pub(super) fn cell(self, index: CellIndex) -> Cell {
        self.size.cell(index)
    }

    /// Where a step from `cell` leads on a plain board: off the floor if it meets the outer wall.
    pub(super) fn neighbour(self, cell: Cell, direction: Direction) -> Cell {
        self.size.neighbour(cell, direction, self.edges)
    }

    /// The number of that neighbour, if it is on the floor.
    pub(super) fn beside(self, cell: Cell, direction: Direction) -> Option<CellIndex> {
        self.index(self.neighbour(cell, direction))
    }

    /// The steps between two cells, with nothing in the way.
    pub(super) fn distance(self, from: CellIndex, to: CellIndex) -> u32 {
        let from = self.cell(from);
        let to = self.cell(to);
        let along = |gap: i32, side: i32| match self.edges {
            Edges::Walls => gap.abs(),
            Edges::Wrap => gap.abs().min(side - gap.abs()),
        };
        (along(from.x - to.x, self.size.width) + along(from.y - to.y, self.size.height)) as u32
    }

    /// The number of cells between `index` and the nearest edge.
    pub(super) fn depth(self, index: CellIndex) -> i32 {
        self.size.ring(self.cell(index))
    }
}
