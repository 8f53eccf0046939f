//! Copies of a run, for jumping back to an earlier step.

use bevy::prelude::*;

use super::{clear_board, install_extras};
use crate::game::{board::RunCopy, rules::Rules};

/// Triggered before an online round is put right, which replaces all its entities.
#[derive(Event)]
pub(crate) struct BeforeRollback;

/// Triggered once that round is back at the step where it was.
#[derive(Event)]
pub(crate) struct AfterRollback;

/// A run as it stood between two steps, with its controllers and its recordings.
pub(crate) struct Snapshot {
    rules: Rules,
    copy: RunCopy,
}

impl Snapshot {
    pub(crate) fn take(world: &mut World) -> Self {
        Self {
            rules: world.resource::<Rules>().clone(),
            copy: RunCopy::of(world),
        }
    }

    /// Replaces the run on the board, in this world or another.
    pub(crate) fn restore(&self, world: &mut World) {
        clear_board(world);
        install_extras(world, &self.rules);
        world.resource_mut::<Rules>().set_if_neq(self.rules.clone());
        self.copy.restore(world);
    }
}
