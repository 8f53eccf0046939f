//! Setting up a party: seats, names, colours and choices.

use std::time::Duration;

use bevy::prelude::{GamepadButton as Button, KeyCode::*};
use snake::Phase;

use crate::{
    party::{at_lobby, at_lobby_of_last_snake},
    support::*,
};

#[test]
fn a_twist_that_is_unfit_for_a_party_says_why_and_stays_off() {
    let mut player = at_lobby();
    player.choose(&["Twists"]);
    player.choose(&["Zen"]);
    player.assert_sees("Not in a party: nobody could lose");
    player.press(&[Escape]);
    player.assert_sees("None");
}

#[test]
fn a_level_too_small_for_everyone_cannot_be_started_and_one_player_can_leave() {
    let folder = Folder::new().with("levels/duel.txt", ">......<\n........\n........\n........");
    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Party"]);
    let pad = player.plug_in();
    player.push(pad, &[Button::South]);
    player.choose(&["Add a keyboard player"]);
    player.focus("Level");
    player.press(&[ArrowLeft]);
    player.assert_sees("too few starts");
    player.choose(&["Leave"]);
    player.assert_sees("P1 · Gamepad");
    player.click("Start a match");
    assert_eq!(
        (player.phase(), player.board().others.len()),
        (Some(Phase::Countdown), 1)
    );
}

#[test]
fn the_set_up_is_remembered() {
    let mut player = at_lobby();
    player.focus("Computer rivals");
    player.press(&[ArrowRight, ArrowDown, ArrowRight, ArrowDown, ArrowRight]);
    player.press(&[ArrowDown, Enter, Enter, Escape]);
    player.assert_sees("Hard");
    player.assert_sees("Bonus");
    player.focus("Start a match");
    let chosen = player.texts().join("|");

    let mut player = Player::open(&player.close(), snake::Launch::Menu);
    player.choose(&["Party"]);
    assert_eq!(player.texts().join("|"), chosen);
}

#[test]
fn a_match_that_was_left_takes_no_press_from_a_solo_run() {
    let mut player = at_lobby();
    let guest = player.plug_in();
    player.push(guest, &[Button::South]);
    player.press(&[Enter]);
    player.steps(1);
    player.quit_run();
    player.press(&[KeyN, Escape]);
    player.unplug(guest);
    player.click("Quick play");
    player.click("Classic");
    let other = player.plug_in();
    player.push(other, &[Button::DPadDown]);
    assert_eq!(player.phase(), Some(Phase::Moving));
}

#[test]
fn moving_through_the_lobby_with_s_seats_nobody() {
    let mut player = at_lobby();
    player.press(&[KeyS, KeyS]);
    assert!(
        player.sees("P1") && !player.sees("P2"),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_name_typed_through_an_input_method_and_a_match_length_reach_the_match() {
    let mut player = at_lobby();
    player.focus("Rounds to win");
    player.press(&[ArrowLeft]);
    player.choose(&["Rename"]);
    player.send(bevy::window::Ime::Commit {
        window: player.window,
        value: "小蛇".into(),
    });
    player.frames(2);
    player.press(&[Enter]);
    player.assert_sees("First to 3");
    player.choose(&["Start a match"]);
    player.assert_sees("小蛇 · ↑←↓→");
    assert!(player.close().read("settings.toml").contains("小蛇"));
}

#[test]
fn a_colour_is_chosen_and_a_rival_is_named_after_the_one_that_is_left() {
    let mut player = at_lobby();
    player.assert_sees("Mango");
    player.choose(&["Colour"]);
    assert!(
        !player.sees("Mango") && player.sees("Peony"),
        "{:?}",
        player.texts()
    );
    assert!(
        player
            .close()
            .read("settings.toml")
            .contains("colours = [1,")
    );
}

#[test]
fn one_press_just_after_a_crash_skips_and_the_screen_says_so() {
    let mut player = at_lobby_of_last_snake();
    player.choose(&["Start a match"]);
    player.wait_until(|it| it.sees("Skip to the end") || it.outcome().is_some());
    // In such short frames, the round lasts long enough for the words to be seen.
    player.set_frame_length(Duration::from_micros(200));
    let before = player.run().steps;
    player.press(&[Enter]);
    let is_skipping = player.sees("Skipping") && player.run().steps > before;
    assert!(is_skipping || player.outcome().is_some());
}

#[test]
fn a_round_is_skipped_once_the_people_are_out_and_the_match_ends_on_a_podium() {
    let mut player = at_lobby_of_last_snake();
    player.focus("Rounds to win");
    player.press(&[ArrowLeft; 3]);
    player.choose(&["Start a match"]);
    // A round can be drawn.
    while !player.sees("wins the match") {
        player.press(&[KeyY]);
        player.steps(1);
        assert!(!player.sees("Skip to the end"));
        player.wait_until(|it| it.sees("Skip to the end") || it.outcome().is_some());
        let before = player.run().steps;
        player.press(&[Enter]);
        assert!(player.outcome().is_some() || player.run().steps > before + 1);
        player.wait_for_result();
    }
    player.assert_sees("Rematch");
}
