//! The moments on the board: a crash, and a boss's death.

use bevy::prelude::KeyCode::Enter;
use serde_json::json;
use snake::{
    Launch, Phase,
    game::{Cell, Outcome},
};

use crate::{drawing::opacity, levels::level, support::*};

#[test]
fn what_was_hit_is_marked_and_the_head_is_not() {
    let room = level("#######\n#>..#.#\n#*....#\n#######");
    let mut player = Player::playing(&room.rules(1).unwrap(), 1);
    player.play("RRR");
    player.wait_for_result();
    assert!(opacity(&mut player, "Causes", Cell::new(4, 1)) > 0.9);
    assert!(opacity(&mut player, "Causes", Cell::new(3, 1)) < 0.01);
}

/// A saved expedition that is one step from its win, and that step.
fn before_the_last_meal() -> (String, String) {
    let folder = Folder::new();
    let record = |options: &str| {
        let command = "simulate --expedition --seed 1 --autopilot --record run.replay";
        snake_in(&folder, &format!("{command}{options}"));
        read_json(folder.join("run.replay"))
    };
    let whole = record("");
    let moves = whole["moves"].to_string();
    let last = moves.chars().rfind(char::is_ascii_uppercase).unwrap();
    let steps = whole["end"]["steps"].as_u64().unwrap();
    let mut replay = record(&format!(" --max-steps {}", steps - 1));
    replay["details"] = json!({"id": 1, "date": "2027-01-01T00:00:00Z", "time_ms": 1, "meals": 1, "splits_ms": [], "daily": null});
    let saved = json!({"format": "snake-saved-run", "version": 1, "replay": replay, "notch": 0, "keeps_seed": true});
    (saved.to_string(), last.into())
}

#[test]
fn the_result_waits_for_a_boss_to_fall_unless_a_key_skips_that() {
    let (saved, last_step) = before_the_last_meal();
    for is_skipped in [false, true] {
        let folder = Folder::new().with("saved/1.json", &saved);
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
