//! Layouts, remapped keys, shortcuts and the keypad.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{KeyCode, KeyCode::*},
};
use snake::{Launch, Phase, game::Mode};

use crate::{
    rebinding::at_controls,
    steering::{next_heads, under_way},
    support::*,
};

/// The modifiers are down for less than a frame.
pub fn shortcut(player: &mut Player, modifiers: &[(KeyCode, Key)], key: KeyCode, typed: &str) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        for (position, meaning) in modifiers {
            player.move_key(*position, meaning.clone(), state, false);
        }
        player.move_key(key, Key::Character(typed.into()), state, false);
    }
    player.frames(3);
}

#[test]
fn the_desktops_shortcuts_are_not_game_keys() {
    let mut player = under_way();
    let control = (ControlLeft, Key::Control);
    for modifiers in [
        &[control.clone(), (AltLeft, Key::Alt)][..],
        &[control],
        &[(SuperRight, Key::Super)],
        &[(CapsLock, Key::Control)],
    ] {
        shortcut(&mut player, modifiers, KeyP, "p");
        assert_eq!(player.phase(), Some(Phase::Moving), "{modifiers:?}");
    }
    shortcut(
        &mut player,
        &[(ShiftLeft, Key::Shift), (AltRight, Key::AltGraph)],
        KeyP,
        "P",
    );
    assert_eq!(player.phase(), Some(Phase::Paused));
}

#[test]
fn a_modifier_that_was_let_go_in_another_window_does_not_stick() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.move_key(AltLeft, Key::Alt, ButtonState::Pressed, false);
    player.set_focus(false);
    player.set_focus(true);
    player.press(&[ArrowDown]);
    assert_eq!(player.phase(), Some(Phase::Moving));
}

#[test]
fn the_keypad_steers_with_num_lock_on_or_off() {
    let mut player = under_way();
    player.send_key(Numpad2, Key::Character("2".into()), false);
    player.send_key(Numpad6, Key::ArrowRight, false);
    player.send_key(Numpad8, Key::ArrowUp, false);
    assert_eq!(next_heads(&mut player), [[16, 5], [17, 5], [17, 4]]);
}

#[test]
fn caps_lock_and_escape_can_be_swapped() {
    let mut player = under_way();
    player.send_key(Escape, Key::CapsLock, false);
    player.frames(2);
    assert_eq!(player.phase(), Some(Phase::Moving));
    player.send_key(CapsLock, Key::Escape, false);
    player.frames(2);
    assert_eq!(player.phase(), Some(Phase::AskingToEnd));
}

#[test]
fn on_azerty_q_clashes_with_steering_and_w_is_free() {
    let mut player = at_controls();
    player.press(&[ArrowDown; 9]);
    player.press(&[ArrowRight, Enter]);
    player.tap_typing(KeyA, "q");
    player.assert_sees("“Left” needs that one");
    assert!(player.texts().contains(&"Q"), "{:?}", player.texts());

    player.press(&[Enter]);
    player.tap_typing(KeyZ, "w");
    let mut player = Player::playing_in(&player.close(), &Mode::Classic.rules(), 7);
    player.tap_typing(KeyZ, "w");
    player.tap_typing(KeyZ, "w");
    player.assert_sees("Helped");
}

#[test]
fn a_key_that_steering_takes_on_this_layout_is_named() {
    let folder = Folder::new().with("settings.toml", "[keys]\nhint = ['q']");
    let mut player = Player::open(&folder, Launch::Menu);
    player.tap_typing(KeyA, "q");
    player.assert_sees("“keys.hint” is ignored: it clashes with left");
}
