//! A level's goal, world, twists, seed and hint: in its file, in play and in the editor.

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{Ending, Launch, Phase, game::Outcome, levels::Level};

use crate::{levels::level, support::*};

const ROOM: &str =
    "############\n#.>........#\n#..........#\n#..........#\n#........<.#\n############\n";

fn room(keys: &str) -> String {
    format!("{keys}\n\n{ROOM}")
}

#[test]
fn every_key_is_read_as_people_type_it_and_written_back() {
    let typed = room(
        "Name: Den\nGOAL = Survive  45\nworld: Frost\ntwists: Fog, shed + zen\nseed：7\nhint: Stay warm: keep moving.",
    );
    let tidy = room(
        "name: Den\ngoal: survive 45\nworld: frost\ntwists: fog, shed, zen\nseed: 7\nhint: Stay warm: keep moving.",
    );
    assert_eq!(level(&typed).to_string(), tidy);
    let described =
        &snake_in(&Folder::new().with("den.txt", typed), "level check den.txt").lines()[0];
    let keys = ["goal", "world", "twists", "seed"].map(|key| &described[key]);
    assert_eq!(
        json!(keys),
        json!([{"survive": 45}, "frost", ["fog", "shed", "zen"], 7])
    );
}

#[test]
fn a_wrong_key_is_refused_with_its_cause() {
    for (text, cause) in [
        (room("goal: length 0"), "line 1, column 7: the goal is"),
        (room("goal: outlast everyone"), "`outlast easy`"),
        (room("world: moon"), "meadow, dunes, frost or night"),
        (room("twists: fog, frog"), "no twist"),
        (room("twists: flip, portal"), "cannot be mixed"),
        (
            room("twists: zen\ngoal: outlast easy"),
            "for one snake only",
        ),
        (room("seed: -1"), "whole number"),
        (room(&format!("hint: {}", "x".repeat(101))), "at most 100"),
        (room("goal: outlast easy").replace('<', "."), "two starts"),
    ] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_length_and_a_time_win_on_the_step_that_reaches_them() {
    let won = Ending::Finished(Outcome::Won);
    let end = piloted(&level(&room("goal: length 9")).rules(1).unwrap(), 1).finish();
    assert_eq!((end.outcome, end.length), (won, 9));
    let end = piloted(&level(&room("goal: survive 3")).rules(1).unwrap(), 1).finish();
    assert_eq!((end.outcome, end.steps), (won, 3000_u64.div_ceil(135)));
}

#[test]
fn a_level_with_rivals_is_a_solo_run_that_continues_and_is_recorded() {
    let elsewhere = Folder::new().with(
        "duel.txt",
        room("goal: outlast hard\nworld: night\nseed: 1\nhint: Mind her."),
    );
    let mut player = Player::at_menu();
    player.drop_file(elsewhere.join("duel.txt"));
    player.assert_sees("Mind her.");
    player.play("RR");
    player.press(&[Space]);
    let left = player.board();

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue"]);
    assert_eq!(
        (player.phase(), player.board()),
        (Some(Phase::Paused), left)
    );
    player.press(&[Space]);
    player.wait_for_result();
    // Going straight on, the rival would never have met the player.
    assert_eq!(
        (player.outcome(), player.run().steps),
        (Some(Outcome::Rival), 5)
    );
    player.assert_sees("1 still to outlast");
    assert_eq!(stored_scores(&player.close()).len(), 1);
}

#[test]
fn the_editor_offers_every_key() {
    let mut player = Player::at_menu();
    player.choose(&[
        "Quick play",
        "My levels",
        "New level",
        "Name, goal and more",
        "Goal",
        "Goal",
        "Seconds",
        "World",
        "Twists",
        "Fog",
        "Back",
        "Food seed",
        "Hint",
    ]);
    player.tap_typing(KeyG, "G");
    player.press(&[Enter, Escape]);
    player.choose(&["Save"]);
    let text = player.close().read("levels/level-001.txt");
    assert!(
        text.contains("goal: survive 35\nworld: dunes\ntwists: fog\nseed: 1\nhint: G\n"),
        "{text}"
    );
}
