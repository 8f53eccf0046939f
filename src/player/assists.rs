//! The assists: settings that make a solo game slower, more forgiving, or playable with fewer buttons.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Assists {
    /// A percentage of the game's own speed.
    pub(crate) speed: i32,
    /// The snake takes one step for each press, and otherwise waits.
    pub(crate) step_on_key: bool,
    /// The snake waits a moment before a crash.
    pub(crate) grace: bool,
    pub(crate) steering: Buttons,
    /// With one button, how long the focus rests on each choice.
    pub(crate) scan_ms: i32,
}

/// How many buttons the player has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Buttons {
    FourWays,
    #[serde(rename = "two-buttons")]
    Two,
    #[serde(rename = "one-button")]
    One,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            speed: 100,
            step_on_key: false,
            grace: false,
            steering: Buttons::FourWays,
            scan_ms: 1000,
        }
    }
}

impl Assists {
    pub(crate) const SPEEDS: RangeInclusive<i32> = 10..=100;
    pub(crate) const SCANS_MS: RangeInclusive<i32> = 300..=5000;

    pub(crate) fn are_on(self) -> bool {
        self.speed < 100 || self.step_on_key || self.grace || self.steering != Buttons::FourWays
    }

    pub(crate) fn scan_time(self) -> Duration {
        Duration::from_millis(self.scan_ms as u64)
    }
}
