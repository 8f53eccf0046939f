//! The bar over the board, the prompts, and the result's chart.

use snake::{Phase, game::Mode};

use crate::support::*;

#[test]
fn the_points_come_when_the_mouth_arrives() {
    let rules = Mode::Relaxed.rules();
    let mut player = Player::playing(&rules, 7);
    player.play(&script_to_eat(&rules, 7, 1));
    player.frames(2);
    assert_eq!(player.board().snake.len(), 6);
    assert!(!player.texts().contains(&"6"), "{:?}", player.texts());
    let step = player.run().steps;
    player.wait_until(|player| player.texts().contains(&"6"));
    assert_eq!(player.run().steps, step);
}

#[test]
fn the_keys_are_in_view_before_the_first_step_and_while_paused_and_the_mouse_presses_them() {
    for size in [[1280.0, 720.0], [700.0, 1100.0]] {
        let mut player = Player::playing(&Mode::Classic.rules(), 7);
        player.resize(size[0], size[1]);
        player.click("F3");
        player.assert_sees("+12");
        player.click("→");
        player.steps(1);
        assert!(!player.sees("F3"));
        player.click("Space");
        player.wait_ms(200);
        assert_eq!(player.phase(), Some(Phase::Paused));
        player.assert_sees("F3");
    }
}

#[test]
fn leaving_a_replay_leads_back_to_the_result_and_records_nothing_twice() {
    let rules = Mode::Classic.rules();
    let mut player = Player::playing(&rules, 7);
    player.play(&script_to_eat(&rules, 7, 2));
    player.wait_for_result();
    let ended = player.board();
    player.choose(&["Replay", "Back"]);
    player.wait_for_result();
    assert_eq!(player.board(), ended);
    player.assert_sees("Your first score");
    assert_eq!(stored_scores(&player.close()).len(), 1);
}
