//! Pauses a run when its player has gone, and forgets the turns that were waiting.

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{Monitor, WindowFocused},
};

use super::phase::PhaseRequest;
use crate::{
    controls::Device,
    flow::{navigation::Phase, sets::FlowSet},
    game::Steering,
};

pub(super) fn plugin(app: &mut App) {
    // These run on every screen, or an old message would pause a later run.
    app.add_systems(
        PreUpdate,
        (notice_lost_window, notice_lost_gamepad)
            .chain()
            .in_set(FlowSet::Session),
    );
    app.add_systems(OnEnter(Phase::Paused), forget_turns);
    app.add_systems(OnEnter(Phase::AskingToEnd), forget_turns);
}

/// Triggered when the window loses the focus, or a monitor is unplugged.
#[derive(Event)]
pub(crate) struct WindowLeft;

pub(super) fn notice_lost_window(
    mut commands: Commands,
    mut focus_changes: MessageReader<WindowFocused>,
    mut lost_monitors: RemovedComponents<Monitor>,
    mut has_focus: Local<bool>,
) {
    let mut is_lost = lost_monitors.read().count() > 0;
    for change in focus_changes.read() {
        // A new window says that it has no focus before it gets any, which is no loss.
        is_lost |= *has_focus && !change.focused;
        *has_focus = change.focused;
    }
    if is_lost {
        commands.trigger(PhaseRequest::Interrupt);
        commands.trigger(WindowLeft);
    }
}

fn notice_lost_gamepad(
    mut commands: Commands,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut device: ResMut<Device>,
) {
    for change in connections.read() {
        if change.disconnected() && *device == Device::Gamepad(change.gamepad) {
            *device = Device::Keyboard;
            commands.trigger(PhaseRequest::Interrupt);
        }
    }
}

fn forget_turns(mut snakes: Query<&mut Steering>) {
    for mut steering in &mut snakes {
        steering.clear_turns();
    }
}
