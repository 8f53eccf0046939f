//! The walls that close in on a round with several snakes, so that every round ends.

use crate::game::{
    board::Run,
    cell::{Cell, Size},
    rules::Rules,
};

/// This gives about fifty seconds of open play.
const FIRST_RING_STEP: u64 = 360;
const STEPS_PER_RING: u64 = 20;

/// How far the walls have closed in, counted in rings from the board's edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClosingWalls {
    size: Size,
    step: u64,
}

impl ClosingWalls {
    /// The walls as they will be during the coming step, if these rules have them.
    pub(crate) fn of(rules: &Rules, run: &Run) -> Option<Self> {
        rules.walls_close_in().then_some(Self {
            size: rules.size,
            step: run.steps + 1,
        })
    }

    /// The steps that `cell` has left: 0 once entering it is fatal.
    pub(crate) fn steps_left(self, cell: Cell) -> u64 {
        let ring = self.size.ring(cell).max(0) as u64;
        let closing_step = FIRST_RING_STEP + ring * STEPS_PER_RING;
        closing_step.saturating_sub(self.step)
    }

    pub(crate) fn has_closed(self, cell: Cell) -> bool {
        self.steps_left(cell) == 0
    }

    /// How many rings, from the edge, have become wall.
    pub(crate) fn closed_rings(self) -> i32 {
        match self.step.checked_sub(FIRST_RING_STEP) {
            Some(steps) => 1 + (steps / STEPS_PER_RING) as i32,
            None => 0,
        }
    }

    /// Whether players should be told to leave `cell`.
    pub(crate) fn threatens(self, cell: Cell) -> bool {
        self.steps_left(cell) <= STEPS_PER_RING
    }

    /// Whether any cell is threatened yet.
    pub(crate) fn has_begun(self) -> bool {
        self.threatens(Cell::new(0, 0))
    }
}
