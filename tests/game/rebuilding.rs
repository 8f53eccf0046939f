//! Progress follows from the stored runs: all that they earned, and nothing else.

use std::{fs, time::Duration};

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{
    Launch,
    game::{Edges, Mode},
};

use crate::{
    progress::{stored, wait_for_checks, zigzag_in},
    racing::racing,
    scores::{eat, feast},
    support::*,
};

/// The progress that the game finds for itself when the file has gone.
pub fn rebuilt(folder: &Folder) -> Value {
    let _ = fs::remove_file(folder.join("progress.json"));
    let mut player = Player::open(folder, Launch::Menu);
    wait_for_checks(&mut player);
    stored(&player.close())
}

/// A daily with an assist, just ended on 630 points. That date's gold takes 620.
fn after_assisted_gold() -> Player {
    let folder = Folder::new().with("settings.toml", "[assists]\ngrace = true");
    let mut rules = feast();
    rules.edges = Edges::Wrap;
    let mut player = Player::playing_in(&folder, &rules, 1);
    player.set_frame_length(Duration::from_millis(100));
    player.play(&format!("{}D{}", "R".repeat(40), "R".repeat(22)));
    player.set_frame_length(Duration::ZERO);
    player.close();
    let file = files_of_type(folder.join("saved"), "json").remove(0);
    let mut saved = read_json(&file);
    saved["replay"]["details"]["daily"] = json!("2027-03-14");
    fs::write(file, saved.to_string()).unwrap();

    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Continue", "End run", "Yes, end it"]);
    player
}

#[test]
fn a_medal_won_with_an_assist_is_in_the_text_for_a_chat() {
    let mut player = after_assisted_gold();
    player.wait_for_result();
    wait_for_checks(&mut player);
    player.choose(&["Share", "Copy the result for a chat"]);
    assert!(player.copied().contains('🥇'), "{}", player.copied());
}

#[test]
fn a_medal_won_with_an_assist_is_earned_again() {
    let folder = after_assisted_gold().close();
    assert_eq!(rebuilt(&folder)["medals"], json!({"2027-03-14": "gold"}));
}

#[test]
fn a_medal_that_an_earlier_release_missed_is_given() {
    let folder = after_assisted_gold().close();
    let id = &read_json(folder.join("scores.json"))["latest"][0]["entry"]["details"]["id"];
    let missed = json!({
        "format": "snake-progress", "version": 1, "stars": {}, "achievements": {},
        "medals": {"2027-03-14": "played"}, "checked_runs": [id],
    });
    let folder = folder.with("progress.json", missed.to_string());
    let mut player = Player::open(&folder, Launch::Menu);
    wait_for_checks(&mut player);
    assert_eq!(stored(&player.close())["medals"]["2027-03-14"], "gold");
}

#[test]
fn a_run_that_earned_something_is_kept_when_it_leaves_every_list() {
    let mut player = zigzag_in(&Folder::new());
    let script = script_to_eat(&Mode::Classic.rules(), 7, 1);
    for _ in 0..10 {
        player.press(&[KeyY]);
        player.set_frame_length(Duration::from_millis(200));
        player.play(&script);
        player.quit_run();
    }
    let mut player = Player::playing_in(&player.close(), &feast(), 1);
    for _ in 0..21 {
        eat(&mut player, 1);
        player.press(&[KeyY]);
    }
    wait_for_checks(&mut player);
    let folder = player.close();
    let earned = stored(&folder)["achievements"].take();
    assert_eq!(earned["zigzag"], 12);
    assert_eq!(rebuilt(&folder)["achievements"], earned);

    fs::remove_file(folder.join("scores.json")).unwrap();
    assert_eq!(rebuilt(&folder)["achievements"], earned);
}

#[test]
fn beating_a_ghost_is_earned_again() {
    let mut player = racing(10);
    player.play(&script_to_eat(&Mode::Classic.rules(), 7, 11));
    player.quit_run();
    assert_eq!(rebuilt(&player.close())["achievements"]["ghost-buster"], 1);
}

#[test]
fn a_friends_replay_in_the_folder_earns_nothing() {
    let friend = zigzag_in(&Folder::new()).close();
    let theirs = files_of_type(friend.join("replays"), "replay").remove(0);
    let mut player = Player::playing(&feast(), 1);
    eat(&mut player, 1);
    let folder = player.close();
    let copy = folder.join("replays").join(theirs.file_name().unwrap());
    fs::copy(theirs, copy).unwrap();
    assert_eq!(rebuilt(&folder)["achievements"]["zigzag"], Value::Null);
}

/// Scores with a best on each of so many past days, whose medals are still to be worked out.
pub fn with_past_dailies(count: usize) -> Folder {
    use jiff::ToSpan;
    let days = jiff::civil::date(2026, 1, 1).series(1.day()).take(count);
    let days: serde_json::Map<_, _> = days.map(|day| (day.to_string(), json!(200))).collect();
    let totals = json!({"runs": 0, "wins": 0, "meals": 0, "steps": 0, "time_ms": 0, "longest": 0});
    let scores = json!({
        "format": "snake-scores", "version": 1, "tables": [], "latest": [], "totals": totals, "days": days,
    });
    Folder::new().with("scores.json", scores.to_string())
}

#[test]
fn a_new_run_is_rewarded_while_years_of_dailies_are_still_being_counted() {
    let folder = with_past_dailies(3000);
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 7);
    player.play("DRDRDRDRDRDR");
    player.quit_run();
    player.wait_until(|player| player.sees("Achievement: Zigzag"));
    let medals = stored(&player.close())["medals"].take();
    assert!(medals.as_object().unwrap().len() < 3000);
}
