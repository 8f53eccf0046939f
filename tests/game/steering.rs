//! The keyboard in play: no key is dropped, and none does what was not meant.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::KeyCode::*};
use snake::{
    Phase,
    game::{Cell, Edges, Mode, Outcome},
};

use crate::support::*;

/// Classic, one step into the run: the head is on (16, 4), heading right.
pub fn under_way() -> Player {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("R");
    player
}

pub fn next_heads<const N: usize>(player: &mut Player) -> [[i32; 2]; N] {
    std::array::from_fn(|_| {
        player.steps(1);
        player.board().head().into()
    })
}

#[test]
fn two_taps_inside_one_step_make_a_tight_u_turn() {
    let mut player = under_way();
    player.tap(&[ArrowUp, ArrowLeft]);
    assert_eq!(next_heads(&mut player), [[16, 3], [15, 3], [14, 3]]);
}

#[test]
fn a_reversal_or_a_repeat_does_nothing_and_takes_no_place_in_the_queue() {
    let mut player = under_way();
    player.tap(&[
        ArrowLeft, ArrowRight, ArrowDown, ArrowDown, ArrowUp, ArrowRight,
    ]);
    assert_eq!(next_heads(&mut player), [[16, 5], [17, 5], [18, 5]]);
}

#[test]
fn ten_mashed_keys_make_three_turns() {
    let mut player = under_way();
    player.tap(&[ArrowDown, ArrowRight].repeat(5));
    assert_eq!(
        next_heads(&mut player),
        [[16, 5], [17, 5], [17, 6], [17, 7], [17, 8]]
    );
}

#[test]
fn auto_repeat_does_not_steer() {
    let mut player = under_way();
    player.send_key(ArrowDown, Key::ArrowDown, true);
    assert_eq!(next_heads(&mut player), [[17, 4]]);
}

#[test]
fn a_run_waits_for_a_key_that_is_not_a_reversal() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.tap(&[ArrowLeft]);
    player.wait_ms(2000);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
    player.tap(&[ArrowDown]);
    assert_eq!(
        player.board().head(),
        Cell::new(15, 5),
        "the key counts in its own frame"
    );
}

#[test]
fn keys_in_the_same_frame_as_play_reach_the_snake() {
    let folder = Folder::new().with("settings.toml", "mode = 'classic'");
    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Quick play"]);
    player.tap(&[Enter, ArrowDown, ArrowLeft]);
    player.wait_until(|player| player.phase() == Some(Phase::Moving));
    assert_eq!(player.board().head(), Cell::new(15, 5));
    assert_eq!(next_heads(&mut player), [[14, 5]]);
}

#[test]
fn the_keys_in_the_wasd_position_steer_on_any_layout() {
    for (layout, [w, a, s, d]) in [
        ("AZERTY", ["z", "q", "s", "d"]),
        ("Cyrillic", ["ц", "ф", "ы", "в"]),
        ("Caps Lock", ["W", "A", "S", "D"]),
        ("Bépo", ["é", "a", "u", "p"]),
    ] {
        let mut player = under_way();
        for (key, character, head) in [
            (KeyS, s, [16, 5]),
            (KeyD, d, [17, 5]),
            (KeyW, w, [17, 4]),
            (KeyW, w, [17, 3]),
            (KeyA, a, [16, 3]),
        ] {
            player.tap_typing(key, character);
            assert_eq!(next_heads(&mut player), [head], "{layout}");
        }
    }
}

#[test]
fn letter_keys_go_by_character_or_by_position_on_a_non_latin_layout() {
    let mut player = under_way();
    player.tap_typing(KeyP, "l");
    assert_eq!(
        player.phase(),
        Some(Phase::Moving),
        "Dvorak has L where QWERTY has P"
    );
    player.tap_typing(KeyP, "з");
    assert_eq!(player.phase(), Some(Phase::Paused));
    player.press(&[Escape]);
    player.tap_typing(KeyY, "z");
    assert_eq!(
        player.phase(),
        Some(Phase::AskingToEnd),
        "QWERTZ has Z where QWERTY has Y"
    );
    player.tap_typing(KeyZ, "Y");
    assert_eq!(player.outcome(), Some(Outcome::Quit));
}

#[test]
fn speed_keys_work_while_waiting_and_moving_but_not_while_paused() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.press(&[F3, F3, F4]);
    assert_eq!(player.board().step_ms, 170);
    player.assert_sees("+12");
    player.play("D");
    player.tap_typing(Digit0, "=");
    assert_eq!(player.board().step_ms, 140);
    player.press(&[Space, F3, Minus]);
    assert_eq!(player.board().step_ms, 140);
}

#[test]
fn play_again_keeps_the_notch() {
    let mut player = under_way();
    player.tap(&[F3, F3]);
    player.wait_for_result();
    player.press(&[KeyY]);
    assert_eq!(
        (player.phase(), player.board().step_ms),
        (Some(Phase::Waiting), 140)
    );
}

#[test]
fn a_stalled_frame_plays_one_step_and_leaves_time_to_see_it() {
    let mut player = under_way();
    player.tap(&[F3; 5]);
    player.steps(1);
    player.set_frame_length(Duration::from_secs(2));
    player.frames(1);
    player.set_frame_length(Duration::from_millis(20));
    player.frames(2);
    assert_eq!(player.run().steps, 3);
}

#[test]
fn steps_keep_the_modes_rate_at_any_frame_rate() {
    let mut rules = small_board(200, 9, 3);
    (rules.edges, rules.pace) = (Edges::Wrap, Mode::Wrap.rules().pace);
    for frames_per_second in [30, 60, 144] {
        let mut player = Player::playing(&rules, 1);
        player.set_frame_length(Duration::from_secs(1) / frames_per_second);
        player.play("+++R");
        player.wait_ms(4510);
        assert_eq!(
            player.run().steps,
            101,
            "at {frames_per_second} frames a second"
        );
    }
}
