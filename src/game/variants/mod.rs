//! The kinds of game that add rules of their own to the step: a party, a battle and an expedition.
//!
//! Each has a `build` function that adds its systems, as a twist does, so no other game pays for them.
//! `lifecycle/install.rs` calls it.

pub(super) mod battle;
pub(crate) mod card_expedition;
mod elimination;
pub(crate) mod expedition;
pub(crate) mod party;
mod waves;

use bevy::prelude::*;

pub(crate) use self::{
    card_expedition::CardExpedition,
    elimination::Eliminated,
    party::ROUND_COUNTDOWN,
    waves::{Arrival, WaveCalled, Waves},
};
use super::board::SnapshotApp;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((expedition::plugin, party::plugin, waves::plugin));
    app.snapshot_component::<Eliminated>()
        .snapshot_resource::<CardExpedition>();
}
