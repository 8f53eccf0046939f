//! An expedition: one run through the worlds, with fights against waves of creatures and a camp between them.
//!
//! Each stage is a board with its own `Rules`. Each choice in the camp is a step like any other, so
//! replays, seeking and Continue need nothing more. The state is the resource [`Expedition`].
//!
//! | Part | Holds |
//! | --- | --- |
//! | `setting_out` | a new run, and the rules of each stage |
//! | `routes`, `boards` | a world's map and a stage's board, from the seed |
//! | `camp`, `options`, `dealing` | the offers between two stages |
//! | `waves` | the creatures' arrival |
//! | `charms` | all that the charms do |
//! | `stages` | the snake's length and hearts, and the end of a stage |
//! | `totals` | what a run adds towards opening charms and snakes |

mod boards;
mod camp;
mod charms;
mod dealing;
mod options;
mod routes;
mod setting_out;
mod stages;
#[cfg(test)]
mod tests;
mod totals;
mod waves;

use bevy::prelude::*;

pub(crate) use self::{
    charms::{
        Ailments, Bolt, CharmFired, CharmStruck, Coin, CoinCollected, Hazard, Momentum, Rage,
    },
    totals::totals,
    waves::{Arrival, WaveCalled, Waves},
};
use crate::game::extras::Extras;
pub(crate) use crate::game::{
    board::expedition::*,
    rules::expedition::{
        Breed, Charm, CharmId, ExpeditionRules, Family, FamilyBonus, Hardship, Kit, Lair, Land,
        Origin, PowerEffect, Rarity, Requirement, Shape, Stat, StopKind, Total, Trigger,
    },
};

/// The sounds that an expedition asks for, besides those of its twists.
#[cfg(test)]
pub(crate) const SOUNDS: [&str; 2] = [stages::CLEARED, charms::HEALED];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((charms::plugin, waves::plugin));
}

/// This must follow the creatures' and the boss's systems, since charms answer what those have just done.
pub(crate) fn build(extras: &mut Extras) {
    charms::build(extras);
    waves::build(extras);
    stages::build(extras);
}

/// `percent` of `amount`, to the nearest whole number.
fn percent_of(amount: impl Into<u32>, percent: impl Into<u32>) -> u32 {
    amount
        .into()
        .saturating_mul(percent.into())
        .saturating_add(50)
        / 100
}

/// `amount`, or as much of it as a byte holds.
fn capped(amount: u32) -> u8 {
    amount.try_into().unwrap_or(u8::MAX)
}
