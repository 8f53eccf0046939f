//! A blow that is announced some steps before it falls: a mine's blast, the hunter's pounce, a boss's attack.

use bevy::prelude::*;

use crate::game::{board::Run, cell::Cell, rules::Outcome};

/// A head that steps onto one of these cells in the step numbered `step` crashes. A body is safe.
#[derive(Component, Reflect, Clone, Debug)]
pub(crate) struct Strike {
    pub(crate) cells: Vec<Cell>,
    pub(crate) step: u64,
    /// The steps from its announcement to its fall.
    warning: u64,
    pub(crate) outcome: Outcome,
}

impl Strike {
    /// How near it is to falling, from just above 0 to 1 when the next step brings it.
    pub(crate) fn nearness(&self, run: &Run) -> f32 {
        let steps_shown = (run.steps + 1 + self.warning).saturating_sub(self.step);
        steps_shown as f32 / self.warning as f32
    }

    /// A blow that falls in `warning` steps. Call this in Upkeep, once the step has been counted.
    pub(crate) fn after(warning: u64, run: &Run, cells: Vec<Cell>, outcome: Outcome) -> Self {
        Self {
            cells,
            step: run.steps + warning,
            warning,
            outcome,
        }
    }
}

/// A blow fell on these cells, with a bang.
#[derive(Message, Clone, Debug)]
pub(crate) struct Struck(pub(crate) Vec<Cell>);
