//! The screens at the end of a run: what skips them, what they offer, and where they lead.

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{Phase, game::Mode, levels::journey_levels};

use crate::{
    journey::{stars_of_run, with_stars},
    sounds::heard,
    support::*,
};

fn just_crashed() -> Player {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("U");
    player.wait_until(|player| player.phase() == Some(Phase::Ended));
    player
}

fn winning_script() -> String {
    script_to_eat(&journey_levels()[0].rules, 0, u32::MAX)
}

/// Two stars are there already, so any win of the first level unlocks the straw hat.
fn just_won() -> Player {
    let folder = with_stars(json!({"2": 2}));
    let mut player = Player::playing_in(&folder, &journey_levels()[0].rules, 0);
    player.play(&winning_script());
    player.wait_until(|player| player.phase() == Some(Phase::Ended));
    player
}

#[test]
fn one_key_plays_again_straight_after_a_crash_but_a_late_one_for_the_snake_does_nothing() {
    for key in [Enter, KeyY, KeyR] {
        let mut player = just_crashed();
        player.press(&[ArrowDown, Space, Escape]);
        assert_eq!(player.phase(), Some(Phase::Ended));
        player.press(&[key]);
        assert_eq!(player.phase(), Some(Phase::Waiting), "{key:?}");
    }
}

#[test]
fn enter_skips_a_win_without_choosing_and_then_goes_on() {
    let mut player = just_won();
    assert!(!player.sees("Next level"));
    let sounds = heard(&mut player, |player| player.press(&[Enter]));
    assert!(!sounds.iter().any(|it| it.contains("star")), "{sounds:?}");
    assert_eq!(player.phase(), Some(Phase::Ended));
    player.assert_sees(&format!("{} steps", player.run().steps));
    player.press(&[Enter]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
}

#[test]
fn a_late_steering_key_does_not_skip_a_win_and_enter_goes_to_its_reward() {
    let mut player = just_won();
    while !player.sees("Next level") {
        player.press(&[ArrowUp]);
        assert!(player.has_entity("Show"));
    }
    player.wait_ms(600);
    player.press(&[Enter]);
    assert_eq!(player.phase(), Some(Phase::Ended));
    player.wait_until(|player| player.sees("Wear it"));
}

#[test]
fn a_reward_that_was_not_seen_waits_for_the_next_result() {
    let mut player = just_won();
    player.press(&[KeyY]);
    player.play("U");
    player.wait_for_result();
    player.assert_sees("Unlocked: Straw hat");
    player.assert_sees("0 / 5");
    assert!(!player.sees("Share"));
}

#[test]
fn stars_stamp_in_turn_and_a_reward_can_be_worn_at_once() {
    let mut player = just_won();
    let mut sounds = heard(&mut player, Player::wait_for_result);
    sounds.retain(|it| it.contains("star") || it.contains("reward"));
    let earned = stars_of_run(&journey_levels()[0], &winning_script());
    let mut names = vec!["star-1", "star-2", "star-3"];
    names.truncate(earned.iter().filter(|&&it| it).count());
    names.push("reward");
    let expected = names.iter().map(|name| format!("Fanfare({name:?})"));
    assert_eq!(sounds, Vec::from_iter(expected));
    player.assert_sees("Cleared");
    player.assert_sees("Wear it");
    player.press(&[KeyH]);
    player.assert_sees("Worn");
    assert!(player.close().read("settings.toml").contains("straw"));
}
