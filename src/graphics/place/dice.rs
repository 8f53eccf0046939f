//! Chance that depends on a position alone, so that one new wall changes nothing elsewhere.

use bevy::prelude::*;

use crate::game::RandomStream;

/// A share is one of this many values.
const FINENESS: usize = 1 << 16;

pub(super) struct Dice(RandomStream);

impl Dice {
    pub(super) fn at(place: IVec2, purpose: &str) -> Self {
        let seed = (u64::from(place.x as u16) << 16) | u64::from(place.y as u16);
        Self(RandomStream::new(seed, purpose))
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.0.below(FINENESS) as f32 / FINENESS as f32)
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub(super) fn either(&mut self, both: [f32; 2]) -> f32 {
        both[self.0.below(both.len())]
    }

    pub(super) fn pick<'a>(&mut self, names: &'a [String]) -> Option<&'a str> {
        self.0.pick(names).map(String::as_str)
    }
}
