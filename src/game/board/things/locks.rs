//! What can keep a food from being eaten.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::game::cell::Direction;

/// Marks a food that a lower number must go before.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct OutOfTurn;

/// An open padlock stays on its food, so that the food is not locked again.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Padlock {
    Shut,
    Open,
}

/// An open cage stays on its food, so that the food is not caged again.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cage {
    Shut,
    Open,
}

/// The way that a head must be going to bite the food.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Shell(pub(crate) Direction);

/// All that can keep a food from being eaten.
#[derive(QueryData)]
pub(crate) struct Locks {
    pub(crate) is_out_of_turn: Has<OutOfTurn>,
    padlock: Option<&'static Padlock>,
    cage: Option<&'static Cage>,
    shell: Option<&'static Shell>,
}

impl LocksItem<'_, '_> {
    pub(crate) fn needs_key(&self) -> bool {
        self.padlock == Some(&Padlock::Shut)
    }

    pub(crate) fn needs_crate(&self) -> bool {
        self.cage == Some(&Cage::Shut)
    }

    /// The way that a head must be going to bite the food, if that matters.
    pub(crate) fn way_in(&self) -> Option<Direction> {
        self.shell.map(|shell| shell.0)
    }

    /// Whether the food cannot be eaten from any side.
    pub(crate) fn is_shut(&self) -> bool {
        self.is_out_of_turn || self.needs_key() || self.needs_crate()
    }

    /// Whether a head that comes `heading` cannot eat the food.
    pub(crate) fn keeps_out(&self, heading: Direction) -> bool {
        self.is_shut() || self.way_in().is_some_and(|way| way != heading)
    }

    pub(crate) fn has_any(&self) -> bool {
        self.is_shut() || self.shell.is_some()
    }
}
