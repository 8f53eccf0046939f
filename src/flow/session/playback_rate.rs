//! Watching a run faster or slower than it is played.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::Speed;

/// How many times faster than life a spectator is watching.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaybackRate(pub(crate) f32);

impl Default for PlaybackRate {
    fn default() -> Self {
        Self(1.0)
    }
}

impl PlaybackRate {
    /// Nobody is watching, and a round takes only as long as its steps need.
    pub(crate) const SKIPPING: Self = Self(2000.0);
    pub(crate) const FOR_REPLAYS: &[f32] = &[0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
    pub(crate) const FOR_AUTOPILOT: &[f32] = &[1.0, 2.0, 5.0, 10.0, 25.0, 100.0, 250.0, 1000.0];

    /// The rate that lies `notches` further up `rates`.
    pub(crate) fn shifted(self, rates: &[f32], notches: i32) -> Self {
        let now = rates.partition_point(|&rate| rate < self.0);
        let wanted = now.saturating_add_signed(notches as isize);
        Self(rates[wanted.min(rates.len() - 1)])
    }

    /// At a higher rate, a burst and a chime for every meal would flicker and rattle.
    pub(crate) fn shows_effects(self) -> bool {
        self.0 <= 4.0
    }

    /// How long a step lasts on the screen.
    pub(super) fn timestep(self, speed: &Speed) -> Duration {
        speed.step_duration().div_f64(self.0.into())
    }
}
