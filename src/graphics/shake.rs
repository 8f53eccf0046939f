//! The board's shaking: a jolt at a crash, and a small bump at a hit.

use bevy::prelude::*;

/// The picture holds still this long at a crash, which makes the jolt after it land.
const HIT_STOP_SECONDS: f32 = 0.08;
const JOLT_SECONDS: f32 = 0.3;
const JOLT_POINTS: f32 = 7.0;
/// A bump is slight, since the player is still steering.
const BUMP_SECONDS: f32 = 0.18;
const BUMP_POINTS: f32 = 4.0;

/// The seconds since each kind of shake began, while it lasts.
#[derive(Resource, Default)]
pub(super) struct Shake {
    jolt: Option<f32>,
    bump: Option<f32>,
}

impl Shake {
    /// The picture is never further than this from its place.
    pub(super) const MOST_POINTS: f32 = JOLT_POINTS + BUMP_POINTS;

    pub(super) fn jolt(&mut self) {
        self.jolt = Some(0.0);
    }

    pub(super) fn bump(&mut self) {
        self.bump = Some(0.0);
    }

    pub(super) fn is_shaking(&self) -> bool {
        self.jolt.is_some() || self.bump.is_some()
    }

    pub(super) fn holds_picture_still(&self) -> bool {
        self.jolt.is_some_and(|age| age < HIT_STOP_SECONDS)
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let older = |age: Option<f32>, end| age.map(|age| age + seconds).filter(|&age| age < end);
        self.jolt = older(self.jolt, HIT_STOP_SECONDS + JOLT_SECONDS);
        self.bump = older(self.bump, BUMP_SECONDS);
    }

    pub(super) fn offset(&self) -> Vec2 {
        let jolted_for = (self.jolt.unwrap_or(0.0) - HIT_STOP_SECONDS).max(0.0);
        wobble(jolted_for, JOLT_SECONDS) * JOLT_POINTS
            + wobble(self.bump.unwrap_or(0.0), BUMP_SECONDS) * BUMP_POINTS
    }
}

fn wobble(seconds: f32, length: f32) -> Vec2 {
    Vec2::new((seconds * 70.0).sin(), (seconds * 53.0).sin()) * (1.0 - seconds / length).powi(2)
}
