//! How fast a snake moves.

use serde::{Deserialize, Serialize};

/// The length of a step, and the notches by which it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub(crate) start_ms: u32,
    pub(crate) notch_ms: u32,
    pub(crate) fastest_ms: u32,
    pub(crate) slowest_ms: u32,
    pub(crate) driver: PaceDriver,
}

impl Pace {
    /// The same, but starting as near to `step_ms` as its range allows.
    pub(crate) fn starting_at(self, step_ms: u32) -> Self {
        Self {
            start_ms: step_ms.clamp(self.fastest_ms, self.slowest_ms),
            ..self
        }
    }

    /// The same with one speed, which no key changes.
    pub(crate) fn fixed_at(self, step_ms: u32) -> Self {
        Self {
            start_ms: step_ms,
            fastest_ms: step_ms,
            slowest_ms: step_ms,
            ..self
        }
    }
}

/// What moves the speed from notch to notch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PaceDriver {
    /// The player's speed keys, which also change what a food is worth.
    Keys,
    /// Each meal is one notch faster.
    Meals,
}
