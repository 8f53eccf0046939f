//! What charms add to a snake's verbs, and the news that they need of them.

use bevy::prelude::*;

use super::creature::{Creature, Verb};
use crate::game::cell::Cell;

/// Only an expedition's snake has this.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prowess {
    /// The damage that is added to a bite.
    pub(crate) bite: u8,
    /// The damage that is added to a coil.
    pub(crate) squeeze: u8,
    /// The cells that are added to the largest loop that counts.
    pub(crate) wider_loops: u8,
    /// No snip leaves the snake shorter than this.
    pub(crate) snipped_to: usize,
}

/// A bite or a coil hurt the creature on `cell`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Wound {
    /// The entity is gone if the wound is fatal.
    pub(crate) creature: Entity,
    pub(crate) cell: Cell,
    pub(crate) verb: Verb,
    pub(crate) damage: u8,
    /// The part of that which is due to [`Prowess`].
    pub(crate) added: u8,
    pub(crate) is_fatal: bool,
}

impl Wound {
    /// Plays a `verb` with up to `added` more damage. Returns its wound, and what `play` returned.
    pub(crate) fn inflict<T>(
        verb: Verb,
        added: u8,
        (entity, cell): (Entity, Cell),
        creature: &mut Creature,
        play: impl FnOnce(&mut Creature) -> T,
    ) -> (Self, T) {
        let before = creature.health;
        // The verb itself takes the last of the health.
        let added = added.min(before.saturating_sub(1));
        creature.health -= added;
        let result = play(creature);
        let wound = Self {
            creature: entity,
            cell,
            verb,
            damage: before - creature.health,
            added,
            is_fatal: creature.health == 0,
        };
        (wound, result)
    }
}

/// A snake with [`Prowess`] closed a loop round this floor, whether or not anything was on it.
#[derive(Message, Clone, Debug)]
pub(crate) struct Looped(pub(crate) Vec<Cell>);
