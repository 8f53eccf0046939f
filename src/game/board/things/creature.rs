//! A creature on the board, and the news of what befalls it. `game/creatures` has the rules.

use std::iter;

use bevy::prelude::*;

use crate::game::{
    cell::{Cell, Direction},
    rules::{Side, Species},
};

/// What changes about a creature. Its entity also has a [`Species`] and a [`Cell`].
///
/// This holds no step numbers, so that a search can tell when it has been in a position before.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Stride)]
pub(crate) struct Creature {
    /// Creatures take their turns in the order of these numbers.
    pub(crate) number: u16,
    pub(crate) facing: Direction,
    pub(crate) health: u8,
    pub(crate) doing: Doing,
    /// The steps until that is done, the coming one included.
    pub(crate) wait: u8,
    /// The steps that it takes in all.
    pub(crate) duration: u8,
    /// This counts its choices, round and round, so that it does not always make the same one.
    pub(crate) whim: u8,
}

/// What a creature is busy with. Whatever it will do next is here, for all to see.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Doing {
    Resting,
    /// It will turn on the spot to face this way, and then step there.
    Turning(Direction),
    /// It will step this way, which is the way that it faces.
    Stepping(Direction),
    /// It will charge this many cells in the way that it faces.
    WindingUp {
        lane: u8,
    },
    Charging {
        lane: u8,
    },
    /// It has run the whole lane, and is getting its breath back.
    Panting,
    /// It is open on every side.
    Dazed,
    /// It will cut whatever segment lies in front of it.
    Snipping,
    /// It is under the floor, and will come up on this cell.
    Tunnelling(Cell),
    Flying,
    /// It will have eaten the food in front of it.
    Pecking,
}

impl Creature {
    /// A creature that will first act in `wait` steps.
    pub(crate) fn new(number: u16, species: &Species, facing: Direction, wait: u8) -> Self {
        Self {
            number,
            facing,
            health: species.health,
            doing: Doing::Resting,
            wait,
            duration: wait,
            whim: 0,
        }
    }

    pub(crate) fn begin(&mut self, doing: Doing, steps: u8) {
        self.doing = doing;
        self.wait = steps;
        self.duration = steps;
    }

    /// Whether it is under the floor or in the air. It then takes up no cell, and cannot be hurt.
    pub(crate) fn is_away(&self) -> bool {
        matches!(self.doing, Doing::Tunnelling(_) | Doing::Flying)
    }

    /// Whether a head that runs into it going `way` bites it, and does not crash.
    pub(crate) fn is_open_to(&self, way: Direction, species: &Species) -> bool {
        self.doing == Doing::Dazed || !species.guards.contains(&Side::met(self.facing, way))
    }
}

/// A creature's latest move. It is only for drawing.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    /// The cell that it left, once it has moved.
    pub(crate) from: Option<Cell>,
    pub(crate) step: u64,
}

/// Something happened to the creature that is, or was, on `cell`.
#[derive(Message, Clone, Debug)]
pub(crate) struct CreatureNews {
    /// The entity is gone if the creature died.
    pub(crate) creature: Entity,
    /// The name of its species.
    pub(crate) species: String,
    pub(crate) cell: Cell,
    pub(crate) happening: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    /// It took a step.
    Moved,
    /// It began to paw the ground, or raised its claws.
    WoundUp,
    /// It set off on a charge.
    Charged,
    /// It ran into something, and is dazed.
    Blocked,
    /// It cut the snake on this cell.
    Snipped(Cell),
    /// It ate the food on this cell.
    Stole(Cell),
    /// It went under the floor, or into the air.
    Left,
    /// It came up, or landed.
    Arrived,
    Hurt(Verb),
    Died(Verb),
}

/// How a snake hurt a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Bite,
    Coil,
    /// One of an expedition's charms did it.
    Charm,
}

/// A snake closed a loop round something.
#[derive(Message, Clone, Debug)]
pub(crate) struct Coiled {
    pub(crate) snake: Entity,
    /// The snakes of its side whose bodies are part of the loop, in the order of the seats.
    pub(crate) helpers: Vec<Entity>,
    /// The floor inside the loop.
    pub(crate) floor: Vec<Cell>,
    /// The cells of the creatures, foods, eggs and lanterns that were squeezed, the nearest to the head first.
    pub(crate) squeezed: Vec<Cell>,
}

impl Coiled {
    /// All who get the credit.
    pub(crate) fn makers(&self) -> impl Iterator<Item = Entity> {
        iter::once(self.snake).chain(self.helpers.iter().copied())
    }
}

/// A lantern, which a coil lights.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Lantern {
    pub(crate) is_lit: bool,
}

/// A food that has been coiled, and is worth double.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Ripe;

/// Marks what the goal `clear` still waits for: a creature, an unlit lantern or a placed food, or else a boss.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct ToClear;
