//! Sets of directions, and how much a rival likes each direction.

use crate::game::Direction;

#[derive(Clone, Copy, Default)]
pub(super) struct Ways(u8);

impl Ways {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn only(way: Direction) -> Self {
        Self(1 << way as u8)
    }

    /// Every direction that `suits`.
    pub(super) fn such_that(suits: impl Fn(Direction) -> bool) -> Self {
        let ways = Direction::ALL.into_iter().filter(|&way| suits(way));
        ways.map(Self::only).fold(Self::NONE, Self::with)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn contains(self, way: Direction) -> bool {
        self.0 & Self::only(way).0 != 0
    }
}

#[derive(Default)]
pub(super) struct Likings([i32; 4]);

impl Likings {
    pub(super) fn add(&mut self, ways: Ways, weight: i32) {
        for way in Direction::ALL {
            if ways.contains(way) {
                self.0[way as usize] += weight;
            }
        }
    }

    pub(super) fn of(&self, way: Direction) -> i32 {
        self.0[way as usize]
    }
}
