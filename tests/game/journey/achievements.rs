//! The achievements for the verbs, which count on any level, and what is suggested next.

use serde_json::{Value, json};

use super::{after_playing, stored_runs};
use crate::{
    levels::level,
    progress::{stored, wait_for_checks},
    support::*,
};

/// The counts that `script` reaches on a level of the player's own.
fn counts_after(text: &str, script: &str) -> Value {
    let mut player = Player::playing(&level(text).rules(1).unwrap(), 0);
    player.set_frame_length(std::time::Duration::from_millis(70));
    player.play(script);
    if player.outcome().is_none() {
        player.quit_run();
    }
    wait_for_checks(&mut player);
    stored(&player.close())["achievements"].clone()
}

#[test]
fn a_coil_counts_its_things_its_creatures_and_its_lanterns() {
    let text = "goal: clear\nlength: 14\n\n##########\n#>.......#\n#.zzL*...#\n#........#\n#........#\n##########";
    let counts = counts_after(text, "RRRRRDDLLLLLU");
    let names = [
        "first-coil",
        "big-squeeze",
        "double-coil",
        "hat-trick",
        "lamplighter",
        "first-bite",
    ];
    assert_eq!(
        json!(names.map(|it| &counts[it])),
        json!([1, 4, 2, 2, 1, null])
    );
}

#[test]
fn a_ripe_fruit_and_each_step_on_ice_are_counted() {
    let text = "goal: 9\ntwists: coil\nlength: 8\n\n##########\n#>~~.....#\n#....*...#\n#........#\n#........#\n##########";
    let counts = counts_after(text, "RRRRRDDLLUR");
    assert_eq!([&counts["ripe-fruit"], &counts["skater"]], [1, 2]);
}

#[test]
fn the_meadows_stored_runs_teach_each_verb() {
    let mut folder = Folder::new();
    for level in &snake::levels::main_path()[1..4] {
        let mut player = after_playing(&folder, level, &stored_runs(level)[0]);
        wait_for_checks(&mut player);
        folder = player.close();
    }
    let counts = &stored(&folder)["achievements"];
    for name in ["first-bite", "first-block", "first-coil"] {
        assert_eq!(counts[name], 1, "{name}");
    }
}

#[test]
fn what_is_suggested_is_in_a_level_that_is_open() {
    for (stars, expected) in [
        (json!({}), "Try for: Straw hat"),
        (json!({"1": 3}), "Try for: First Bite"),
    ] {
        let rules = snake::game::Mode::Classic.rules();
        let mut player = Player::playing_in(&super::with_stars(stars), &rules, 7);
        player.play("R");
        player.quit_run();
        player.assert_sees(expected);
    }
}
