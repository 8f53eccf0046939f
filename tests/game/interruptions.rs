//! A command that is stopped with Ctrl+C reports what it has done.

use std::{sync::Mutex, thread};

use serde_json::Value;

use crate::{arena::bots::Bot, support::*};

const INTERRUPTED: i32 = 130;

fn json_lines(text: &str) -> Vec<Value> {
    let lines = text.lines().map(|line| serde_json::from_str(line).unwrap());
    lines.collect()
}

#[test]
fn a_simulated_series_sums_up_the_games_that_it_printed() {
    let folder = Folder::new();
    let arguments = "simulate --size 6x6 --autopilot --seed 1 --games 100000000";
    let mut series = Started::new(command(&folder, arguments));
    series.wait_until(|it| it.has_printed());
    let ran = series.interrupt();
    let ends = json_lines(&ran.output);
    let games = ends.len();
    ran.assert_failed(
        INTERRUPTED,
        &format!("games: {games} ({games} won, 0 lost, 0 unf"),
    );
    assert!((1..).zip(&ends).all(|(seed, end)| end["seed"] == seed));
}

#[test]
fn a_long_game_gets_its_end_line_and_its_replay() {
    let folder = Folder::new();
    let arguments = "simulate --size 256x256 --autopilot --seed 1 --trace --record run";
    let mut game = Started::new(command(&folder, arguments));
    game.wait_until(|it| it.has_printed());
    let ran = game.interrupt();
    ran.assert_failed(INTERRUPTED, "interrupted");
    let end = json_lines(&ran.output).pop().unwrap();
    assert_eq!(end["outcome"], "unfinished");
    assert_eq!(snake_in(&folder, "replay run --verify").lines(), [end]);
}

#[test]
fn an_arena_sums_up_its_finished_games_even_while_a_bot_is_silent() {
    let games_begun = Mutex::new(0);
    let bot = Bot::moving(move |request| {
        let mut games = games_begun.lock().unwrap();
        *games += u32::from(request["turn"] == 0);
        if *games == 3 {
            loop {
                thread::park();
            }
        }
        "up"
    });
    let folder = Folder::new();
    let arguments = format!("arena -u {} -t 600000 -r 1 --games 9 -o games", bot.url);
    let mut series = Started::new(command(&folder, &arguments));
    series.wait_until(|_| bot.paths().iter().filter(|it| *it == "/start").count() == 3);
    let ran = series.interrupt();
    ran.assert_failed(INTERRUPTED, "interrupted");
    assert!(ran.output.starts_with("games: 2 "), "{}", ran.output);
    let lines = json_lines(&folder.read("games"));
    let results = lines.iter().filter(|line| line["isDraw"].is_boolean());
    assert_eq!(results.count(), 2);
}
