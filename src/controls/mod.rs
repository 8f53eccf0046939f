//! Turns keys, buttons and sticks into one ordered queue of presses, and presses into actions.
//!
//! Whoever has the player's attention takes presses from the front of the queue, and stops as soon
//! as one of them changes the screen. The rest wait a frame, so no key is ever dropped.

mod gamepad;
mod keyboard;
mod switches;

use std::collections::VecDeque;

use bevy::{input::InputSystems, prelude::*};

use self::keyboard::Keystroke;
pub(crate) use self::switches::Switch;
use crate::{
    game::Direction,
    player::{
        bindings::{Action, Context, GamepadBrand, KeyBinding, KeyboardLayout},
        settings::Settings,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PressQueue>().init_resource::<Device>();
    app.init_resource::<KeyboardLayout>()
        .init_resource::<GamepadBrand>();
    app.configure_sets(
        PreUpdate,
        (ReadControls, TakePresses).chain().after(InputSystems),
    );
    app.add_systems(
        PreUpdate,
        (
            keyboard::read_keys,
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

/// What one person in a party holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerInput {
    /// The steering keys in this slot of the bindings: by default the arrows, or WASD.
    Keys(usize),
    Gamepad(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Press {
    pub(crate) control: Control,
    /// The control is only being held down.
    pub(crate) repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Key(Keystroke),
    /// A character with Ctrl or Cmd. It is no action, since the desktop may have a use for it.
    Shortcut(char),
    Button(Entity, GamepadButton),
    Stick(Entity, Direction),
    /// A character from an input method.
    Text(char),
    /// The mouse, on the board or on a key drawn in the HUD.
    Click(Action),
    /// A switch that has been held down. It pauses, or goes back.
    LongPress,
}

impl Press {
    pub(crate) fn click(action: Action) -> Self {
        Self {
            control: Control::Click(action),
            repeat: false,
        }
    }

    /// Whose press it is. Of the keys, only the steering keys belong to anyone.
    pub(crate) fn input(self, settings: &Settings) -> Option<PlayerInput> {
        match self.control {
            Control::Button(gamepad, _) | Control::Stick(gamepad, _) => {
                Some(PlayerInput::Gamepad(gamepad))
            }
            Control::Key(key) => Action::STEERING
                .into_iter()
                .find_map(|way| {
                    let is_this_key =
                        |own: &KeyBinding| key.bindings().any(|binding| binding == *own);
                    settings
                        .keys
                        .of(way)
                        .iter()
                        .position(is_this_key)
                        .map(PlayerInput::Keys)
                })
                .or(key.keypad_direction().map(|_| PlayerInput::Keys(0))),
            // The mouse belongs to whoever is at the keyboard.
            Control::Click(_) => Some(PlayerInput::Keys(0)),
            Control::Shortcut(_) | Control::Text(_) | Control::LongPress => None,
        }
    }

    /// What this press means in `context`. Only moving through a menu repeats when held.
    pub(crate) fn action(self, settings: &Settings, context: Context) -> Option<Action> {
        let action = match self.control {
            // A key's position comes first, so that steering works on every layout.
            Control::Key(key) => key
                .bindings()
                .find_map(|key| settings.keys.action(key, context))
                .or(key.keypad_direction().map(Action::towards))?,
            Control::Shortcut(_) | Control::Text(_) => return None,
            Control::Button(_, button) => settings.buttons.action(button, context)?,
            Control::Stick(_, direction) => Action::towards(direction),
            Control::Click(action) => action,
            Control::LongPress if context == Context::Play => Action::Pause,
            Control::LongPress => Action::Back,
        };
        let may_repeat = context == Context::Menu && action.direction().is_some();
        (!self.repeat || may_repeat).then_some(action)
    }
}

fn handle_global_actions(
    mut presses: ResMut<PressQueue>,
    mut settings: ResMut<Settings>,
    capture: Option<Res<InputCapture>>,
) {
    if capture.is_some_and(|capture| *capture == InputCapture::Everything) {
        return;
    }
    presses.retain(|press| {
        match press.action(&settings, Context::Play) {
            Some(Action::Mute) => settings.muted ^= true,
            Some(Action::FullScreen) => settings.full_screen ^= true,
            _ => return true,
        }
        false
    });
}
