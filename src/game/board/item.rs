//! The things that twists put on the board.

use bevy::prelude::*;

use super::{Contact, SnapshotApp, StepMessageApp};
use crate::game::cell::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<PlaySound>();
    app.snapshot_component::<Item>()
        .snapshot_component::<Expiry>()
        .snapshot_component::<Hop>();
}

/// A kind of thing that a twist puts on the board, with `BoardCommands::spawn_item`.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Item {
    /// What it is to a snake when it appears.
    pub(crate) contact: Contact,
    /// The name of its file in `assets/art/items`.
    pub(crate) picture: &'static str,
    /// The name of the file in `assets/sounds` that plays when a snake picks it up.
    pub(crate) sound: Option<&'static str>,
}

/// The latest move of a food or an item. It is only for drawing.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) direction: Direction,
    pub(crate) step: u64,
}

/// Asks for the sound with this name in `assets/sounds`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PlaySound(pub(crate) &'static str);

/// The time that an item has left. The screen shows it, and the system `expire` counts it down.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Expiry {
    pub(crate) steps_left: u32,
    pub(crate) lifetime: u32,
}

impl Expiry {
    pub(crate) fn after(lifetime: u32) -> Self {
        Self {
            steps_left: lifetime,
            lifetime,
        }
    }
}
