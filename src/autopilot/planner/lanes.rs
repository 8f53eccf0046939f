//! The one-way lanes that the snake keeps to.
//!
//! The floor is tiled with small loops, the blocks. Where two blocks run side by side, the snake
//! may stay in its block or cross to the other one. Crossing at every chance also leads round a
//! loop, about the corner where blocks meet. So each cell lies on one block and one corner:
//!
//! ```text
//! a → b → e → f      a b c d is a block
//! ↑   ↓   ↑   ↓      b e h c is a junction: b and h both lead to c and e
//! d ← c ← h ← g
//! ↑   ↓   ↑   ↓
//! i → j → m → n      c j m h is a corner
//! ```

use std::{iter::zip, mem};

use super::{
    floor::{CellIndex, Floor},
    tiling::{self, SPARE, SPARE_TWIN},
};
use crate::game::{Cell, Direction};

/// The number of a block or of a corner. The two kinds share one series.
pub(super) type Loop = usize;

/// The lanes of one board.
#[derive(Clone)]
pub(super) struct Lanes {
    pub(super) floor: Floor,
    exits: Vec<Pair>,
    entries: Vec<Pair>,
    blocks: Vec<Loop>,
    corners: Vec<Loop>,
    loop_count: usize,
}

/// The two cells after a cell, or the two before it. Away from a junction they are the same.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// The one in the same block.
    pub(super) stay: CellIndex,
    /// The one on the same corner.
    pub(super) cross: CellIndex,
}

impl Pair {
    pub(super) fn contains(self, index: CellIndex) -> bool {
        index == self.stay || index == self.cross
    }
}

impl Lanes {
    /// Lanes that run clockwise round the blocks.
    pub(super) fn new(floor: Floor) -> Self {
        let stay = tiling::blocks(floor);
        let mut loop_count = 0;
        let blocks = number_loops(&stay, &mut loop_count);
        let cross = crossings(floor, &stay, &blocks);
        let corners = number_loops(&cross, &mut loop_count);
        let exits: Vec<Pair> = zip(stay, cross)
            .map(|(stay, cross)| Pair { stay, cross })
            .collect();
        let mut entries = exits.clone();
        for (from, exit) in exits.iter().enumerate() {
            entries[exit.stay].stay = from;
            entries[exit.cross].cross = from;
        }
        Self {
            floor,
            exits,
            entries,
            blocks,
            corners,
            loop_count,
        }
    }

    /// Reverses every lane, unless one already leads `from` the one cell `to` the other.
    pub(super) fn align(&mut self, from: CellIndex, to: CellIndex) {
        if !self.exits[from].contains(to) {
            mem::swap(&mut self.exits, &mut self.entries);
        }
    }

    pub(super) fn exits(&self, index: CellIndex) -> Pair {
        self.exits[index]
    }

    pub(super) fn entries(&self, index: CellIndex) -> Pair {
        self.entries[index]
    }

    pub(super) fn block(&self, index: CellIndex) -> Loop {
        self.blocks[index]
    }

    pub(super) fn corner(&self, index: CellIndex) -> Loop {
        self.corners[index]
    }

    pub(super) fn loop_count(&self) -> usize {
        self.loop_count
    }

    /// The place of `cell` on the lanes. The spare cell shares its twin's.
    pub(super) fn index(&self, cell: Cell) -> Option<CellIndex> {
        let is_spare = cell == SPARE && tiling::has_spare(self.floor);
        self.floor.index(if is_spare { SPARE_TWIN } else { cell })
    }

    /// The cell to step on for `index`: the spare cell replaces its twin when it holds food.
    pub(super) fn cell(&self, index: CellIndex, food: &[Cell]) -> Cell {
        match self.floor.cell(index) {
            SPARE_TWIN if tiling::has_spare(self.floor) && food.contains(&SPARE) => SPARE,
            cell => cell,
        }
    }
}

/// For each cell, the neighbour in another block whose lane runs beside its own the other way.
/// A cell with no such neighbour carries on in its block.
fn crossings(floor: Floor, stay: &[CellIndex], blocks: &[Loop]) -> Vec<CellIndex> {
    let crossing = |(index, cell): (CellIndex, Cell)| {
        let ahead = floor.cell(stay[index]);
        let across = |side| {
            let to = floor.beside(cell, side)?;
            (blocks[to] != blocks[index] && stay[floor.beside(ahead, side)?] == to).then_some(to)
        };
        Direction::ALL
            .into_iter()
            .find_map(across)
            .unwrap_or(stay[index])
    };
    floor.size.cells().enumerate().map(crossing).collect()
}

/// Gives each loop of `next` a number, counting on from `count`, and tells each cell's number.
fn number_loops(next: &[CellIndex], count: &mut usize) -> Vec<Loop> {
    const UNNUMBERED: Loop = Loop::MAX;
    let mut numbers = vec![UNNUMBERED; next.len()];
    for mut index in 0..next.len() {
        if numbers[index] == UNNUMBERED {
            while numbers[index] == UNNUMBERED {
                numbers[index] = *count;
                index = next[index];
            }
            *count += 1;
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Size};

    #[test]
    fn lanes_join_neighbours_and_leave_out_only_the_spare_cell() {
        for (width, height) in [(4, 4), (4, 5), (7, 6), (5, 5), (9, 7)] {
            for edges in [Edges::Walls, Edges::Wrap] {
                let size = Size::new(width, height);
                let floor = Floor { size, edges };
                let lanes = Lanes::new(floor);
                for (index, cell) in size.cells().enumerate() {
                    let Pair { stay, cross } = lanes.exits(index);
                    let is_spare = tiling::has_spare(floor) && cell == SPARE;
                    let beside = Direction::ALL.map(|direction| floor.beside(cell, direction));
                    for next in [stay, cross] {
                        assert_eq!(beside.contains(&Some(next)), !is_spare);
                    }
                    assert_eq!(lanes.entries(stay).stay, index);
                    assert_eq!(lanes.entries(cross).cross, index);
                }
            }
        }
    }
}
