//! How long a step takes, and what that makes a food worth.

use std::{ops::RangeInclusive, time::Duration};

use bevy::prelude::*;

use crate::game::rules::{Pace, PaceDriver, Rules};

const POINTS_PER_NOTCH: i32 = 2;

/// A press of a speed key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpeedChange {
    Faster = 1,
    Slower = -1,
}

/// The notch of its [`Pace`] that a run is on.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    pace: Pace,
    base_points: u32,
    /// Notches faster than the start; negative when slower.
    notch: i32,
}

impl Speed {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            pace: rules.pace,
            base_points: rules.points,
            notch: 0,
        }
    }

    /// The length of a step in milliseconds.
    pub fn step_ms(&self) -> u32 {
        self.pace
            .start_ms
            .saturating_add_signed(-self.notch * self.pace.notch_ms as i32)
    }

    /// What a food is worth now.
    pub fn food_points(&self) -> u32 {
        let bonus = POINTS_PER_NOTCH * self.keyed_notch();
        self.base_points.saturating_add_signed(bonus).max(1)
    }

    pub(crate) fn step_duration(&self) -> Duration {
        Duration::from_millis(self.step_ms().into())
    }

    /// Every notch, from the slowest to the fastest.
    fn notches(&self) -> RangeInclusive<i32> {
        let pace = self.pace;
        let slowest = (pace.slowest_ms - pace.start_ms) / pace.notch_ms;
        let fastest = (pace.start_ms - pace.fastest_ms) / pace.notch_ms;
        -(slowest as i32)..=fastest as i32
    }

    pub(crate) fn is_fastest(&self) -> bool {
        self.notch == *self.notches().end()
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.pace.driver == PaceDriver::Keys && self.pace.fastest_ms < self.pace.slowest_ms
    }

    /// The notch that the speed keys have chosen.
    pub(crate) fn keyed_notch(&self) -> i32 {
        if self.has_keys() { self.notch } else { 0 }
    }

    /// Applies a speed key, and says whether anything changed.
    pub(crate) fn change(&mut self, change: SpeedChange) -> bool {
        let before = self.notch;
        self.set_keyed_notch(before + change as i32);
        self.notch != before
    }

    /// Goes as near to `notch` as the speed keys could.
    pub(crate) fn set_keyed_notch(&mut self, notch: i32) {
        if self.has_keys() {
            self.set_notch(notch);
        }
    }

    /// Goes one notch faster, unless this is the fastest.
    pub(crate) fn speed_up(&mut self) {
        self.set_notch(self.notch + 1);
    }

    fn set_notch(&mut self, notch: i32) {
        let (slowest, fastest) = self.notches().into_inner();
        self.notch = notch.clamp(slowest, fastest);
    }
}
