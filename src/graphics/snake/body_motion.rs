//! What bends and swells a smooth body: meals, a dance, a coil, a crash's ripple and an online correction.

use bevy::prelude::*;

use super::{
    body_path::{BodyPath, Point},
    expression::Dance,
};
use crate::graphics::effects::loop_floor::LoopFloor;

/// A dancing snake sways along this much of its length.
const DANCE_CELLS: f32 = 40.0;
/// A correction moves this much of the body behind the head.
const NECK_CELLS: f32 = 2.0;
/// A coil pulls at most this much of the body, by this many cells.
const COIL_CELLS: f32 = 80.0;
const COIL_PULL: f32 = 0.16;
/// A meal shows as a bulge until it is this far down the body. A ripple goes no further.
pub(super) const DIGESTION_CELLS: f32 = 30.0;
/// A ripple reaches this many cells to each side of its crest, and throws the body this far aside.
const RIPPLE_CELLS: f32 = 2.0;
const RIPPLE_SWAY: f32 = 0.22;

#[derive(Default)]
pub(super) struct BodyMotion<'a> {
    /// The places of meals on their way down.
    pub(super) bulges: Vec<f32>,
    pub(super) dance: Option<Dance>,
    /// How far the head is drawn from its true place. The neck follows it part of the way.
    pub(super) correction: Vec2,
    /// The floor that the body is squeezing, and how tightly, from 0 to 1.
    pub(super) coil: Option<(&'a LoopFloor, f32)>,
    /// The place of the crest of a ripple.
    pub(super) ripple: Option<f32>,
    /// The share of its width that it has lost on its way to popping.
    pub(super) shrunk: f32,
    /// A body that ends in a coil has no thin tip. This is 1 for none at all.
    pub(super) bluntness: f32,
}

impl BodyMotion<'_> {
    /// The place of a ripple that is `share` of the way down `path`, unless it is over or has not begun.
    pub(super) fn ripple_at(share: f32, path: &BodyPath) -> Option<f32> {
        let end = (path.length() + RIPPLE_CELLS).min(DIGESTION_CELLS - RIPPLE_CELLS);
        (0.0 < share && share < 1.0).then_some(share * end)
    }

    /// How near `place` is to the crest of the ripple, from 0 to 1.
    pub(super) fn crest(&self, place: f32) -> f32 {
        self.ripple.map_or(0.0, |crest| {
            EaseFunction::SmoothStep.sample_clamped(1.0 - (place - crest).abs() / RIPPLE_CELLS)
        })
    }

    pub(super) fn moved(&self, mut point: Point, path: &BodyPath) -> Point {
        if let Some(dance) = self.dance {
            let strength = (2.0 * (1.0 - point.place / DANCE_CELLS)).clamp(0.0, 1.0);
            point.position += point.forward.perp() * dance.sway_at(point.place) * strength;
        }
        if let Some((floor, tightness)) = &self.coil {
            // The head stays on its way.
            let hold = (point.place - path.head).min(COIL_CELLS - point.place) / NECK_CELLS;
            if hold > 0.0 {
                let pull = COIL_PULL * tightness * hold.min(1.0);
                point.position += floor.pull_on(point.position) * pull;
            }
        }
        if let Some(crest) = self.ripple {
            let wave = ((point.place - crest) * 2.0).sin() * self.crest(point.place);
            point.position += point.forward.perp() * RIPPLE_SWAY * wave;
        }
        let pull = (1.0 - (point.place - path.head) / NECK_CELLS).max(0.0);
        point.position += self.correction * pull;
        point
    }

    /// Whether the body bends or swells in the cell whose middle is at `place`.
    pub(super) fn disturbs(&self, place: f32) -> bool {
        let is_near = |bulge: f32| (bulge - place).abs() < 1.5;
        (self.correction != Vec2::ZERO && place < NECK_CELLS + 2.0)
            || (self.dance.is_some() && place <= DANCE_CELLS)
            || (self.coil.is_some() && place <= COIL_CELLS)
            || self
                .ripple
                .is_some_and(|crest| (crest - place).abs() < RIPPLE_CELLS + 0.5)
            || self.undigested().any(is_near)
    }

    fn undigested(&self) -> impl Iterator<Item = f32> {
        self.bulges
            .iter()
            .copied()
            .filter(|&place| place < DIGESTION_CELLS)
    }

    /// How much a meal or a ripple swells the body at `place`, from 0 to 1.
    pub(super) fn swelling(&self, place: f32) -> f32 {
        let bump =
            |bulge: f32| EaseFunction::SmoothStep.sample_clamped(1.0 - (bulge - place).abs() / 1.1);
        let left_to_digest = (1.0 - (place / DIGESTION_CELLS).powi(2)).max(0.0);
        let meal = self.undigested().map(bump).fold(0.0, f32::max) * left_to_digest;
        meal.max(self.crest(place))
    }
}
