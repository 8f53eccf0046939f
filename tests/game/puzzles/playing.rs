//! Playing a puzzle in the window.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{GamepadButton as Button, KeyCode::*},
};
use snake::{
    Launch, Phase,
    game::{Cell, Outcome},
};

use super::{DEAD_END, IMPOSSIBLE, huge};
use crate::{levels::level, sounds::heard, support::*};

/// There is room to go round and round, and a beetle walks about meanwhile.
const FIELD: &str = "pace: turns\nlength: 3\n\n############\n#>.........#\n#..........#\n\
    ##########.#\n#.b.....*..#\n############";

fn playing_in(folder: &Folder, text: &str) -> Player {
    let mut player = Player::playing_in(folder, &level(text).rules(1).unwrap(), 0);
    player.frames(2);
    player
}

fn playing(text: &str) -> Player {
    playing_in(&Folder::new(), text)
}

fn wait_to_see(player: &mut Player, text: &str) {
    player.wait_until(|player| player.sees(text));
}

fn is_spoken(player: &Player, text: &str) -> bool {
    let mut announcements = player.nodes().iter().filter(|node| node.live().is_some());
    announcements.any(|node| node.value().is_some_and(|it| it.contains(text)))
}

#[test]
fn each_press_is_one_move_at_once_and_the_result_gives_the_fewest() {
    let mut player = playing(DEAD_END);
    wait_to_see(&mut player, "Fewest: 6");
    player.tap(&[ArrowRight]);
    assert_eq!(player.run().steps, 1);
    player.wait_ms(2000);
    player.assert_sees("1 move");

    // All of these come within one frame, and the reversal and the wall are refused.
    player.tap(&[
        ArrowRight, ArrowLeft, ArrowUp, ArrowRight, ArrowRight, ArrowDown, ArrowDown,
    ]);
    player.frames(4);
    assert_eq!(
        (player.outcome(), player.run().steps),
        (Some(Outcome::Won), 6)
    );
    player.wait_for_result();
    wait_to_see(&mut player, "The fewest possible!");
    player.assert_sees("6 moves");

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Records"]);
    for _tab in ["Bests", "Latest runs", "Top ten"] {
        player.assert_sees("6 moves");
        player.press(&[ArrowRight]);
    }
}

#[test]
fn a_refused_move_bumps_and_a_held_key_moves_at_the_snakes_pace() {
    let mut player = playing(FIELD);
    let sounds = heard(&mut player, |player| player.press(&[ArrowUp]));
    assert!(
        matches!(&sounds[..], [only] if only.contains("bump")),
        "{sounds:?}"
    );
    player.tap(&[ArrowRight]);
    for _ in 0..25 {
        player.send_key(ArrowRight, Key::ArrowRight, true);
        player.frames(1);
    }
    let steps = player.run().steps;
    assert!((3..=6).contains(&steps), "{steps}");
    player.wait_ms(1000);
    assert_eq!(player.run().steps, steps);
}

#[test]
fn undo_and_redo_bring_back_each_board_however_long_the_run() {
    let mut player = playing(FIELD);
    let mut boards = vec![player.board()];
    for key in [ArrowRight, ArrowDown, ArrowLeft, ArrowUp].repeat(26) {
        player.tap(&[key]);
        boards.push(player.board());
    }
    assert_eq!(player.run().steps, 104);
    for board in boards[..104].iter().rev() {
        player.tap(&[Backspace]);
        assert_eq!(player.board(), *board);
    }
    for _ in 0..102 {
        player.send_key(KeyY, Key::Character("y".into()), false);
    }
    player.frames(102);
    assert_eq!(player.board(), boards[102]);
}

#[test]
fn the_pause_menu_lists_the_undo_keys_and_the_replay_counts_moves() {
    let mut player = playing(DEAD_END);
    player.press(&[ArrowRight, Space]);
    player.assert_sees("Backspace");
    player.assert_sees("Redo a move");
    player.press(&[Space]);
    player.play("RRRDD");
    player.wait_for_result();
    player.choose(&["Replay"]);
    wait_to_see(&mut player, "2 moves");
    assert_eq!(player.run().steps, 2);
}

#[test]
fn a_restart_can_be_undone_and_only_the_moves_that_stand_are_kept() {
    let folder = Folder::new();
    let mut player = playing_in(&folder, DEAD_END);
    player.press(&[ArrowDown, Backspace, ArrowRight, ArrowRight]);
    let before = player.board();
    player.tap_typing(KeyR, "r");
    assert_eq!(player.run().steps, 0);
    player.press(&[Backspace]);
    assert_eq!(player.board(), before);
    player.close();
    assert!(stored_scores(&folder).is_empty());

    let mut player = playing_in(&folder, DEAD_END);
    player.press(&[Enter]);
    player.choose(&["Resume"]);
    assert_eq!(
        (player.phase(), player.board()),
        (Some(Phase::Moving), before)
    );
    player.press(&[Backspace]);
    player.play("RRDRD");
    player.wait_for_result();
    player.close();
    let replay = read_json(&files_of_type(folder.join("replays"), "replay")[0]);
    assert_eq!(replay["moves"][0], "R3DRD");
}

#[test]
fn a_puzzle_that_is_undone_to_its_start_leaves_no_save() {
    let folder = Folder::new();
    let mut player = playing_in(&folder, DEAD_END);
    player.press(&[ArrowRight]);
    player.wait_until(|_| !files_of_type(folder.join("saved"), "json").is_empty());
    player.press(&[Backspace]);
    player.close();
    assert!(files_of_type(folder.join("saved"), "json").is_empty());
}

#[test]
fn a_hint_says_how_far_to_undo_and_then_the_next_move() {
    let mut player = playing(DEAD_END);
    let pad = player.plug_in();
    player.push(pad, &[Button::DPadDown, Button::DPadDown]);
    player.assert_sees("No move is left");
    assert!(is_spoken(&player, "No move is left. Length") && is_spoken(&player, "2 moves"));
    // The first press only warns that help sets no record.
    player.push(pad, &[Button::West, Button::West]);
    wait_to_see(&mut player, "Undo 2 moves");
    player.push(
        pad,
        &[Button::LeftTrigger2, Button::LeftTrigger2, Button::West],
    );
    wait_to_see(&mut player, "Next move: Right");
    player.push(pad, &[Button::DPadRight]);
    assert!(!player.sees("Next move"));
}

#[test]
fn the_autopilot_finishes_a_puzzle_or_gives_the_snake_back() {
    let mut player = playing(FIELD.replace('b', ".").as_str());
    player.play("RD");
    player.tap_typing(KeyT, "t");
    player.tap_typing(KeyT, "t");
    player.wait_for_result();
    assert_eq!(
        (player.outcome(), player.run().steps),
        (Some(Outcome::Won), 14)
    );

    let rules = level(IMPOSSIBLE).rules(1).unwrap();
    let mut player = Player::open(&Folder::new(), Launch::Watch(rules.into()));
    wait_to_see(&mut player, "This puzzle has no solution.");
    assert_eq!(player.run().steps, 0);
}

#[test]
fn neither_a_frame_nor_the_exit_waits_for_the_solver() {
    let mut player = playing(&huge());
    player.press(&[ArrowRight]);
    player.tap_typing(KeyH, "h");
    player.tap_typing(KeyH, "h");
    player.frames(2);
    player.assert_sees("Thinking…");
    player.press(&[ArrowDown]);
    assert_eq!(player.run().steps, 2);
    assert!(!player.sees("Fewest") && !player.sees("Thinking…"));
    player.close();
}

#[test]
fn two_switches_choose_each_move_and_undo_it_in_the_pause_menu() {
    let folder = Folder::new().with("settings.toml", "[assists]\nsteering = 'two-buttons'");
    let mut player = playing_in(&folder, DEAD_END);
    player.press(&[ArrowLeft, ArrowLeft, ArrowRight]);
    player.wait_ms(1000);
    assert_eq!(player.board().head(), Cell::new(1, 2));
    player.move_key(ArrowLeft, Key::ArrowLeft, ButtonState::Pressed, false);
    player.wait_until(|player| player.phase() == Some(Phase::Paused));
    player.move_key(ArrowLeft, Key::ArrowLeft, ButtonState::Released, false);
    player.frames(3);
    player.press(&[ArrowLeft, ArrowRight]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 0)
    );
}

#[test]
fn older_settings_keep_the_keys_that_undo_and_redo_would_have() {
    let settings =
        "[keys]\npause = ['Backspace']\nhint = ['KeyY']\n[buttons]\nfaster = ['RightTrigger2']";
    let mut player = playing_in(&Folder::new().with("settings.toml", settings), DEAD_END);
    player.press(&[ArrowRight]);
    assert!(!player.sees("settings.toml"), "{:?}", player.texts());
    player.press(&[Backspace]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 1)
    );
}
