//! Reads the keyboard.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowFocused,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use super::{Control, Device, Press, PressQueue, keystroke::Keystroke};
use crate::player::{
    bindings::{Context, KeyBinding, KeyboardLayout},
    settings::Settings,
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

/// The modifier keys that are down.
#[derive(Resource, Default)]
pub(super) struct HeldModifiers(ModifiersState);

/// Reads the messages, because `ButtonInput` forgets the order of presses within a frame.
pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut presses: ResMut<PressQueue>,
    mut device: ResMut<Device>,
    mut layout: ResMut<KeyboardLayout>,
    mut held: ResMut<HeldModifiers>,
    settings: Res<Settings>,
) {
    for input in keys.read() {
        let key = Keystroke::of(input);
        let own_modifier = modifier_of(key.position);
        let other_modifiers = held.0 - own_modifier;
        // AltGr is for typing, though it lies where the right Alt does.
        if input.logical_key != Key::AltGraph {
            held.0.set(own_modifier, input.state.is_pressed());
        }
        if !input.state.is_pressed() {
            continue;
        }
        if other_modifiers.is_empty() {
            learn_key(&mut layout, input);
        }
        if let Some(control) = control_of(key, other_modifiers & shortcut_modifiers(&settings)) {
            device.set_if_neq(Device::Keyboard);
            presses.push_back(Press {
                control,
                repeat: input.repeat,
            });
        }
    }
}

/// A modifier can go up or down while another window has the keyboard. winit reports that afterwards.
pub(super) fn correct_modifiers(
    mut focus: MessageReader<WindowFocused>,
    raw_events: Option<MessageReader<RawWinitWindowEvent>>,
    mut held: ResMut<HeldModifiers>,
) {
    for change in focus.read() {
        if !change.focused {
            held.0 = ModifiersState::empty();
        }
    }
    let Some(mut raw_events) = raw_events else {
        return;
    };
    for raw in raw_events.read() {
        if let WindowEvent::ModifiersChanged(modifiers) = raw.event {
            held.0 = modifiers.state();
        }
    }
}

/// Notes what the key types. The layout counts as changed only if that is new.
fn learn_key(layout: &mut ResMut<KeyboardLayout>, input: &KeyboardInput) {
    if let Key::Character(text) = &input.logical_key {
        let typed = text.chars().next();
        let is_new = layout
            .bypass_change_detection()
            .learn(input.key_code, typed);
        if is_new {
            layout.set_changed();
        }
    }
}

/// With Ctrl or Cmd, a character is a shortcut. Any other combination belongs to the desktop.
fn control_of(key: Keystroke, modifiers: ModifiersState) -> Option<Control> {
    if modifiers.is_empty() {
        Some(Control::Key(key))
    } else if modifiers.alt_key() {
        None
    } else {
        key.character.map(Control::Shortcut)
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
