//! Keys, by where they are and by what they type.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{Action, Binding, Control, Device, Press, Presses};

/// The last letter of the Latin blocks of Unicode.
const LAST_LATIN: char = '\u{24f}';

/// Reads the messages, because `ButtonInput` forgets the order of presses within a frame.
pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut presses: ResMut<Presses>,
    mut device: ResMut<Device>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        device.set_if_neq(Device::Keyboard);
        presses.push_back(Press {
            control: Control::Key(Keystroke::of(key)),
            repeat: key.repeat,
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keystroke {
    pub(crate) position: KeyCode,
    /// In lower case. On a non-Latin layout, what a US keyboard has in that position.
    pub(crate) character: Option<char>,
    /// What it would put in a text.
    pub(crate) text: Option<char>,
}

impl Keystroke {
    fn of(input: &KeyboardInput) -> Self {
        let typed = match &input.logical_key {
            Key::Character(text) => text.chars().flat_map(char::to_lowercase).next(),
            _ => None,
        };
        let character = typed
            .filter(|&typed| typed <= LAST_LATIN)
            .or_else(|| us_character(input.key_code));
        let text = input
            .text
            .as_ref()
            .and_then(|text| text.chars().next())
            .filter(|c| !c.is_control());
        Self {
            position: input.key_code,
            character,
            text,
        }
    }

    /// The bindings that this would set off: by position first, then by character.
    pub(super) fn bindings(self) -> impl Iterator<Item = KeyBinding> {
        [KeyBinding::Position(self.position)]
            .into_iter()
            .chain(self.character.map(KeyBinding::Character))
    }

    /// Steering keys are chosen for where they lie, and the others for their letter.
    pub(crate) fn binding_for(self, action: Action) -> KeyBinding {
        match self.character {
            Some(character) if action.direction().is_none() => KeyBinding::Character(character),
            _ => KeyBinding::Position(self.position),
        }
    }
}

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
            Action::Hint => vec![Character('h')],
            Action::Autopilot => vec![Character('t')],
            Action::Confirm => vec![Position(KeyCode::Enter), Position(KeyCode::NumpadEnter)],
            Action::Yes => vec![Character('y')],
            Action::No => vec![Character('n')],
            Action::Mute => vec![Character('m')],
            Action::FullScreen => vec![Position(KeyCode::F11)],
        }
    }

    fn label(self) -> String {
        match self {
            Self::Character(character) => character.to_uppercase().collect(),
            Self::Position(KeyCode::ArrowUp) => "↑".into(),
            Self::Position(KeyCode::ArrowDown) => "↓".into(),
            Self::Position(KeyCode::ArrowLeft) => "←".into(),
            Self::Position(KeyCode::ArrowRight) => "→".into(),
            Self::Position(KeyCode::Escape) => "Esc".into(),
            Self::Position(code) => match us_character(code) {
                Some(character) => Self::Character(character).label(),
                None => format!("{code:?}").replace("Numpad", "Num "),
            },
        }
    }

    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Position(code), Self::Character(character))
            | (Self::Character(character), Self::Position(code)) => {
                us_character(code) == Some(character)
            }
            _ => self == other,
        }
    }
}

/// What the key in this position types on a US keyboard.
fn us_character(position: KeyCode) -> Option<char> {
    Some(match position {
        KeyCode::Minus => '-',
        KeyCode::Equal => '=',
        KeyCode::BracketLeft => '[',
        KeyCode::BracketRight => ']',
        KeyCode::Semicolon => ';',
        KeyCode::Quote => '\'',
        KeyCode::Backquote => '`',
        KeyCode::Backslash => '\\',
        KeyCode::Comma => ',',
        KeyCode::Period => '.',
        KeyCode::Slash => '/',
        // The letters and digits are named after what they type.
        _ => {
            let name = format!("{position:?}");
            let rest = name
                .strip_prefix("Key")
                .or_else(|| name.strip_prefix("Digit"))?;
            rest.chars().next()?.to_ascii_lowercase()
        }
    })
}
