//! How quickly waves of creatures follow each other, on an expedition and in a party.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// With more creatures on the board, a step could be too slow.
const CROWDS: RangeInclusive<u8> = 1..=40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WavePace {
    pub(crate) steps_apart: u8,
    /// The next wave comes at once when no more than this many creatures are left to beat.
    pub(crate) early_at: u8,
    /// The steps for which an arrival is announced.
    pub(crate) warning: u8,
    /// While the board has this many, the rest of a wave waits.
    pub(crate) most_creatures: u8,
}

impl WavePace {
    pub(super) fn is_valid(self) -> bool {
        self.warning > 0 && CROWDS.contains(&self.most_creatures)
    }
}
