//! The beetle that a player steers in Last snake, once their snake is out.

use bevy::prelude::*;

use crate::game::rules::Seat;

/// Marks a [`Creature`](super::Creature) that makes no choices of its own, but goes the way that a seat is heading.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Steered {
    pub(crate) seat: Seat,
    /// It has turned, and takes its step that way before it turns again.
    pub(crate) owes_a_step: bool,
}
