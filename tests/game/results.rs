//! The screens at the end of a run: what skips them, what they offer, and where they lead.

use bevy::prelude::KeyCode::*;
use snake::{
    Launch, Phase,
    game::{Mode, Rules},
    levels::journey_levels,
};

use crate::{sounds::heard, support::*};

fn just_crashed() -> Player {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("U");
    player.wait_until(|player| player.phase() == Some(Phase::Ended));
    player
}

fn just_won(folder: &Folder, rules: &Rules) -> Player {
    let mut player = Player::playing_in(folder, rules, 0);
    player.play(&script_to_eat(rules, 0, u32::MAX));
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
    let mut player = just_won(&Folder::new(), &journey_levels()[0].rules);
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
    let mut player = just_won(&Folder::new(), &journey_levels()[0].rules);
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
    let mut player = just_won(&Folder::new(), &journey_levels()[0].rules);
    player.press(&[KeyY]);
    player.play("U");
    player.wait_for_result();
    player.assert_sees("Unlocked: Straw hat");
    player.assert_sees("0 / 5");
    assert!(!player.sees("Share"));
}

#[test]
fn stars_stamp_in_turn_and_a_reward_can_be_worn_at_once() {
    let mut player = just_won(&Folder::new(), &journey_levels()[0].rules);
    let mut sounds = heard(&mut player, Player::wait_for_result);
    sounds.retain(|it| it.contains("star") || it.contains("reward"));
    let names = ["star-1", "star-2", "star-3", "reward"];
    assert_eq!(sounds, names.map(|name| format!("Fanfare({name:?})")));
    player.assert_sees("60 steps or fewer");
    player.assert_sees("Wear it");
    player.press(&[KeyH]);
    player.assert_sees("Worn");
    assert!(player.close().read("settings.toml").contains("straw"));
}

#[test]
fn the_last_level_of_a_world_leads_over_the_map_to_the_next() {
    let folder = Folder::new().with("settings.toml", "all_levels_open = true");
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Journey"]);
    player.press(&[ArrowRight; 9]);
    player.press(&[Enter]);
    player.play(&script_to_eat(&journey_levels()[9].rules, 0, u32::MAX));
    player.wait_for_result();
    let sounds = heard(&mut player, |player| {
        player.choose(&["Next level"]);
        player.wait_until(|player| player.sees("Meadow cleared!"));
        player.wait_for_shows();
    });
    assert!(
        sounds.iter().any(|it| it.contains("world-dunes")),
        "{sounds:?}"
    );
    player.assert_sees("Dunes");
    player.press(&[Enter]);
    assert_eq!(player.phase(), Some(Phase::Waiting));
    player.assert_sees("11 · ");
}
