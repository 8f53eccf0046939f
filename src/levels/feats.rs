//! What earns a level's second and third star. Any win earns the first.

use serde::{Deserialize, Serialize};

use crate::game::{Count, Tally};

/// A limit that a win must keep to, such as `{ at_least = 2, of = "best-coil" }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Feat {
    #[serde(flatten)]
    pub(crate) limit: Limit,
    pub(crate) of: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Limit {
    AtLeast(u32),
    AtMost(u32),
}

/// Which of a level's three stars have been earned: the one for a win, and then those for its two feats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Feats(pub(crate) [bool; 3]);

impl Feats {
    /// Before there were feats, stars were earned in order.
    pub(crate) fn first(count: u8) -> Self {
        Self([count >= 1, count >= 2, count >= 3])
    }

    /// Those that are in either.
    pub(crate) fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|star| self.0[star] || other.0[star]))
    }

    pub(crate) fn count(self) -> u8 {
        self.0.into_iter().map(u8::from).sum()
    }

    /// How many come before the first that is missing.
    pub(crate) fn count_in_order(self) -> u8 {
        self.0.into_iter().take_while(|&it| it).count() as u8
    }
}

impl Feat {
    /// Whether a win with this tally earns it.
    pub(crate) fn is_met(self, tally: &Tally) -> bool {
        match self.limit {
            Limit::AtLeast(least) => tally.get(self.of) >= least,
            Limit::AtMost(most) => tally.get(self.of) <= most,
        }
    }

    /// Whether the run has gone past a limit for good. Only a length can come down again.
    pub(crate) fn is_lost(self, tally: &Tally) -> bool {
        let is_most = matches!(self.limit, Limit::AtMost(_));
        is_most && self.of != Count::Length && !self.is_met(tally)
    }
}
