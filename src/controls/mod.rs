//! Turns keys, buttons and sticks into one ordered queue of presses, and presses into actions.
//!
//! Whoever has the player's attention takes presses from the front of the queue, and stops as soon
//! as one of them changes the screen. The rest wait a frame, so no key is ever dropped.

mod gamepad;
mod keyboard;
mod keystroke;
mod press;
mod switches;

use std::collections::VecDeque;

use bevy::{input::InputSystems, prelude::*};

pub(crate) use self::{
    press::{Control, PlayerInput, Press},
    switches::Switch,
};
use crate::player::{
    bindings::{Action, Context, GamepadBrand, KeyboardLayout},
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PressQueue>()
        .init_resource::<Device>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<GamepadBrand>()
        .init_resource::<keyboard::HeldModifiers>();
    app.configure_sets(PreUpdate, ReadControls.after(InputSystems));
    app.add_systems(
        PreUpdate,
        (
            keyboard::read_keys,
            keyboard::correct_modifiers,
            gamepad::read_gamepads,
            gamepad::follow_brand,
            handle_global_actions,
        )
            .chain()
            .in_set(ReadControls),
    );
}

/// Fills [`PressQueue`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadControls;

/// Empties [`PressQueue`] into the run, before the frame's state transitions and steps.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakePresses;

/// Presses that nothing has taken yet, the oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct PressQueue(VecDeque<Press>);

/// The device that the player used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad(Entity),
}

/// While this exists, a screen takes presses for itself, and its menu gets none.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputCapture {
    /// The screen draws with them. Mute and full screen still work.
    Actions,
    /// The screen types or rebinds, so any key may be wanted.
    Everything,
}

/// Takes the presses that mean the same on every screen out of the queue.
fn handle_global_actions(
    mut presses: ResMut<PressQueue>,
    mut settings: ResMut<Settings>,
    capture: Option<Res<InputCapture>>,
) {
    if capture.is_some_and(|capture| *capture == InputCapture::Everything) {
        return;
    }
    presses.retain(|press| match press.action(&settings, Context::Play) {
        Some(Action::Mute) => {
            settings.muted = !settings.muted;
            false
        }
        Some(Action::FullScreen) => {
            settings.full_screen = !settings.full_screen;
            false
        }
        _ => true,
    });
}
