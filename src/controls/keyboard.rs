//! Reads the keyboard.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowFocused,
    winit::RawWinitWindowEvent,
};
use serde::{Deserialize, de::value::StrDeserializer};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use super::{Control, Device, Press, PressQueue};
use crate::{
    game::Direction,
    player::{
        bindings::{Action, Context, KeyBinding, KeyboardLayout, character_for, us_character},
        settings::Settings,
    },
};

const MODIFIERS: [(ModifiersState, [KeyCode; 2]); 4] = [
    (
        ModifiersState::SHIFT,
        [KeyCode::ShiftLeft, KeyCode::ShiftRight],
    ),
    (
        ModifiersState::CONTROL,
        [KeyCode::ControlLeft, KeyCode::ControlRight],
    ),
    (ModifiersState::ALT, [KeyCode::AltLeft, KeyCode::AltRight]),
    (
        ModifiersState::SUPER,
        [KeyCode::SuperLeft, KeyCode::SuperRight],
    ),
];

/// Reads the messages, because `ButtonInput` forgets the order of presses within a frame.
pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    raw_events: Option<MessageReader<RawWinitWindowEvent>>,
    mut presses: ResMut<PressQueue>,
    mut device: ResMut<Device>,
    mut layout: ResMut<KeyboardLayout>,
    settings: Res<Settings>,
    mut held: Local<ModifiersState>,
) {
    for input in keys.read() {
        let key = Keystroke::of(input);
        let others = *held - modifier_of(key.position);
        // AltGr is for typing, though it lies where the right Alt does.
        if input.logical_key != Key::AltGraph {
            held.set(modifier_of(key.position), input.state.is_pressed());
        }
        if !input.state.is_pressed() {
            continue;
        }
        if let Key::Character(text) = &input.logical_key
            && others.is_empty()
            && layout
                .bypass_change_detection()
                .learn(input.key_code, text.chars().next())
        {
            layout.set_changed();
        }
        let chord = others & shortcut_modifiers(&settings);
        let control = match key.character {
            _ if chord.is_empty() => Control::Key(key),
            Some(character) if !chord.alt_key() => Control::Shortcut(character),
            _ => continue,
        };
        device.set_if_neq(Device::Keyboard);
        presses.push_back(Press {
            control,
            repeat: input.repeat,
        });
    }
    // A modifier can go up or down while another window has the keyboard. winit then corrects us.
    if focus.read().filter(|change| !change.focused).count() > 0 {
        *held = ModifiersState::empty();
    }
    if let Some(mut raw_events) = raw_events {
        for raw in raw_events.read() {
            if let WindowEvent::ModifiersChanged(modifiers) = raw.event {
                *held = modifiers.state();
            }
        }
    }
}

fn modifier_of(position: KeyCode) -> ModifiersState {
    let found = MODIFIERS.iter().find(|(_, keys)| keys.contains(&position));
    found.map_or_else(ModifiersState::empty, |&(modifier, _)| modifier)
}

/// The modifiers that make a key a shortcut. One that the player has bound is a game key instead.
fn shortcut_modifiers(settings: &Settings) -> ModifiersState {
    let is_bound = |&key: &KeyCode| {
        [Context::Play, Context::Menu].into_iter().any(|context| {
            settings
                .keys
                .action(KeyBinding::Position(key), context)
                .is_some()
        })
    };
    let unbound = MODIFIERS
        .iter()
        .filter(|(_, keys)| !keys.iter().any(is_bound));
    let mut modifiers: ModifiersState = unbound.map(|&(modifier, _)| modifier).collect();
    modifiers.remove(ModifiersState::SHIFT);
    // A Mac's Option key types accents.
    if cfg!(target_os = "macos") {
        modifiers.remove(ModifiersState::ALT);
    }
    modifiers
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keystroke {
    /// Where it lies, unless the player has made it another key, as in swapping Caps Lock and Esc.
    pub(crate) position: KeyCode,
    /// The character that it stands for in the bindings.
    pub(crate) character: Option<char>,
    /// What it would put in a text.
    pub(crate) text: Option<char>,
}

impl Keystroke {
    fn of(input: &KeyboardInput) -> Self {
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
            .filter(|c| !c.is_control());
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

/// The key that this one acts as, if it types nothing and the layout has given it another's job.
fn remapped(input: &KeyboardInput) -> Option<KeyCode> {
    let name = format!("{:?}", input.logical_key);
    let own_name = format!("{:?}", input.key_code);
    if own_name.starts_with("Numpad") || own_name.starts_with(&name) {
        return None;
    }
    // Bevy gives such a key and its position the same name, with a side for a modifier.
    let named =
        |name: &str| KeyCode::deserialize(StrDeserializer::<serde::de::value::Error>::new(name));
    named(&name).or_else(|_| named(&format!("{name}Left"))).ok()
}
