//! The egg that a fallen snake becomes in Together. `game/variants/party/together` has the rules.

use bevy::prelude::*;

use crate::game::{
    board::Contact,
    cell::Direction,
    rules::{Outcome, Seat},
};

/// Its entity also has a `Cell`. It is a friend, so a head that runs into it only waits.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Egg"), Contact::Solid(Outcome::Rival))]
pub(crate) struct Egg {
    /// The snake that is inside.
    pub(crate) seat: Seat,
    /// The steps until it hatches with no help.
    pub(crate) steps_left: u8,
    /// The way that it last rolled. Like a snake, it cannot go straight back.
    pub(crate) rolled: Direction,
}
