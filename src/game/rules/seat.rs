//! The places at the table.

use bevy::prelude::{Component, Reflect};

/// Which player a snake is, counted from 0.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    pub(crate) const MOST: usize = 6;
}
