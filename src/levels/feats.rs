//! What earns a level's second and third star. Any win earns the first.

use serde::Deserialize;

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

impl Feat {
    /// Whether a win with this tally earns it.
    pub(crate) fn is_met(self, tally: &Tally) -> bool {
        match self.limit {
            Limit::AtLeast(least) => tally.get(self.of) >= least,
            Limit::AtMost(most) => tally.get(self.of) <= most,
        }
    }
}
