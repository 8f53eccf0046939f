//! One press of a key, and the bindings that it sets off.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::{
    game::Direction,
    player::bindings::{Action, KeyBinding, character_for, us_character},
    third_party::winit_remapped_keys::remapped,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keystroke {
    /// Where the key lies, unless the player has made it another key, as in swapping Caps Lock and Esc.
    pub(crate) position: KeyCode,
    /// The character that it stands for in the bindings.
    pub(crate) character: Option<char>,
    /// What it would put in a text.
    pub(crate) text: Option<char>,
}

impl Keystroke {
    pub(super) fn of(input: &KeyboardInput) -> Self {
        let character = match &input.logical_key {
            Key::Character(text) => text
                .chars()
                .next()
                .and_then(|typed| character_for(input.key_code, typed)),
            Key::Unidentified(_) => us_character(input.key_code),
            _ => None,
        };
        let text = input
            .text
            .as_ref()
            .and_then(|text| text.chars().next())
            .filter(|letter| !letter.is_control());
        Self {
            position: remapped(input).unwrap_or(input.key_code),
            character,
            text,
        }
    }

    /// The keypad's arrows steer, with Num Lock on or off, unless they are bound to something else.
    pub(super) fn keypad_direction(self) -> Option<Direction> {
        match self.position {
            KeyCode::Numpad8 => Some(Direction::Up),
            KeyCode::Numpad2 => Some(Direction::Down),
            KeyCode::Numpad4 => Some(Direction::Left),
            KeyCode::Numpad6 => Some(Direction::Right),
            _ => None,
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
