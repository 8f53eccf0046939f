//! The ranks of an expedition. Its systems are in `game/variants/expedition`.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Mode, Rules};

/// How hard an expedition is. Each rank keeps the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const FASTER: Self = Self(2);
    pub(crate) const LONGER: Self = Self(3);
    pub(crate) const MORE_WALLS: Self = Self(4);
    pub(crate) const QUICK_BOSSES: Self = Self(5);
    pub(crate) const TWO_HEARTS: Self = Self(6);
    pub(crate) const LAST: Self = Self::TWO_HEARTS;
    pub(crate) const ALL: RangeInclusive<Self> = Self::FIRST..=Self::LAST;

    /// The rules that start an expedition, and that its scores and replays are filed under.
    pub(crate) fn rules(self) -> Rules {
        let step_ms = if self >= Self::FASTER { 130 } else { 150 };
        let arcade = Mode::Arcade.rules();
        Rules {
            pace: arcade.pace.fixed_at(step_ms),
            twists: BTreeSet::new(),
            expedition: Some(self),
            ..arcade
        }
    }
}

impl Rules {
    /// The rules that the run was started with, which on an expedition are not those of the board.
    pub(crate) fn of_whole_run(&self) -> Self {
        match self.expedition {
            Some(rank) => rank.rules(),
            None => self.clone(),
        }
    }
}
