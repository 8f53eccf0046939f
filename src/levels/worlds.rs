//! The four worlds of the Journey. Every board is set in one of them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A world. As a resource, it is the one that the run on the board is in.
#[derive(
    Resource,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum JourneyWorld {
    #[default]
    Meadow,
    Dunes,
    Frost,
    Night,
}

impl JourneyWorld {
    /// The name of its folder in `assets/art/worlds`, and of its music.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The world with this place in the Journey, counted from 0. After the last, the first comes again.
    pub(crate) fn nth(index: usize) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all[index % all.len()]
    }
}
