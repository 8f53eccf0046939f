//! A snake's hearts. `game/extras/hearts.rs` has the rule.

use bevy::prelude::*;

use super::{Crash, SnapshotApp, StepMessageApp};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<HeartLost>()
        .add_step_message::<CrashGuarded>();
    app.snapshot_component::<Hearts>()
        .snapshot_component::<Guard>();
}

/// Each crash costs one, and only the last is fatal. Under most rules a snake has no such component.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hearts {
    pub(crate) left: u8,
    pub(crate) most: u8,
}

impl Hearts {
    pub(crate) fn full(most: u8) -> Self {
        Self { left: most, most }
    }
}

/// A snake lived through this crash, at the cost of a heart.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct HeartLost {
    pub(crate) snake: Entity,
    pub(crate) crash: Crash,
}

/// Marks a snake whose next crash will cost no heart.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Guard;

/// A snake lived through this crash, at the cost of its [`Guard`].
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct CrashGuarded(pub(crate) Crash);
