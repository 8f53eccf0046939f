//! Every game keeps its own unfinished run, and starting one never ends another.

use bevy::prelude::{GamepadButton, KeyCode::*};
use snake::{Launch, Phase, game::Mode};

use crate::{
    party::{at_last_snake_lobby, at_lobby},
    scores::feast,
    support::*,
};

/// Takes a step on the board that is waiting, and leaves for the title.
fn step_and_leave(player: &mut Player) -> BoardState {
    player.play("R");
    player.press(&[Space]);
    let left = player.board();
    player.choose(&["Save and leave"]);
    player.press(&[Escape, Escape]);
    left
}

fn value_of<'a>(player: &'a Player, label: &str) -> &'a str {
    let widget = player.widgets().iter().find(|it| it.label == label);
    &widget.unwrap().value
}

#[test]
fn each_game_is_continued_where_it_was_started() {
    let games: [(&[&str], &[&str]); 7] = [
        (&["Expedition", "Set out"], &["Expedition", "Continue"]),
        (&["Daily", "Play"], &["Daily", "Continue"]),
        (&["Journey", "Play"], &["Journey", "Continue"]),
        (&["Quick play", "Classic"], &["Quick play", "Classic"]),
        (&["Quick play", "Garden"], &["Quick play", "Garden"]),
        (
            &["Quick play", "Twists", "Play"],
            &["Quick play", "Twists", "Continue"],
        ),
        (
            &["Quick play", "My levels", "Play"],
            &["Quick play", "My levels", "Continue"],
        ),
    ];
    let level = "name: Yard\n\n>.......\n........\n........\n........";
    let folder = Folder::new().with("levels/yard.txt", level);
    let mut player = Player::open(&folder, Launch::Menu);
    let left = games.map(|(start, _)| {
        player.choose(start);
        step_and_leave(&mut player)
    });
    assert_eq!(stored_scores(&player.close()).len(), 0);

    let mut player = Player::open(&folder, Launch::Menu);
    for tile in ["Expedition", "Daily", "Journey", "Quick play"] {
        assert!(value_of(&player, tile).contains("Continue"), "{tile}");
    }
    assert!(!value_of(&player, "Party").contains("Continue"));
    for ((_, resume), left) in games.into_iter().zip(left) {
        player.choose(resume);
        assert_eq!(
            (player.phase(), player.board()),
            (Some(Phase::Paused), left)
        );
        player.choose(&["Save and leave"]);
        player.press(&[Escape, Escape]);
    }
}

#[test]
fn restart_files_its_own_run_and_no_other() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("RD");
    let mut player = Player::playing_in(&player.close(), &feast(), 1);
    player.play("RRR");
    player.tap_typing(KeyR, "r");
    let folder = player.close();
    let filed = stored_scores(&folder);
    assert_eq!(filed.len(), 1);
    assert_eq!(
        (&filed[0]["outcome"], &filed[0]["score"]),
        (&"quit".into(), &30.into())
    );
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Quick play", "Classic"]);
    assert_eq!(player.run().steps, 2);
}

#[test]
fn a_board_that_no_menu_started_offers_its_games_saved_run() {
    let mut player = Player::playing(&feast(), 1);
    player.play("RRR");
    let mut player = Player::playing_in(&player.close(), &feast(), 2);
    player.assert_sees("Continue");
    player.press(&[Enter]);
    assert_eq!(
        (player.phase(), player.board().score.points),
        (Some(Phase::Paused), 30)
    );
}

#[test]
fn runs_that_have_no_tile_are_listed_in_the_records() {
    let folder = Folder::new();
    for steps in ["RRR", "R"] {
        let mut player = Player::playing_in(&folder, &feast(), 1);
        player.play(steps);
        player.close();
    }
    assert_eq!(stored_scores(&folder).len(), 0);
    // The run that was played last is listed first.
    for points in [30, 10] {
        let mut player = Player::open(&folder, Launch::Menu);
        player.choose(&["Records"]);
        player.press(&[ArrowRight; 5]);
        player.choose_row(2);
        assert_eq!(
            (player.phase(), player.board().score.points),
            (Some(Phase::Paused), points)
        );
        player.close();
    }
}

#[test]
fn a_local_match_outlasts_closing_with_its_round_and_its_seats() {
    let mut player = at_last_snake_lobby();
    player.focus("Start a match");
    let pad = player.plug_in();
    player.push(pad, &[GamepadButton::South]);
    player.press(&[Enter]);
    player.steps(1);
    player.quit_run();
    player.choose(&["Next round"]);
    player.steps(2);
    player.press(&[Space]);
    let left = player.board();

    let mut player = Player::open(&player.close(), Launch::Menu);
    assert!(value_of(&player, "Party").contains("Continue"));
    player.choose(&["Party", "Continue the match"]);
    assert_eq!(
        (player.phase(), player.board()),
        (Some(Phase::Paused), left)
    );
    player.assert_sees("Round 2");
    player.assert_sees("P2 is unplugged");
    let pad = player.plug_in();
    player.push(pad, &[GamepadButton::North]);
    assert!(!player.sees("unplugged"));

    // The round is one run, whose replay must hold the steps from before the game was closed.
    player.press(&[Space]);
    player.wait_for_result();
    let folder = player.close();
    let replays = files_of_type(folder.join("replays"), "replay");
    assert_eq!(replays.len(), 2);
    for replay in replays {
        let mut verify = command(&folder, "replay --verify");
        verify.arg(replay);
        assert_eq!(run(verify).lines().len(), 1);
    }
}

#[test]
fn a_match_that_has_been_won_is_not_offered_again() {
    let folder = Folder::new().with("settings.toml", "[party]\nrule = 'last-snake'\nwins = 1");
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Party", "Start a match"]);
    // A round can be drawn.
    while !player.sees("wins the match") {
        player.press(&[KeyY]);
        player.wait_until(|it| it.sees("Skip to the end") || it.outcome().is_some());
        player.press(&[Enter]);
        player.wait_for_result();
    }
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Party"]);
    player.assert_sees("Start a match");
    assert!(!player.sees("Continue the match"));
}

#[test]
fn a_damaged_match_is_set_aside() {
    let mut player = at_lobby();
    player.press(&[Enter]);
    player.steps(1);
    let folder = player.close();
    let file = files_of_type(folder.join("saved"), "match").remove(0);
    let mut saved = read_json(&file);
    saved["seats"].as_array_mut().unwrap().pop();
    std::fs::write(&file, saved.to_string()).unwrap();

    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Party"]);
    assert!(!player.sees("Continue the match"));
    assert!(file.with_added_extension("damaged-1").exists());
}
