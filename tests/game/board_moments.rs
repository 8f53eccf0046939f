//! The moments on the board: a crash, and a boss's death.

use bevy::prelude::KeyCode::Enter;
use serde_json::json;
use snake::{
    Launch, Phase,
    game::{Cell, Outcome},
};

use crate::{
    card_expedition::{recorded, saved_folder},
    drawing::opacity,
    levels::level,
    support::*,
};

#[test]
fn what_was_hit_is_marked_and_the_head_is_not() {
    let room = level("#######\n#>..#.#\n#*....#\n#######");
    let mut player = Player::playing(&room.rules(1).unwrap(), 1);
    player.play("RRR");
    player.wait_for_result();
    assert!(opacity(&mut player, "Causes", Cell::new(4, 1)) > 0.9);
    assert!(opacity(&mut player, "Causes", Cell::new(3, 1)) < 0.01);
}

#[test]
fn the_result_waits_for_a_boss_to_fall_unless_a_key_skips_that() {
    let mut whole = recorded(u64::MAX);
    let moves = json!(whole.replay())["moves"].to_string();
    let last_step = moves
        .chars()
        .rfind(char::is_ascii_uppercase)
        .unwrap()
        .to_string();
    let mut nearly_won = recorded(whole.summary().steps - 1);
    for is_skipped in [false, true] {
        let folder = saved_folder(&mut nearly_won);
        let mut player = Player::open(&folder, Launch::Menu);
        player.choose(&["Continue", "Resume"]);
        player.play(&last_step);
        assert_eq!(player.outcome(), Some(Outcome::Won));
        // A late key skips nothing.
        player.press(&[Enter]);
        player.wait_ms(1500);
        assert_eq!(player.phase(), Some(Phase::Moving));
        if is_skipped {
            player.press(&[Enter]);
            player.frames(3);
        } else {
            player.wait_ms(2500);
        }
        assert_eq!(player.phase(), Some(Phase::Ended));
    }
}
