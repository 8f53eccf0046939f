//! What a match counts, the awards that it ends with, and how its seats are dressed.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::Launch;

use crate::{
    creature_pictures::sprites_near,
    screen_reader::{lines, start_listening},
    screens::check,
    sounds::heard,
    support::*,
};

/// A match of one round of Last snake, a step into that round.
fn against(rivals: usize) -> Player {
    let settings =
        format!("[party]\nrule = \"last-snake\"\nwins = 1\nstrength = \"easy\"\nrivals = {rivals}");
    let mut player = Player::open(&Folder::new().with("settings.toml", settings), Launch::Menu);
    player.set_frame_length(Duration::from_millis(50));
    player.choose(&["Party", "Start a match"]);
    player.steps(1);
    player
}

/// Closes the game, lets `change` work on the saved match, and continues it.
fn reopened(player: Player, change: impl FnOnce(&mut Value)) -> Player {
    let folder = player.close();
    let file = files_of_type(folder.join("saved"), "match").remove(0);
    let mut saved = read_json(&file);
    change(&mut saved);
    std::fs::write(&file, saved.to_string()).unwrap();
    let mut player = Player::open(&folder, Launch::Menu);
    player.set_frame_length(Duration::from_millis(50));
    player.choose(&["Party", "Continue the match"]);
    player
}

/// Plays on until the podium is showing. A round can be drawn.
fn reach_podium(player: &mut Player) {
    loop {
        player.wait_until(|it| it.sees("Skip to the end") || it.outcome().is_some());
        if player.outcome().is_none() {
            player.press(&[Enter]);
        }
        player.wait_until(|it| it.sees("wins the match") || it.sees("Next round"));
        if player.sees("wins the match") {
            return;
        }
        player.wait_for_result();
        player.choose(&["Next round"]);
    }
}

#[test]
fn what_a_seat_does_adds_up_over_the_rounds_of_a_saved_match() {
    let mut player = against(1);
    for round in 1..=2 {
        let snake = player.board().snake;
        let turn = if snake[0].x == snake[1].x {
            ArrowRight
        } else {
            ArrowDown
        };
        player.tap(&[turn]);
        player.steps(1);
        player.quit_run();
        player = reopened(player, |saved| {
            let exploits = &saved["seats"][0]["exploits"];
            assert_eq!(exploits["turns"], round);
            // A record is the best round's, and not the sum.
            assert_eq!(exploits["cells"], 2);
            // A file from before there were awards has no counts.
            saved["seats"][1]
                .as_object_mut()
                .unwrap()
                .remove("exploits");
        });
        player.steps(1);
    }
}

#[test]
fn six_snakes_each_get_an_award_of_their_own_after_the_podium() {
    let mut player = against(5);
    player.quit_run();
    let mut player = reopened(player, |saved| {
        saved["seats"][0]["exploits"] = json!({"hatched": 7});
        // The best at two things leaves one of them to whoever needs it.
        saved["seats"][1]["exploits"] = json!({"hatched": 2, "boss-hits": 9});
    });
    player.resize(640.0, 480.0);
    start_listening(&mut player);
    reach_podium(&mut player);
    player.wait_ms(1500);
    assert!(player.sees("Awards") && !player.sees("Rematch"));

    let sounds = heard(&mut player, |player| {
        player.press(&[Enter]);
        player.wait_ms(2200);
        player.press(&[Enter]);
    });
    let pinned = sounds.iter().filter(|it| it.contains("award"));
    assert_eq!(pinned.count(), 2, "the rest were skipped: {sounds:?}");
    player.assert_sees("Rematch");
    check(&mut player, "awards");

    let spoken = lines(&player);
    assert!(
        spoken.contains(&"P1. Mother hen: 7 friends hatched"),
        "{spoken:?}"
    );
    player.assert_sees("9 hits on bosses");
    let awards = spoken
        .iter()
        .filter_map(|line| line.split_once(". ")?.1.split_once(':'));
    let mut titles = Vec::from_iter(awards.map(|(title, _)| title));
    assert_eq!(titles.len(), 6, "{spoken:?}");
    titles.retain(|&title| title != "Good sport");
    titles.sort_unstable();
    assert!(
        titles.windows(2).all(|pair| pair[0] != pair[1]),
        "{titles:?}"
    );

    player.choose(&["Standings"]);
    assert!(player.sees("wins the match") && !player.sees("Mother hen"));
    player.choose(&["Awards"]);
    player.assert_sees("Mother hen");
    player.choose(&["Rematch"]);
    player.steps(1);
    player.quit_run();
    reopened(player, |saved| {
        assert!(saved["seats"][0]["exploits"]["hatched"].is_null());
    });
}

#[test]
fn a_person_wears_their_seats_hat_and_a_rival_its_own_head_in_the_round_and_its_replay() {
    let mut player = reopened(against(1), |saved| {
        saved["seats"][0]["hat"] = "wizard".into();
        saved["seats"][1]["hat"] = "crown".into();
    });
    let assert_dressed = |player: &mut Player| {
        player.frames(2);
        let board = player.board();
        assert!(sprites_near(player, board.head(), 1.5).contains(&"hat wizard".into()));
        assert!(sprites_near(player, board.others[0][0], 1.5).contains(&"Decal".into()));
        assert!(!player.has_entity("hat crown"));
    };
    assert_dressed(&mut player);
    player.quit_run();
    player.choose(&["Replay"]);
    assert_dressed(&mut player);
}
