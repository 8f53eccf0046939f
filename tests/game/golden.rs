//! Files as released versions wrote them. They must open, whole, for ever: never change or remove one.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{Launch, Phase, game::Mode};

use crate::{
    progress::{stored, wait_for_checks},
    rebuilding::rebuilt,
    support::*,
};

pub fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden/v1")
        .join(name)
}

/// A whole data folder: settings, scores with their replays, and a saved run.
pub fn stored_by_version_1() -> Folder {
    copy_of(&golden("data"), &["", "replays", "saved"])
}

fn copy_of(data: &Path, inner_folders: &[&str]) -> Folder {
    let mut copy = Folder::new();
    for inner in inner_folders {
        for path in files_in(data.join(inner)) {
            if path.is_file() {
                let name = path.strip_prefix(data).unwrap().to_str().unwrap();
                copy = copy.with(name, fs::read(&path).unwrap());
            }
        }
    }
    copy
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

/// The second release's folder adds progress, a theme, a party round, and an expedition saved after a card.
fn stored_with_progress() -> Folder {
    let inner_folders = ["", "levels", "replays", "saved", "themes"];
    copy_of(&golden("../data-with-progress"), &inner_folders)
}

#[test]
fn the_golden_expedition_continues_with_its_card_after_another_game() {
    let mut player = Player::playing_in(&stored_with_progress(), &Mode::Classic.rules(), 1);
    player.play("RR");
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Expedition", "Continue"]);
    player.wait_until(|player| player.sees("Stage 2 of 10"));
    player.assert_sees("Hearts left: 3");
    player.assert_sees("You have Weave, at the price of Shell.");
    let board = player.board();
    assert_eq!(
        json!([board.steps, board.score.points, board.head(), board.food]),
        json!([111, 140, [9, 14], [[13, 4]]])
    );
}

#[test]
fn the_golden_folder_with_progress_opens_with_nothing_lost() {
    let before = stored_with_progress();
    let mut player = Player::open(&stored_with_progress(), Launch::Menu);
    wait_for_checks(&mut player);
    player.assert_sees("★ 3 / 309");
    assert!(!player.sees("cannot"), "{:?}", player.texts());
    player.choose(&["Quick play", "My levels"]);
    player.assert_sees("My level 1");
    let after = player.close();

    for inner in ["levels", "replays", "themes"] {
        for path in files_in(before.join(inner)) {
            let name = path.strip_prefix(&*before).unwrap().to_str().unwrap();
            assert_eq!(after.read(name), before.read(name), "{name}");
        }
    }
    assert_eq!(after.read("settings.toml"), before.read("settings.toml"));
    let saved_moves = |folder: &Folder| {
        let saved = read_json(folder.join("saved/e09e8a81858df.json"));
        saved["replay"]["moves"].clone()
    };
    assert_eq!(saved_moves(&after), saved_moves(&before));
    let listed: Vec<_> = stored_scores(&after)
        .iter()
        .map(|entry| json!([entry["mode"], entry["score"]]))
        .collect();
    assert_eq!(
        json!(listed),
        json!([["level", 50], ["arcade", 120], ["daily", 40]])
    );

    let earned = read_json(before.join("progress.json"));
    for progress in [stored(&after), rebuilt(&after)] {
        for key in ["stars", "medals"] {
            assert_eq!(progress[key], earned[key], "{key}");
        }
        // Its stars also count towards achievements that are newer than the folder.
        for (name, count) in earned["achievements"].as_object().unwrap() {
            assert_eq!(&progress["achievements"][name], count, "{name}");
        }
    }
}
