//! Files as released versions wrote them. They must open, whole, for ever: never change or remove one.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{Launch, Phase};

use crate::support::*;

pub fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden/v1")
        .join(name)
}

/// A copy of a whole data folder: settings, scores with their replays, and a saved run.
pub fn stored_by_version_1() -> Folder {
    let data = golden("data");
    let files = ["", "replays", "saved"]
        .into_iter()
        .flat_map(|inner| files_in(data.join(inner)));
    files
        .filter(|path| path.is_file())
        .fold(Folder::new(), |folder, path| {
            folder.with(
                path.strip_prefix(&data).unwrap().to_str().unwrap(),
                fs::read(&path).unwrap(),
            )
        })
}

#[test]
fn every_golden_replay_still_ends_as_it_did() {
    let mut replays = ["", "data/replays", "../twists"]
        .map(|folder| files_in(golden(folder)))
        .concat();
    replays.retain(|path| path.is_file());
    assert_eq!(replays.len(), 21);
    for path in replays {
        let mut verify = command(&golden(""), "replay --verify");
        verify.arg(&path);
        assert_eq!(
            run(verify).lines()[0]["score"],
            read_json(&path)["end"]["score"]
        );
    }
}

#[test]
fn the_golden_scores_are_all_listed() {
    let listed: Vec<_> = stored_scores(&stored_by_version_1())
        .iter()
        .map(|entry| json!([entry["mode"], entry["score"], entry["outcome"]]))
        .collect();
    assert_eq!(
        json!(listed),
        json!([
            ["classic", 42, "self"],
            ["relaxed", 24, "wall"],
            ["wrap", 24, "self"],
            ["garden", 48, "wall"],
            ["rush", 20, "wall"]
        ])
    );
}

#[test]
fn the_golden_saved_run_continues() {
    let mut player = Player::open(&stored_by_version_1(), Launch::Menu);
    player.press(&[Enter]);
    let board = player.board();
    assert_eq!(player.phase(), Some(Phase::Paused));
    assert_eq!(
        json!([
            board.steps,
            board.score.points,
            board.step_ms,
            board.head(),
            board.food
        ]),
        json!([43, 48, 170, [12, 24], [[3, 5]]])
    );
}

#[test]
fn every_golden_setting_survives_being_read_and_written() {
    let folder = stored_by_version_1();
    let mut expected: toml::Table = folder.read("settings.toml").parse().unwrap();
    let mut player = Player::open(&folder, Launch::Menu);
    player.press(&[KeyM]);
    expected["muted"] = false.into();
    assert_eq!(
        player
            .close()
            .read("settings.toml")
            .parse::<toml::Table>()
            .unwrap(),
        expected
    );
}

#[test]
fn the_golden_level_still_reads() {
    let described = snake_in(&golden("data/levels"), "level check level-001.txt").lines();
    assert_eq!(
        [
            &described[0]["width"],
            &described[0]["walls"],
            &described[0]["portals"]
        ],
        [21, 92, 2]
    );
}
