//! Setting up a party: seats, names, colours and choices.

use std::time::Duration;

use bevy::prelude::{GamepadButton as Button, KeyCode::*};
use serde_json::Value;
use snake::Phase;

use crate::{
    golden::stored_by_version_1,
    party::{at_last_snake_lobby, at_lobby},
    support::*,
};

fn has_widget(player: &Player, label: &str) -> bool {
    player.widgets().iter().any(|it| it.label == label)
}

/// What each seat has for each of `keys`, in the match that is saved when the game closes.
fn saved_seats<const N: usize>(player: Player, keys: [&str; N]) -> (Folder, [Vec<Value>; N]) {
    let folder = player.close();
    let saved = read_json(files_of_type(folder.join("saved"), "match").remove(0));
    let seats = saved["seats"].as_array().unwrap();
    let values = keys.map(|key| seats.iter().map(|seat| seat[key].clone()).collect());
    (folder, values)
}

#[test]
fn each_way_shows_only_its_own_choices_and_keeps_its_own_length() {
    let mut player = Player::open(&stored_by_version_1(), snake::Launch::Menu);
    player.choose(&["Party"]);
    let choices = |player: &Player| {
        ["Level", "Rounds to win", "Teams", "Rivals' strength"].map(|it| has_widget(player, it))
    };
    let planned = |player: &Player| {
        let mut widgets = player.widgets().iter();
        let start = widgets.find(|it| ["Start a match", "New match"].contains(&&*it.label));
        start.unwrap().value.clone()
    };
    assert_eq!(planned(&player), "Fruit race · One round");
    assert_eq!(choices(&player), [true, true, false, true]);
    player.choose(&["Last snake"]);
    assert_eq!(planned(&player), "Last snake · First to 5");
    assert_eq!(choices(&player), [true; 4]);
    player.choose(&["Together"]);
    assert_eq!(planned(&player), "Together · Four worlds");
    assert_eq!(choices(&player), [false; 4]);
    player.choose(&["Add an ally"]);
    player.assert_sees("Zip");
}

#[test]
fn two_people_on_one_team_get_two_rivals_against_them() {
    let mut player = at_last_snake_lobby();
    player.choose(&["Add a keyboard player", "Send away", "Send away", "Teams"]);
    player.choose(&["Change team", "Start a match"]);
    player.steps(1);
    let (folder, [names]) = saved_seats(player, ["name"]);
    assert_eq!([&names[0], &names[2]], ["P1", "P2"]);
    assert_eq!(names.len(), 4);

    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Party"]);
    assert!(player.texts().contains(&"Last snake · 0 – 0"));
}

#[test]
fn a_friend_wears_only_what_is_unlocked_and_nobody_looks_like_another() {
    let settings = "[outfit]\nskin = 'tiger'\n[party]\nskins = ['ghost', 'plain', 'plain']";
    let folder = Folder::new().with("settings.toml", settings);
    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Party", "Add a keyboard player"]);
    // The friend's buttons are the last before the rivals'.
    player.focus("Swap");
    while !player
        .widgets()
        .iter()
        .any(|it| it.is_focused && it.label == "Hat")
    {
        player.press(&[ArrowLeft]);
    }
    player.press(&[Enter]);
    player.choose(&["Start a match"]);
    player.steps(1);
    let (folder, [skins, hats, names]) = saved_seats(player, ["skin", "hat", "name"]);
    assert_eq!(skins[..2], ["tiger", "plain"]);
    assert_eq!(hats[..2], ["none", "cap"]);
    // Zip is as orange as a tiger, and the friend has Loopy's blue.
    assert_eq!(names[2..], ["The Duchess", "Old Moss"]);
    assert!(folder.read("settings.toml").contains(r#"hats = ["cap","#));
}

#[test]
fn a_rival_is_swapped_or_sent_away_and_the_others_stay() {
    let mut player = at_lobby();
    let rivals = |player: &Player| ["Zip", "Loopy", "The Duchess"].map(|it| player.sees(it));
    player.assert_sees("races you to every fruit");
    player.choose(&["Swap"]);
    assert_eq!(rivals(&player), [false, true, true]);
    player.choose(&["Send away"]);
    assert_eq!(rivals(&player), [false, true, false]);
    assert!(!has_widget(&player, "Send away"), "a race needs two");
}

#[test]
fn a_twist_that_is_unfit_for_a_party_says_why_and_stays_off() {
    let mut player = at_last_snake_lobby();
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
    player.click("Start a match");
    player.assert_sees("P1 · Gamepad");
    assert_eq!(
        (player.phase(), player.board().others.len()),
        (Some(Phase::Countdown), 1)
    );
}

#[test]
fn the_set_up_is_remembered() {
    let mut player = at_lobby();
    player.choose(&["Add a rival", "Swap"]);
    player.focus("Level");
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
    let mut player = at_last_snake_lobby();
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
fn a_colour_is_chosen_and_its_rival_gives_way_to_another() {
    let mut player = at_lobby();
    player.assert_sees("Zip");
    player.choose(&["Colour"]);
    assert!(
        !player.sees("Zip") && player.sees("The Duchess"),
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
    let mut player = at_last_snake_lobby();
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
    let mut player = at_last_snake_lobby();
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

#[test]
fn those_who_stay_keep_their_names_and_hats_when_someone_leaves() {
    let settings = "[party]\nnames = ['Ann', 'Bob', 'Cy', '']\nhats = ['none', 'cap', 'none']";
    let folder = Folder::new().with("settings.toml", settings);
    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Party"]);
    let seated = |player: &Player| ["Ann", "Bob", "Cy"].map(|it| player.sees(it));
    let [bob, cy] = [player.plug_in(), player.plug_in()];
    player.push(bob, &[Button::South]);
    player.push(cy, &[Button::South]);
    player.push(bob, &[Button::East]);
    assert_eq!(seated(&player), [true, false, true]);
    player.push(bob, &[Button::South]);
    // The first card is Ann's.
    player.choose(&["Leave"]);
    assert_eq!(seated(&player), [false, true, true]);
    player.choose(&["Start a match"]);
    player.steps(1);
    let (_, [names, hats]) = saved_seats(player, ["name", "hat"]);
    assert_eq!(names[..2], ["Cy", "Bob"]);
    assert_eq!(hats[..2], ["cap", "none"]);
}
