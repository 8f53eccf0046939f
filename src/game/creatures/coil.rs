//! The coil rule: which floor a snake has just closed a loop round.
//!
//! A cell is *open* if it is floor with no wall or segment on it. Take the open cells beside the head,
//! and the part of the open floor that each belongs to. A part is squeezed if it has at most
//! [`MOST_CELLS`], and another of those parts is larger.

use crate::game::{
    cell::{Cell, Direction},
    rules::Rules,
};

/// A larger part is never squeezed, so it is not counted to its end. That keeps a step's cost bounded.
pub(crate) const MOST_CELLS: usize = 36;

/// The cells that a snake with its head on `head` squeezes, each part's nearest to the head first.
/// `is_open` is asked only about cells on the floor and in the ring round it.
pub(crate) fn squeezed_floor(
    head: Cell,
    rules: &Rules,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    squeezed_by_wider_loops(head, 0, rules, is_open)
}

/// The same for a snake whose loops may have `more_cells` than others'.
pub(crate) fn squeezed_by_wider_loops(
    head: Cell,
    more_cells: u8,
    rules: &Rules,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let most_cells = MOST_CELLS + usize::from(more_cells);
    let floor = OpenFloor {
        rules,
        is_open,
        most_cells,
    };
    if !floor.may_be_split_at(head) {
        return Vec::new();
    }
    let mut parts: Vec<Vec<Cell>> = Vec::new();
    for start in floor.open_neighbours(head) {
        if !parts.iter().any(|part| part.contains(&start)) {
            parts.push(floor.part_of(start));
        }
    }
    let largest = parts.iter().map(Vec::len).max().unwrap_or(0);
    parts.retain(|part| part.len() <= most_cells && part.len() < largest);
    parts.concat()
}

struct OpenFloor<'a, F> {
    rules: &'a Rules,
    is_open: F,
    most_cells: usize,
}

impl<F: Fn(Cell) -> bool> OpenFloor<'_, F> {
    /// Parts join round wrapping edges, but not through tunnels.
    fn beside(&self, cell: Cell, way: Direction) -> Cell {
        self.rules.size.neighbour(cell, way, self.rules.edges)
    }

    fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = Direction::ALL.map(|way| self.beside(cell, way));
        neighbours.into_iter().filter(|&next| (self.is_open)(next))
    }

    /// In most steps the open cells beside the head are joined by the corners between them,
    /// and so are plainly one part.
    fn may_be_split_at(&self, head: Cell) -> bool {
        let mut groups = 0;
        for way in Direction::ALL {
            let side = self.beside(head, way);
            let corner = self.beside(side, way.right());
            let next_side = self.beside(head, way.right());
            let is_joined_to_next = (self.is_open)(corner) && (self.is_open)(next_side);
            if (self.is_open)(side) && !is_joined_to_next {
                groups += 1;
            }
        }
        groups > 1
    }

    /// The open cells that are joined to `start`, or as many as show that there are too many.
    fn part_of(&self, start: Cell) -> Vec<Cell> {
        let mut part = vec![start];
        let mut looked_round = 0;
        while looked_round < part.len() && part.len() <= self.most_cells {
            for next in self.open_neighbours(part[looked_round]) {
                if !part.contains(&next) {
                    part.push(next);
                }
            }
            looked_round += 1;
        }
        part
    }
}
