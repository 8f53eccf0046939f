//! What the charms leave on the board, and the news of what they do. None of it takes up a cell.

use bevy::prelude::*;

use crate::game::{
    board::{OnBoard, expedition::PowerSource},
    cell::{Cell, Direction},
    rules::expedition::{Origin, PowerEffect, Shape, Trigger},
};

/// A power fired, or a passive change deepened a bite or a coil.
#[derive(Message, Clone, Debug)]
pub(crate) struct CharmFired {
    pub(crate) source: PowerSource,
    pub(crate) effect: PowerEffect,
    pub(crate) shape: Shape,
    pub(crate) on: Trigger,
    pub(crate) origin: Origin,
    /// The cells that its shape starts from. There is at least one.
    pub(crate) origins: Vec<Cell>,
    pub(crate) reach: u8,
    /// The way that the snake was going.
    pub(crate) way: Direction,
    /// The cells that it covered, or left something on. A chain's are in the order of its leaps.
    pub(crate) cells: Vec<Cell>,
    pub(crate) hits: Vec<Hit>,
}

/// Something that a power had left has done its harm: a bolt, a hazard, poison or a chill.
#[derive(Message, Clone, Debug)]
pub(crate) struct CharmStruck {
    pub(crate) source: PowerSource,
    /// The effect that left it.
    pub(crate) effect: PowerEffect,
    pub(crate) from: Cell,
    /// A burst may have none.
    pub(crate) hits: Vec<Hit>,
}

/// A creature on `cell` lost health to a charm. Its `CreatureNews` says so too, with `Verb::Charm`.
/// It may also be a boss, whose own news tells of its death.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) cell: Cell,
    pub(crate) damage: u8,
    pub(crate) is_fatal: bool,
}

/// It flies straight, over bodies and through creatures, until a wall stops it.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(opaque)]
#[require(Name::new("Bolt"), OnBoard)]
pub(crate) struct Bolt {
    pub(crate) source: PowerSource,
    pub(crate) cell: Cell,
    /// Where it was a step ago.
    pub(crate) from: Cell,
    pub(crate) way: Direction,
    pub(super) cells_left: u8,
    pub(super) damage: u8,
    pub(super) counts_as: Option<Trigger>,
    pub(super) number: u32,
}

/// It lies on the floor, and harms only creatures.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(opaque)]
#[require(Name::new("Hazard"), OnBoard)]
pub(crate) struct Hazard {
    pub(crate) source: PowerSource,
    /// `Thorns`, `Embers`, `Skin` or `Sprout`.
    pub(crate) effect: PowerEffect,
    pub(crate) cell: Cell,
    pub(crate) steps_left: u8,
    pub(crate) lifetime: u8,
    /// How far a skin or a sprout bursts.
    pub(crate) reach: u8,
    pub(super) damage: u8,
    pub(super) number: u32,
}

/// It lies where it fell for a moment, and then flies to the head.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Coin"), OnBoard)]
pub(crate) struct Coin {
    pub(crate) cell: Cell,
    /// Where it was a step ago.
    pub(crate) from: Cell,
    pub(super) rests_for: u8,
}

/// A coin has reached the head.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct CoinCollected;

/// What charms have done to a creature. Every creature of an expedition has this.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(opaque)]
pub(crate) struct Ailments {
    pub(crate) poison: Option<Ailment>,
    pub(crate) chill: Option<Ailment>,
    /// Its `Species` has lost its guarded sides.
    pub(crate) is_cracked: bool,
    /// The steps of its move before it was chilled.
    pub(super) own_pace: u8,
    /// The first steps in which it can be touched and blocked again.
    pub(super) next_touch: u64,
    pub(super) next_block: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ailment {
    pub(crate) source: PowerSource,
    pub(crate) steps_left: u8,
    /// The damage of each dose of poison, or what a chill adds to each blow.
    pub(super) damage: u8,
}
