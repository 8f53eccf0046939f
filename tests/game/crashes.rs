//! Kills the game while it is saving. `SNAKE_KILLS=200` asks for more kills than the usual few.

use std::{
    env, fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use snake::{Language, Launch, Replay};

use crate::support::*;

const VICTIMS_FOLDER: &str = "SNAKE_VICTIMS_FOLDER";

/// Saves runs, scores and settings as fast as the game can.
fn save_until_killed(folder: String) -> ! {
    let mut rules = small_board(8, 4, 1);
    rules.foods = 4096;
    let mut player = Player::at_path(
        folder.into(),
        Some(Language::English),
        Launch::Play(rules.into()),
    );
    player.set_frame_length(Duration::from_millis(250));
    loop {
        player.tap(&[ArrowRight, KeyM]);
        player.tap(&[F3, Escape, KeyY]);
        player.wait_for_result();
        player.press(&[KeyY]);
    }
}

/// The number of runs stored, and the best ten scores.
fn stored(folder: &Folder) -> (u64, Vec<u64>) {
    let Ok(bytes) = fs::read(folder.join("scores.json")) else {
        return (0, Vec::new());
    };
    let scores: Value = serde_json::from_slice(&bytes).unwrap();
    let best = scores["tables"][0]["best"].as_array().unwrap().iter();
    (
        scores["totals"]["runs"].as_u64().unwrap(),
        best.map(|entry| entry["end"]["score"].as_u64().unwrap())
            .collect(),
    )
}

#[test]
fn being_killed_while_saving_loses_no_score_and_spoils_no_file() {
    if let Ok(folder) = env::var(VICTIMS_FOLDER) {
        save_until_killed(folder);
    }
    let kills = env::var("SNAKE_KILLS").map_or(10, |kills| kills.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let folder = Folder::new();
    for _ in 0..kills {
        let (runs_at_start, _) = stored(&folder);
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap()])
            .env(VICTIMS_FOLDER, &*folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while stored(&folder).0 < runs_at_start + 2 {
            assert_eq!(victim.try_wait().unwrap(), None, "the game ended by itself");
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(dice.random_range(0..40_000)));
        let (runs_before, best_before) = stored(&folder);
        victim.kill().unwrap();
        victim.wait().unwrap();

        let (runs, best) = stored(&folder);
        // A score leaves the table only for a better one, so no place in it may get worse.
        let no_place_is_worse = best_before
            .iter()
            .zip(&best)
            .all(|(before, now)| now >= before);
        assert!(
            runs >= runs_before && best.len() >= best_before.len() && no_place_is_worse,
            "{best_before:?} became {best:?}"
        );
        assert_eq!(best.len() as u64, runs.min(10));
        for entry in stored_scores(&folder) {
            Replay::load(entry["replay"].as_str().unwrap().as_ref()).unwrap();
        }
        for path in [
            files_in(&*folder),
            files_in(folder.join("replays")),
            files_in(folder.join("saved")),
        ]
        .concat()
        {
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("json" | "replay") => assert_eq!(read_json(&path)["version"], 1),
                Some("toml") => assert!(
                    folder
                        .read("settings.toml")
                        .parse::<toml::Table>()
                        .unwrap()
                        .contains_key("keys")
                ),
                other => assert!(
                    !other.unwrap_or_default().starts_with("damaged"),
                    "{path:?}"
                ),
            }
        }
    }
}
