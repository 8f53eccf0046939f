//! What a power has just done.

use super::things::Hit;
use crate::game::cell::Cell;

#[derive(Default)]
pub(super) struct Impact {
    /// The cells that it covered, or left something on.
    pub(super) cells: Vec<Cell>,
    pub(super) hits: Vec<Hit>,
    /// How many other things it did.
    pub(super) other: usize,
}

impl Impact {
    /// Something was done on each of these cells.
    pub(super) fn on(cells: Vec<Cell>) -> Self {
        Self {
            other: cells.len(),
            cells,
            hits: Vec::new(),
        }
    }

    pub(super) fn is_nothing(&self) -> bool {
        self.hits.is_empty() && self.other == 0
    }
}
