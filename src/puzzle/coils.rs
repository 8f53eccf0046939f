//! Remembers which floor each shape of the snake squeezes.
//!
//! The coil rule is the slowest part of a move, and a search meets the same shape in the same place
//! again for each set of things that are left.

use bevy::platform::collections::HashMap;

use super::position::Position;
use crate::game::{Cell, Size};

/// With more than this, all are forgotten.
const MOST_REMEMBERED: usize = 100_000;
/// A longer snake does not fit in a key.
const LONGEST_REMEMBERED: usize = 50;

#[derive(Default)]
pub(super) struct Coils {
    known: HashMap<u128, Vec<Cell>>,
    latest: Vec<Cell>,
}

impl Coils {
    /// The floor that the snake in `position` squeezes. `work_out` is called unless that is known.
    pub(super) fn floor(
        &mut self,
        position: &Position,
        size: Size,
        work_out: impl FnOnce() -> Vec<Cell>,
    ) -> &[Cell] {
        if position.body.len() > LONGEST_REMEMBERED {
            self.latest = work_out();
            return &self.latest;
        }
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        // The leading 1 tells snakes of different lengths apart.
        let shape = position.shape().fold(1, |key, way| key << 2 | way as u128);
        let key = shape << 16 | size.index(position.tail()) as u128;
        self.known.entry(key).or_insert_with(work_out)
    }
}
