//! When a rival is inside a coil.
//!
//! Two snakes are equally fast, so a loop that is closed all round one would hardly ever happen.
//! It is enough to be on three sides of its head:
//!
//! ```text
//! . T T T T T .      From the head `r`, look up, down, left and right, as far as the rules' reach.
//! . T . . . T .      A side is held if the look meets the thief `T`.
//! . T . r . T .      It passes over every other snake, and stops at a wall,
//! . T . r . . .      so that only the thief's own body ever counts.
//! ```

use crate::game::{
    board::Grid,
    cell::{Cell, Direction},
    rules::Rules,
};

pub(crate) const SIDES_TO_STEAL: usize = 3;

/// How far round a rival's head a thief lies.
pub(crate) struct Grip {
    pub(crate) head: Cell,
    /// The steps to the thief's body in each of `Direction::ALL`, if that side is held.
    distances: [Option<usize>; 4],
}

fn reach(rules: &Rules) -> usize {
    rules.fruit_race().map_or(0, |it| it.steal.reach as usize)
}

impl Grip {
    pub(crate) fn on(
        head: Cell,
        rules: &Rules,
        grid: &Grid,
        is_thief: impl Fn(Cell) -> bool,
    ) -> Self {
        let distance = |way| {
            let mut cell = head;
            for steps in 1..=reach(rules) {
                cell = rules.size.neighbour(cell, way, rules.edges);
                if !grid.is_floor(cell) {
                    return None;
                }
                if is_thief(cell) {
                    return Some(steps);
                }
            }
            None
        };
        Self {
            head,
            distances: Direction::ALL.map(distance),
        }
    }

    /// Each side that is held, with the steps to the thief's body.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (Direction, usize)> {
        let each = Direction::ALL.into_iter().zip(self.distances);
        each.filter_map(|(way, steps)| Some((way, steps?)))
    }

    /// The cells on which the thief would hold one more side, if no wall is in the way.
    pub(crate) fn open_cells(&self, rules: &Rules) -> impl Iterator<Item = Cell> {
        let each = Direction::ALL.into_iter().zip(self.distances);
        let open = each.filter(|(_, steps)| steps.is_none());
        open.flat_map(move |(way, _)| rules.cells_ahead(self.head, way).take(reach(rules)))
    }

    /// The cells between the sides. On a side that is not held, they end at the head.
    pub(super) fn inside(&self) -> impl Iterator<Item = Cell> + use<> {
        let [up, down, left, right] = self.distances.map(|it| it.unwrap_or(1) as i32 - 1);
        let Cell { x, y } = self.head;
        (y - up..=y + down).flat_map(move |y| (x - left..=x + right).map(move |x| Cell::new(x, y)))
    }
}
