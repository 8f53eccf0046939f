//! The score tables, splits, statistics and the daily challenge.

use std::{thread, time::Duration};

use bevy::prelude::KeyCode::*;
use jiff::ToSpan;
use serde_json::json;
use snake::{
    Launch,
    game::{Mode, Rules},
};

use crate::{progress::wait_for_checks, support::*};

/// A board full of food, so that each step to the right scores 10.
pub fn feast() -> Rules {
    let mut rules = small_board(64, 4, 1);
    rules.foods = 4096;
    rules
}

/// Plays `feast` for so many meals, and stops at the result.
pub fn eat(player: &mut Player, meals: usize) {
    player.set_frame_length(Duration::from_millis(100));
    player.play(&"R".repeat(meals));
    player.quit_run();
}

#[test]
fn the_best_ten_and_the_latest_twenty_are_kept_with_their_replays() {
    let folder = Folder::new().with("replays/from-a-friend.replay", "theirs");
    let mut player = Player::playing_in(&folder, &feast(), 1);
    for meals in (3..=13).chain([1; 21]) {
        eat(&mut player, meals);
        wait_for_checks(&mut player);
        player.press(&[KeyY]);
    }
    player.assert_sees("Best 130");
    player.close();

    let best = stored_scores(&folder);
    let scores: Vec<_> = best
        .iter()
        .map(|entry| entry["score"].as_u64().unwrap())
        .collect();
    assert_eq!(scores, [130, 120, 110, 100, 90, 80, 70, 60, 50, 40]);
    assert_eq!(
        [
            &best[0]["mode"],
            &best[0]["length"],
            &best[0]["outcome"],
            &best[0]["time_ms"]
        ],
        [&json!("custom"), &json!(14), &json!("quit"), &json!(2600)]
    );
    // The first run has left both lists, but it came nearer to an achievement than any before it.
    assert_eq!(files_in(folder.join("replays")).len(), 10 + 20 + 1 + 1);
    assert_eq!(folder.read("replays/from-a-friend.replay"), "theirs");
    for entry in best {
        let mut verify = command(&folder, "replay --verify");
        verify.arg(entry["replay"].as_str().unwrap());
        assert_eq!(run(verify).lines()[0]["score"], entry["score"]);
    }
    assert_eq!(read_json(folder.join("scores.json"))["totals"]["runs"], 32);
}

#[test]
fn the_result_shows_the_rank_and_equal_runs_are_each_an_entry() {
    let mut player = Player::playing(&feast(), 1);
    for (meals, verdict) in [
        (3, "Your first score"),
        (3, "2nd best"),
        (2, "3rd best"),
        (1, "20 short of your best"),
        (4, "10 more than your old best"),
    ] {
        eat(&mut player, meals);
        player.assert_sees(verdict);
        player.press(&[KeyY]);
    }
    assert_eq!(stored_scores(&player.close()).len(), 5);
}

#[test]
fn tables_are_told_apart_by_their_rules() {
    let folder = Folder::new();
    let mut more_food = Mode::Classic.rules();
    more_food.foods = 2;
    for rules in [Mode::Classic.rules(), more_food, Mode::Classic.rules()] {
        let mut player = Player::playing_in(&folder, &rules, 1);
        player.play("UUUUU");
        player.close();
    }
    let listed: Vec<_> = stored_scores(&folder)
        .iter()
        .map(|entry| json!([entry["mode"], entry["rank"]]))
        .collect();
    assert_eq!(
        listed,
        [
            json!(["classic", 1]),
            json!(["classic", 2]),
            json!(["custom", 1])
        ]
    );
    assert!(
        snake_in(&folder, "scores --data-dir .")
            .output
            .contains("classic 27×25")
    );
}

#[test]
fn a_split_says_how_far_ahead_of_the_best_run_or_behind_it_the_player_is() {
    for (speed_key, lead) in [(F3, "0.8 s ahead"), (F4, "0.8 s behind")] {
        let mut player = Player::playing(&feast(), 1);
        eat(&mut player, 26);
        player.press(&[KeyY, speed_key]);
        player.play(&"R".repeat(24));
        assert!(!player.sees("At 25 foods"));
        player.play("R");
        player.assert_sees(lead);
    }
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_scores() {
    let folder = Folder::new();
    thread::scope(|scope| {
        for first in [1, 6] {
            let folder = &folder;
            scope.spawn(move || {
                let mut player = Player::playing_in(folder, &feast(), 1);
                for meals in first..first + 5 {
                    eat(&mut player, meals);
                    player.press(&[KeyY]);
                }
            });
        }
    });
    let scores: Vec<_> = stored_scores(&folder)
        .iter()
        .map(|entry| entry["score"].as_u64().unwrap())
        .collect();
    assert_eq!(scores, [100, 90, 80, 70, 60, 50, 40, 30, 20, 10]);
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_and_extends_a_streak() {
    let days: serde_json::Map<_, _> = [1, 2, 4]
        .map(|ago| ((TODAY - ago.days()).to_string(), json!(10)))
        .into_iter()
        .collect();
    let totals =
        json!({"runs": 3, "wins": 0, "meals": 3, "steps": 30, "time_ms": 3000, "longest": 6});
    let history = json!({"format": "snake-scores", "version": 1, "tables": [], "latest": [], "totals": totals, "days": days});
    let mut regular = Player::open(
        &Folder::new().with("scores.json", history.to_string()),
        Launch::Menu,
    );
    regular.assert_sees("2-day streak");
    let mut newcomer = Player::at_menu();
    regular.choose(&["Daily", "Play"]);
    newcomer.choose(&["Daily", "Play"]);
    assert_eq!(regular.board(), newcomer.board());

    let rules = regular.app.world().resource::<Rules>().clone();
    regular.play(&script_to_eat(&rules, regular.run().seed, 1));
    regular.quit_run();
    regular.assert_sees("3-day streak");
    regular.press(&[KeyY]);
    regular.assert_sees("Best 10");
    assert_eq!(regular.board(), newcomer.board());
}

#[test]
fn the_statistics_chart_every_run_that_the_top_ten_lists() {
    let mut player = Player::playing(&feast(), 1);
    eat(&mut player, 7);
    let mut player = Player::playing_in(&player.close(), &Mode::Rush.rules(), 1);
    for _ in 0..20 {
        eat(&mut player, 1);
        player.press(&[KeyY]);
    }
    player.press(&[Escape]);
    player.choose(&["Records"]);
    player.press(&[ArrowRight; 3]);
    assert!(!player.sees("No runs yet"));
    assert!(player.texts().contains(&"70"), "{:?}", player.texts());
}

#[test]
fn the_run_in_focus_is_charted_beside_the_best_of_the_others() {
    let mut player = Player::playing(&feast(), 1);
    eat(&mut player, 3);
    player.press(&[KeyY]);
    eat(&mut player, 1);
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Records"]);
    player.press(&[ArrowRight, ArrowDown]);
    player.assert_sees("Your best: 30");
    player.press(&[ArrowDown]);
    player.assert_sees("Your next best: 10");
}
