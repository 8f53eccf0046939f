//! What twists, variants and levels put on the board, where a controller must be able to see it.
//!
//! Only the data is here. The systems that place and move each thing are with its twist or variant.

mod arrow;
mod beetle;
mod boss;
mod closing_walls;
mod crates;
mod creature;
mod egg;
mod locks;
mod prowess;
mod safe_area;
mod strike;

use bevy::prelude::*;

pub use self::boss::{Act, Boss, Opening};
pub(crate) use self::{
    arrow::Arrow,
    beetle::Steered,
    boss::{BossNews, BossPart, BossStride, Claws, Deed, Height},
    closing_walls::ClosingWalls,
    crates::Crate,
    creature::{
        Coiled, Creature, CreatureNews, Doing, Happening, Lantern, Ripe, Stride, ToClear, Verb,
    },
    egg::Egg,
    locks::{Cage, Locks, OutOfTurn, Padlock, Shell},
    prowess::{Looped, Prowess, Wound},
    safe_area::SafeArea,
    strike::{Strike, Struck},
};
use crate::game::{
    board::{SnapshotApp, StepMessageApp},
    rules::Species,
};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<Struck>()
        .add_step_message::<CreatureNews>()
        .add_step_message::<Wound>()
        .add_step_message::<Looped>()
        .add_step_message::<BossNews>()
        .add_step_message::<Coiled>();
    app.snapshot_component::<Strike>()
        .snapshot_component::<Boss>()
        .snapshot_component::<BossPart>()
        .snapshot_component::<Creature>()
        .snapshot_component::<Species>()
        .snapshot_component::<Steered>()
        .snapshot_component::<Stride>()
        .snapshot_component::<Egg>()
        .snapshot_component::<Lantern>()
        .snapshot_component::<Prowess>()
        .snapshot_component::<Ripe>()
        .snapshot_component::<ToClear>();
}
