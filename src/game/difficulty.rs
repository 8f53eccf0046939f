//! Difficulty: how long a step takes, and what that makes a food worth.

use std::{ops::RangeInclusive, time::Duration};

use bevy::prelude::*;

use super::{Ate, Pace, PaceDriver, Rules, SnapshotApp, Step, TwistSystems};

const POINTS_PER_NOTCH: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        speed_up_on_meals
            .in_set(Step::Difficulty)
            .before(TwistSystems::In(Step::Difficulty)),
    );
    app.snapshot_resource::<Speed>();
}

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
    pub(super) fn new(rules: &Rules) -> Self {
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

    pub(crate) fn step(&self) -> Duration {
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

    fn set_notch(&mut self, notch: i32) {
        let (slowest, fastest) = self.notches().into_inner();
        self.notch = notch.clamp(slowest, fastest);
    }
}

fn speed_up_on_meals(mut meals: MessageReader<Ate>, mut speed: ResMut<Speed>) {
    let eaten = meals.read().count() as i32;
    if eaten > 0 && speed.pace.driver == PaceDriver::Meals {
        let notch = speed.notch + eaten;
        speed.set_notch(notch);
    }
}
