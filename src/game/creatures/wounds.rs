//! What a bite and a squeeze do to a creature.

use super::scene::Scene;
use crate::game::{
    board::{Creature, Doing},
    cell::{Cell, Direction},
};

pub(crate) const BITE_DAMAGE: u8 = 1;
pub(crate) const SQUEEZE_DAMAGE: u8 = 3;
/// A dazed creature takes this from either, which is the reward for a block.
const DAMAGE_WHEN_DAZED: u8 = 4;
/// A creature that lives through a bite or a squeeze is dazed for this many steps.
const DAZED_BY_WOUND: u8 = 8;

/// What became of a creature that was bitten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bitten {
    /// It is a meal.
    Died,
    /// It is dazed on this free cell, and the head takes its old one.
    KnockedBack(Cell),
    /// It is dazed where it was, so the snake stays where it is for this step.
    Pinned,
}

/// A head that is going `way` bites the creature on `cell`, on a side that is open.
pub(crate) fn bite(cell: Cell, creature: &mut Creature, way: Direction, scene: &Scene) -> Bitten {
    if wound(creature, BITE_DAMAGE) {
        return Bitten::Died;
    }
    // It goes to one side if it can, so that a second bite has to be steered.
    let room = [way.right(), way.left(), way]
        .into_iter()
        .find(|&way| scene.is_free(scene.rules.neighbour(cell, way)));
    let Some(way) = room else {
        return Bitten::Pinned;
    };
    // It flies a second cell if it can, so that the snake sees it land.
    let first = scene.rules.neighbour(cell, way);
    let second = scene.rules.neighbour(first, way);
    Bitten::KnockedBack(if scene.is_free(second) { second } else { first })
}

/// Hurts a creature inside a loop, whatever it guards. Returns whether it died.
pub(crate) fn squeeze(creature: &mut Creature) -> bool {
    wound(creature, SQUEEZE_DAMAGE)
}

fn wound(creature: &mut Creature, damage: u8) -> bool {
    let damage = if creature.doing == Doing::Dazed {
        DAMAGE_WHEN_DAZED
    } else {
        damage
    };
    creature.health = creature.health.saturating_sub(damage);
    creature.begin(Doing::Dazed, DAZED_BY_WOUND);
    creature.health == 0
}
