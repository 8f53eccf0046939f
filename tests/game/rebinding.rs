//! Giving actions other keys and buttons.

use bevy::prelude::{GamepadButton as Button, KeyCode::*};
use snake::{Launch, Phase, game::Mode};

use crate::{settings::at_settings, steering::next_heads, support::*};

/// On the first row, Up, in the slot of its first key.
pub fn at_controls() -> Player {
    let mut player = at_settings(&Folder::new());
    player.choose(&["Keys and buttons"]);
    player
}

fn playing_with(folder: &Folder) -> Player {
    let mut player = Player::playing_in(folder, &Mode::Classic.rules(), 7);
    player.play("R");
    player
}

#[test]
fn a_new_key_works_the_old_one_stops_and_help_shows_it() {
    let mut player = at_controls();
    player.press(&[Enter, KeyI]);
    let folder = player.close();

    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Settings", "How to play"]);
    player.assert_sees("Undo a move");
    assert!(
        player.texts().contains(&"I") && !player.sees("↑"),
        "{:?}",
        player.texts()
    );

    let mut player = playing_with(&folder);
    player.tap(&[ArrowUp]);
    assert_eq!(next_heads(&mut player), [[17, 4]]);
    player.tap(&[KeyI]);
    assert_eq!(next_heads(&mut player), [[17, 3]]);
}

#[test]
fn a_key_that_is_taken_is_swapped() {
    let mut player = at_controls();
    player.press(&[Enter, KeyM]);
    player.assert_sees("“Mute” had that one");
    assert!(!player.sees("Sound off"), "the press was only a binding");
    player.press(&[ArrowUp]);
    player.assert_sees("Sound off");
}

#[test]
fn a_key_that_cannot_be_spared_is_refused() {
    let mut player = at_controls();
    player.press(&[ArrowDown; 9]);
    player.press(&[ArrowRight, Enter, KeyT]);
    player.assert_sees("“Autopilot” needs that one");
    assert!(files_in(&*player.close()).is_empty());
}

#[test]
fn waiting_cancels_and_reset_restores_the_defaults() {
    let mut player = at_controls();
    player.press(&[Enter]);
    player.assert_sees("Press a key for “Up”");
    player.wait_ms(5200);
    player.press(&[KeyI]);
    assert!(!player.texts().contains(&"I"));
    player.press(&[Enter, KeyI]);
    assert!(player.texts().contains(&"I"));
    player.choose(&["Reset all keys and buttons"]);
    assert!(!player.close().read("settings.toml").contains("KeyI"));
}

#[test]
fn a_button_is_rebound_with_the_gamepad_alone() {
    let mut player = at_controls();
    let pad = player.plug_in();
    player.push(pad, &[Button::DPadDown; 6]);
    player.push(
        pad,
        &[
            Button::DPadRight,
            Button::DPadRight,
            Button::South,
            Button::LeftThumb,
        ],
    );

    let mut player = playing_with(&player.close());
    let pad = player.plug_in();
    player.push(pad, &[Button::Start]);
    assert_eq!(player.phase(), Some(Phase::Moving));
    player.push(pad, &[Button::LeftThumb]);
    assert_eq!(player.phase(), Some(Phase::Paused));
    player.assert_sees("L3");
}

#[test]
fn two_keys_swapped_by_hand_are_no_clash() {
    let swapped = "[keys]\nup = ['ArrowDown']\ndown = ['ArrowUp']";
    let mut player = playing_with(&Folder::new().with("settings.toml", swapped));
    player.tap(&[ArrowUp]);
    assert_eq!(next_heads(&mut player), [[16, 5]]);
}

#[test]
fn escape_cancels_the_wait_for_a_steering_key() {
    let mut player = Player::at_menu();
    player.choose(&["Settings", "Keys and buttons"]);
    player.press(&[Enter]);
    player.assert_sees("Press a key for");
    player.send_key(Escape, bevy::input::keyboard::Key::Escape, false);
    player.frames(3);
    player.assert_sees("Choose a slot");
}
