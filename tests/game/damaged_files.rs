//! Files that are damaged, too new or cannot be written.

use std::fs;

use bevy::prelude::KeyCode::*;
use proptest::prelude::*;
use snake::{Language, Launch, Replay, Simulation, game::Mode};

use crate::{
    golden::{golden, stored_by_version_1},
    scores::{eat, feast},
    support::*,
};

#[test]
fn damaged_scores_are_set_aside_and_rebuilt_from_the_replays() {
    let folder = stored_by_version_1();
    let before = stored_scores(&folder);
    let whole = folder.read("scores.json");
    let folder = folder.with("scores.json", &whole[..whole.len() / 2]);
    let player = Player::open(&folder, Launch::Menu);
    player.assert_sees("scores.json was damaged");
    player.close();
    assert_eq!(
        folder.read("scores.json.damaged-1"),
        whole[..whole.len() / 2]
    );
    assert_eq!(stored_scores(&folder), before);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_scores_stay() {
    let folder = stored_by_version_1();
    let save = files_in(folder.join("saved")).remove(0);
    fs::write(&save, "{").unwrap();
    let mut player = Player::open(&folder, Launch::Menu);
    player.assert_sees("was damaged");
    assert!(!player.sees("Continue") && save.with_added_extension("damaged-1").exists());
    player.choose(&["Records"]);
    player.press(&[ArrowRight]);
    player.assert_sees("Classic");
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let newer = [
        ("settings.toml", "version = 2\ntheme = 'neon'"),
        (
            "scores.json",
            r#"{"format": "snake-scores", "version": 2, "shape": "new"}"#,
        ),
        (
            "saved/1.json",
            r#"{"format": "snake-saved-run", "version": 2}"#,
        ),
    ];
    let folder = newer.iter().fold(Folder::new(), |folder, (name, text)| {
        folder.with(name, text)
    });
    let mut player = Player::playing_in(&folder, &feast(), 1);
    player.assert_sees("settings.toml is from a newer version");
    player.press(&[KeyM]);
    eat(&mut player, 2);
    player.close();
    for (name, text) in newer {
        assert_eq!(folder.read(name), text);
    }
    assert_eq!(
        stored_scores(&folder)[0]["score"],
        20,
        "the run is safe in its replay"
    );
}

#[test]
fn a_disk_that_refuses_is_reported_and_the_scores_are_stored_once_it_relents() {
    // Nobody, not even root, can make a folder where a file is.
    let folder = Folder::new().with("data", "");
    let launch = Launch::Play(feast().into());
    let mut player = Player::at_path(folder.join("data"), Some(Language::English), launch);
    eat(&mut player, 3);
    player.wait_until(|player| player.sees("cannot save"));
    player.press(&[KeyY]);
    player.assert_sees("Best 30");

    fs::remove_file(folder.join("data")).unwrap();
    eat(&mut player, 2);
    player.close();
    assert_eq!(stored_scores(&folder.join("data")).len(), 2);
}

#[test]
fn newer_scores_get_one_notice_and_no_run_is_written_twice() {
    let newer = r#"{"format": "snake-scores", "version": 2}"#;
    let folder = Folder::new().with("scores.json", newer);
    let mut player = Player::playing_in(&folder, &feast(), 1);
    player.assert_sees("newer version");
    player.wait_until(|player| !player.sees("newer version"));
    eat(&mut player, 2);
    player.wait_until(|_| files_of_type(folder.join("replays"), "replay").len() == 1);
    let replay = files_of_type(folder.join("replays"), "replay").remove(0);
    fs::write(&replay, "a mark that a second write would remove").unwrap();
    for _ in 0..3 {
        player.press(&[KeyY]);
        eat(&mut player, 2);
        assert!(!player.sees("newer version"));
    }
    Player::open(&player.close(), Launch::Menu).close();
    assert!(fs::read_to_string(replay).unwrap().starts_with("a mark"));
}

#[test]
fn the_window_says_what_is_wrong_with_a_dropped_level() {
    let folder = Folder::new().with("broken.txt", ">...\n..7.\n....\n....");
    let mut player = Player::open(&folder, Launch::Menu);
    player.drop_file(folder.join("broken.txt"));
    player.assert_sees("tunnel 7 has only this one end");
}

#[test]
fn a_dropped_file_that_is_no_replay_is_refused_and_play_goes_on() {
    let folder = Folder::new().with("notes.txt", "hello");
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 1);
    player.drop_file(folder.join("notes.txt"));
    player.assert_sees("notes.txt cannot be opened");
    assert_eq!(player.phase(), Some(snake::Phase::Waiting));
}

#[test]
fn a_replay_cut_short_anywhere_is_refused() {
    let whole = fs::read(golden("classic.replay")).unwrap();
    let folder = Folder::new();
    for length in 0..whole.trim_ascii_end().len() {
        assert!(Replay::load(&folder.clone().with("cut", &whole[..length]).join("cut")).is_err());
    }
}

/// Overwrites a few bytes, with ones that often leave the file parsable.
fn any_mutation() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    let byte =
        prop_oneof![6 => b'0'..=b'9', 2 => prop::sample::select(&b"-UDLR+e"[..]), 1 => any::<u8>()];
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..3)
}

fn mutate(path: &std::path::Path, mutation: &[(prop::sample::Index, u8)]) {
    let mut bytes = fs::read(path).unwrap();
    let digits: Vec<_> = (0..bytes.len())
        .filter(|&at| bytes[at].is_ascii_digit())
        .collect();
    for (place, byte) in mutation {
        bytes[*place.get(&digits)] = *byte;
    }
    fs::write(path, bytes).unwrap();
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_replay_is_refused_by_name_or_plays_soundly(mutation in any_mutation()) {
        let folder = Folder::new().with("run", fs::read(golden("classic.replay")).unwrap());
        mutate(&folder.join("run"), &mutation);
        match Replay::load(&folder.join("run")) {
            Ok(replay) => {
                let mut game = Simulation::of_replay(&replay);
                game.finish();
                crate::properties::check_invariants(game.world_mut());
            }
            Err(error) => {
                let path = folder.join("run").display().to_string();
                prop_assert!(error.to_string().starts_with(&path));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_game_plays_with_every_stored_file_mutated(mutation in any_mutation()) {
        let folder = stored_by_version_1();
        let save = files_in(folder.join("saved")).remove(0);
        for path in [folder.join("scores.json"), folder.join("settings.toml"), save] {
            mutate(&path, &mutation);
        }
        let mut player = Player::open(&folder, Launch::Menu);
        player.press(&[Enter, ArrowUp]);
        // A saved run whose rules have changed may crash as it is played again.
        if player.outcome().is_none() {
            player.quit_run();
        }
        prop_assert!(player.outcome().is_some());
    }
}
