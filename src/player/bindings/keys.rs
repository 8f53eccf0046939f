//! A key as the settings name it: by where it lies, or by what it types.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Binding, Bindings, KeyboardLayout, us_character};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a key is one character, or a position such as KeyW, ArrowUp or F3"
)]
pub(crate) enum KeyBinding {
    Character(#[serde(deserialize_with = "lower_case")] char),
    Position(KeyCode),
}

fn lower_case<'de, D: serde::Deserializer<'de>>(written: D) -> Result<char, D::Error> {
    char::deserialize(written).map(|character| character.to_ascii_lowercase())
}

impl Binding for KeyBinding {
    type Hardware = KeyboardLayout;

    fn defaults(action: Action) -> Vec<Self> {
        use KeyBinding::{Character, Position};
        match action {
            Action::Up => vec![Position(KeyCode::ArrowUp), Position(KeyCode::KeyW)],
            Action::Down => vec![Position(KeyCode::ArrowDown), Position(KeyCode::KeyS)],
            Action::Left => vec![Position(KeyCode::ArrowLeft), Position(KeyCode::KeyA)],
            Action::Right => vec![Position(KeyCode::ArrowRight), Position(KeyCode::KeyD)],
            Action::Faster => vec![Position(KeyCode::F3), Character('=')],
            Action::Slower => vec![Position(KeyCode::F4), Character('-')],
            Action::Pause => vec![Position(KeyCode::Space), Character('p')],
            Action::EndRun | Action::Back => vec![Position(KeyCode::Escape)],
            Action::Restart => vec![Character('r')],
            // Z would clash on a French keyboard, where it steers. Ctrl+Z works besides.
            Action::Undo => vec![Position(KeyCode::Backspace)],
            Action::Redo => vec![Character('y')],
            Action::Hint => vec![Character('h')],
            Action::Autopilot => vec![Character('t')],
            Action::Confirm => vec![Position(KeyCode::Enter), Position(KeyCode::NumpadEnter)],
            Action::Yes => vec![Character('y')],
            Action::No => vec![Character('n')],
            Action::Mute => vec![Character('m')],
            Action::Describe => vec![Position(KeyCode::F2)],
            Action::FullScreen => vec![Position(KeyCode::F11)],
        }
    }

    fn label(self, layout: &KeyboardLayout) -> String {
        match self {
            Self::Character(character) => character.to_uppercase().collect(),
            Self::Position(KeyCode::ArrowUp) => "↑".into(),
            Self::Position(KeyCode::ArrowDown) => "↓".into(),
            Self::Position(KeyCode::ArrowLeft) => "←".into(),
            Self::Position(KeyCode::ArrowRight) => "→".into(),
            Self::Position(KeyCode::Escape) => "Esc".into(),
            Self::Position(code) => match layout.character(code).or(us_character(code)) {
                Some(character) => Self::Character(character).label(layout),
                None => format!("{code:?}").replace("Numpad", "Num "),
            },
        }
    }

    fn overlaps(self, other: Self, layout: &KeyboardLayout) -> bool {
        match (self, other) {
            (Self::Position(code), Self::Character(character))
            | (Self::Character(character), Self::Position(code)) => {
                layout.character(code) == Some(character)
            }
            _ => self == other,
        }
    }
}

impl Bindings<KeyBinding> {
    /// These actions are missing from older settings, which may use their keys for others.
    pub(crate) fn give_up_new_keys(&mut self) {
        let layout = KeyboardLayout::default();
        for action in [
            Action::Restart,
            Action::Describe,
            Action::Undo,
            Action::Redo,
        ] {
            self.give_up_default(action, |one, other| one.overlaps(other, &layout));
        }
    }

    /// The action that gets this character instead of `action`, because it is bound to the
    /// position of the key that types it.
    pub(crate) fn shadowed_by(
        &self,
        action: Action,
        binding: KeyBinding,
        layout: &KeyboardLayout,
    ) -> Option<Action> {
        let types_it = |&own: &KeyBinding| match own {
            KeyBinding::Position(code) => {
                layout.known(code).map(KeyBinding::Character) == Some(binding)
            }
            KeyBinding::Character(_) => false,
        };
        Action::all()
            .find(|&other| action.competes_with(other) && self.of(other).iter().any(types_it))
    }
}
