//! `snake arena` and `snake serve`, with bots of our own on loopback.

pub mod bots;
mod misbehaving;
mod serving;
mod starts;
mod turns;

use serde_json::{Value, json};

use self::bots::{Bot, circle};
use crate::support::*;

/// A game in the output file.
pub struct Written {
    pub game: Value,
    pub turns: Vec<Value>,
    pub result: Value,
}

pub fn read_output(folder: &Folder) -> Vec<Written> {
    let text = folder.read("games.jsonl");
    let lines: Vec<Value> = text
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    let game = |lines: &[Value]| Written {
        game: lines[0].clone(),
        turns: lines[1..lines.len() - 1].into(),
        result: lines[lines.len() - 1].clone(),
    };
    lines
        .split_inclusive(|line| line.get("isDraw").is_some())
        .map(game)
        .collect()
}

/// The summary and the games. The machine may be busy, so bots get a long time unless `arguments` say otherwise.
fn arena(arguments: &str) -> (String, Vec<Written>) {
    let (folder, timeout) = (
        Folder::new(),
        if arguments.contains("-t ") {
            ""
        } else {
            "-t 30000"
        },
    );
    let ran = snake_in(
        &folder,
        &format!("arena -o games.jsonl {timeout} {arguments}"),
    );
    assert_eq!(ran.code, Some(0), "{}", ran.errors);
    (ran.output, read_output(&folder))
}

#[test]
fn a_bot_is_greeted_started_asked_on_each_turn_and_told_of_the_end() {
    let bot = Bot::moving(|_| "up");
    let (_, games) = arena(&format!(
        "-n Mine -u {}/snake/?key=1 -u rival:hard -W 9 -H 7 -r 1 -t 20000 --foodSpawnChance 7 --minimumFood 2 \
         --hazardDamagePerTurn 9 --shrinkEveryNTurns 30",
        bot.url
    ));
    let Written {
        game,
        turns,
        result,
    } = &games[0];
    let moves = vec!["/snake/move?key=1"; turns.len() - 1];
    let paths = [
        &["/snake/?key=1", "/snake/start?key=1"],
        &moves[..],
        &["/snake/end?key=1"],
    ];
    assert_eq!(bot.paths(), paths.concat());
    let asked: Vec<_> = bot.calls().into_iter().map(|it| it.1).collect();
    assert_eq!((&asked[1], &asked[2..]), (&turns[0], &turns[..]));

    let squad = json!({"allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false});
    let settings = json!({"foodSpawnChance": 7, "minimumFood": 2, "hazardDamagePerTurn": 9,
        "royale": {"shrinkEveryNTurns": 30}, "hazardMap": "", "hazardMapAuthor": "", "squad": squad});
    assert_eq!(
        *game,
        json!({"id": game["id"], "map": "standard", "timeout": 20000, "source": "custom",
            "ruleset": {"name": "standard", "version": "cli", "settings": settings}})
    );
    let (you, board) = (&turns[0]["you"], &turns[0]["board"]);
    let head = &you["head"];
    assert_eq!(
        *you,
        json!({"id": you["id"], "name": "Mine", "health": 100, "body": [head, head, head], "head": head, "length": 3,
            "latency": "0", "shout": "", "squad": "", "customizations": {"color": "#123456", "head": "", "tail": ""}})
    );
    assert_eq!(
        json!([board["width"], board["height"], board["snakes"][0]]),
        json!([9, 7, you])
    );
    let winner = &board["snakes"][1];
    assert_eq!(
        *result,
        json!({"winnerId": winner["id"], "winnerName": "hard 2", "isDraw": false})
    );
}

#[test]
fn all_bots_are_asked_at_once() {
    let everyone = std::sync::Barrier::new(3);
    // Each waits for the others, so bots that were asked in turn would be late.
    let bot = Bot::moving(move |request| {
        if request["turn"] == 0 {
            everyone.wait();
        }
        "up"
    });
    let (summary, _) = arena(&format!("-u {0} -u {0} -u {0} -r 1", bot.url));
    assert_eq!(summary.matches("default moves: 0").count(), 3, "{summary}");
}

#[test]
fn a_series_counts_wins_draws_and_deaths() {
    let (circler, climber) = (Bot::moving(circle), Bot::moving(|_| "up"));
    let (summary, games) = arena(&format!(
        "-u {} -u {} --games 10 -r 1",
        circler.url, climber.url
    ));
    let won_by = |name: &str| {
        games
            .iter()
            .filter(|it| it.result["winnerName"] == name)
            .count()
    };
    let (wins, losses, draws) = (won_by("bot 1"), won_by("bot 2"), won_by(""));
    assert!(wins > 5);
    for line in [
        format!("games: 10 ({draws} drawn)"),
        format!("bot 1\n  wins:          {wins} ({wins}0%; with 95% confidence, "),
        format!("bot 2\n  wins:          {losses} ("),
        format!("deaths:        {} (", wins + draws),
        " wall)\n  latency:       median ".into(),
    ] {
        assert!(summary.contains(&line), "no {line:?} in {summary}");
    }

    let (summary, games) = arena(&format!(
        "-u {0} -u {0} -r 1 --foodSpawnChance 0",
        circler.url
    ));
    assert_eq!(
        (games[0].turns.len(), &games[0].result["isDraw"]),
        (101, &json!(true))
    );
    assert!(
        summary.contains("(1 drawn)") && summary.contains("1 starved"),
        "{summary}"
    );
}

#[test]
fn a_seed_repeats_a_game_and_its_replay_verifies() {
    let folder = Folder::new();
    let play = |seed: u64| {
        let snakes = "-u rival:expert -u rival:hard -u rival:easy";
        let arguments = format!(
            "arena {snakes} -W 7 -H 7 -g royale --shrinkEveryNTurns 3 -r {seed} --record game.replay"
        );
        assert_eq!(snake_in(&folder, &arguments).code, Some(0));
        let end = snake_in(&folder, "replay --verify game.replay").lines();
        assert!(end[0]["steps"].as_u64().unwrap() > 5);
        read_json(folder.join("game.replay"))["moves"].clone()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[cfg(unix)]
#[test]
fn the_bot_in_the_manual_plays_whole_games() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };
    let source = include_str!("../../../examples/bot.py");
    assert!(include_str!("../../../docs/making/bots.md").contains(source));
    let mut python = Command::new("python3");
    python
        .args(["-c", source, "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut bot = python.spawn().unwrap();
    let line = BufReader::new(bot.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let url = line.trim_start_matches("Listening on ");
    let ran = snake(&format!("arena -u {url} -r 1 -t 30000 --games 3"));
    bot.kill().unwrap();
    bot.wait().unwrap();
    assert!(
        ran.output.contains("default moves: 0") && !ran.output.contains("starved"),
        "{}{}",
        ran.output,
        ran.errors
    );
}

#[test]
fn wrong_options_are_named() {
    let seven = "-u rival:easy ".repeat(7);
    for (arguments, cause) in [
        ("", "--url"),
        ("-u localhost:8000", "use a URL such as"),
        ("-u rival:best", "rival:expert"),
        ("-u human", "add --watch"),
        ("-u human -u human --watch", "only one snake can be human"),
        (&seven, "six snakes at most"),
        ("-u rival:easy -n A -n B", "each --name needs a --url"),
        ("-u rival:easy -W 4", "5 to 64"),
        ("-u rival:easy -H 2147483647", "cells"),
        ("-u rival:easy -g squad", "constrictor"),
        (
            "-u rival:easy --games 2 --record a.replay",
            "--games must be 1",
        ),
    ] {
        snake(&format!("arena {arguments}")).assert_failed(2, cause);
    }
    snake("arena -u rival:easy -o no/such/folder")
        .assert_failed(1, "no/such/folder: cannot save it");
}
