//! What the player's keyboard has on each key.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// The last letter of the Latin blocks of Unicode.
const LAST_LATIN: char = '\u{24f}';

/// What each key is known to type, from the system or from its being pressed.
/// The other keys are taken to be as on a US keyboard.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct KeyboardLayout(BTreeMap<KeyCode, Option<char>>);

impl FromIterator<(KeyCode, Option<char>)> for KeyboardLayout {
    fn from_iter<I: IntoIterator<Item = (KeyCode, Option<char>)>>(keys: I) -> Self {
        let mut layout = Self::default();
        for (position, typed) in keys {
            layout.learn(position, typed);
        }
        layout
    }
}

impl KeyboardLayout {
    /// Notes what a key types without Shift, and returns whether the layout has changed.
    pub(crate) fn learn(&mut self, position: KeyCode, typed: Option<char>) -> bool {
        if us_character(position).is_none() {
            return false;
        }
        let character = typed.and_then(|typed| character_for(position, typed));
        let known_before = self.0.insert(position, character);
        known_before != Some(character)
    }

    /// The character that the key is known to stand for.
    pub(crate) fn known(&self, position: KeyCode) -> Option<char> {
        self.0.get(&position).copied().flatten()
    }

    /// The character that the key is known or guessed to stand for.
    pub(crate) fn character(&self, position: KeyCode) -> Option<char> {
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let guess = us_character(position)?;
        let is_on_another_key = self.0.values().any(|&known| known == Some(guess));
        if is_on_another_key { None } else { Some(guess) }
    }
}

/// The character that a key stands for in the bindings: what it types, in lower case.
/// On a non-Latin layout, it is what a US keyboard has in that position.
pub(crate) fn character_for(position: KeyCode, typed: char) -> Option<char> {
    let typed = typed.to_lowercase().next()?;
    if typed.is_control() {
        None
    } else if typed <= LAST_LATIN {
        Some(typed)
    } else {
        us_character(position)
    }
}

/// What the key in this position types on a US keyboard.
pub(crate) fn us_character(position: KeyCode) -> Option<char> {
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
