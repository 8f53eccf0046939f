//! A press of any control: whose it is, and which action it means.

use bevy::prelude::*;

use super::keystroke::Keystroke;
use crate::{
    game::Direction,
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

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
            Control::Key(key) => steering_slot(key, settings).map(PlayerInput::Keys),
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
                .find_map(|binding| settings.keys.action(binding, context))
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

/// The slot of the steering bindings that holds `key`. The keypad belongs with the first.
fn steering_slot(key: Keystroke, settings: &Settings) -> Option<usize> {
    for action in Action::STEERING {
        for (slot, bound) in settings.keys.of(action).iter().enumerate() {
            if key.bindings().any(|binding| binding == *bound) {
                return Some(slot);
            }
        }
    }
    key.keypad_direction().is_some().then_some(0)
}
