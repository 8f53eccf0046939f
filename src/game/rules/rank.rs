//! The ranks of an expedition, of either kind.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Mode, Rules};

/// How hard an expedition is. Each rank keeps the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(6);
    pub(crate) const ALL: RangeInclusive<Self> = Self::FIRST..=Self::LAST;

    // These are a card expedition's hardships. The others are in `assets/expedition/ranks.toml`.
    pub(crate) const FASTER: Self = Self(2);
    pub(crate) const LONGER: Self = Self(3);
    pub(crate) const MORE_WALLS: Self = Self(4);
    pub(crate) const QUICK_BOSSES: Self = Self(5);
    pub(crate) const TWO_HEARTS: Self = Self(6);

    /// The rules that a card expedition's scores and replays are filed under.
    pub(crate) fn card_rules(self) -> Rules {
        let step_ms = if self >= Self::FASTER { 130 } else { 150 };
        let arcade = Mode::Arcade.rules();
        Rules {
            pace: arcade.pace.fixed_at(step_ms),
            twists: BTreeSet::new(),
            card_expedition: Some(self),
            ..arcade
        }
    }
}
