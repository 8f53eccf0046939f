//! What twists and variants put on the board, where a controller must be able to see it.
//!
//! Only the data is here. The systems that place and move each thing are with its twist or variant.

mod arrow;
mod closing_walls;
mod crates;
mod locks;
mod safe_area;
mod strike;

use bevy::prelude::*;

pub(crate) use self::{
    arrow::Arrow,
    closing_walls::ClosingWalls,
    crates::Crate,
    locks::{Cage, Locks, OutOfTurn, Padlock, Shell},
    safe_area::SafeArea,
    strike::{Strike, Struck},
};
use crate::game::board::{SnapshotApp, StepMessageApp};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<Struck>();
    app.snapshot_component::<Strike>();
}
