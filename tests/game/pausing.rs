//! Pausing, the question, and the result.

use bevy::{
    prelude::{KeyCode::*, Messages},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use snake::{
    Phase, Screen,
    game::{Mode, Outcome},
};

use crate::{
    steering::{next_heads, under_way},
    support::*,
};

#[test]
fn pausing_stops_the_snake_and_forgets_every_turn() {
    let mut player = under_way();
    player.tap(&[ArrowDown, Space]);
    player.press(&[ArrowUp]);
    player.wait_ms(3000);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 1)
    );
    player.press(&[KeyP]);
    assert_eq!(next_heads(&mut player), [[17, 4], [18, 4]]);
}

#[test]
fn resuming_counts_down_and_queues_turns_meanwhile() {
    let mut player = under_way();
    player.press(&[Space]);
    player.tap(&[Space, ArrowDown, ArrowLeft]);
    for number in ["3", "2", "1"] {
        player.wait_until(|player| player.texts().contains(&number));
        assert_eq!(
            (player.phase(), player.run().steps),
            (Some(Phase::Countdown), 1)
        );
    }
    assert_eq!(next_heads(&mut player), [[16, 5], [15, 5]]);
}

#[test]
fn resuming_before_the_first_step_waits_again() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.press(&[Space, Space]);
    player.wait_ms(3000);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
    player.press(&[Space]);
    player.tap(&[Space, ArrowUp]);
    assert_eq!(next_heads(&mut player), [[15, 3]]);
}

#[test]
fn losing_focus_pauses_and_getting_it_back_does_not_resume() {
    let mut player = under_way();
    player.set_focus(false);
    player.set_focus(true);
    player.wait_ms(2000);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 1)
    );
}

#[test]
fn focus_lost_in_the_menu_does_not_pause_a_later_run() {
    let mut player = Player::at_menu();
    player.set_focus(false);
    player.set_focus(true);
    player.press(&[Enter, ArrowDown]);
    assert_eq!(player.phase(), Some(Phase::Moving));
}

#[test]
fn escape_asks_before_ending_the_run() {
    let mut player = under_way();
    player.press(&[Escape]);
    player.wait_ms(2000);
    player.assert_sees("End this run?");
    player.press(&[KeyN]);
    assert_eq!(next_heads(&mut player), [[17, 4]]);
    player.quit_run();
    assert_eq!(player.outcome(), Some(Outcome::Quit));
    player.assert_sees("You ended the run");
}

#[test]
fn escape_and_enter_go_on_with_the_run() {
    let mut player = under_way();
    player.press(&[Escape, Enter]);
    assert_eq!(next_heads(&mut player), [[17, 4]]);
}

#[test]
fn keys_still_arriving_at_a_crash_leave_the_result_on_screen() {
    let mut player = under_way();
    player.wait_until(|player| player.outcome().is_some());
    for key in [Space, Escape, ArrowDown].repeat(5) {
        player.tap(&[key]);
    }
    player.wait_ms(1000);
    assert_eq!(player.phase(), Some(Phase::Ended));
    player.assert_sees("You hit the wall");
    assert_eq!(player.board().snake.len(), 5);
    player.press(&[KeyN]);
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn the_result_names_a_bite_and_a_win() {
    let mut player = under_way();
    player.play("DLU");
    player.wait_for_result();
    player.assert_sees("You bit yourself");

    let mut rules = small_board(4, 4, 1);
    rules.foods = 15;
    let mut player = Player::playing(&rules, 1);
    player.play("RDLLLUUURRRDLLD");
    player.wait_for_result();
    player.assert_sees("You filled the board!");
}

#[test]
fn a_paused_game_stops_drawing_even_with_a_gamepad_and_a_moving_one_does_not() {
    let mode = |player: &Player| player.app.world().resource::<WinitSettings>().focused_mode;
    let mut player = under_way();
    player.plug_in();
    player.steps(4);
    assert!(matches!(mode(&player), UpdateMode::Reactive { wait, .. } if wait.as_millis() <= 17));
    player.press(&[Space]);
    player.wait_ms(1000);
    assert!(matches!(mode(&player), UpdateMode::Reactive { wait, .. } if wait.as_secs() >= 10));
    assert!(
        player
            .app
            .world()
            .resource::<Messages<RequestRedraw>>()
            .is_empty()
    );
}
