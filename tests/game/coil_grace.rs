//! The clock waits a moment for a turn when a coil leaves the head facing a crash.

use bevy::prelude::KeyCode::ArrowLeft;

use crate::{levels::level, support::*};

/// The snake has just closed a loop round `inside`, and faces its own body. A step lasts 195 ms.
fn after_loop_round(inside: char) -> Player {
    let grid = format!(
        "###########\n#.........#\n#>........#\n#....{inside}....#\n#.........#\n#.........#\n#z.......*#\n###########"
    );
    let text = format!("goal: clear\nlength: 11\nstep: 195\n\n{grid}");
    let mut player = Player::playing(&level(&text).rules(1).unwrap(), 1);
    player.play("RRRRRDDLLU");
    player
}

#[test]
fn a_crash_waits_only_after_a_squeeze_and_not_for_long() {
    let mut player = after_loop_round('.');
    player.wait_ms(260);
    assert!(player.outcome().is_some());

    let mut player = after_loop_round('z');
    player.wait_ms(420);
    assert_eq!(player.outcome(), None);
    player.wait_ms(160);
    assert!(player.outcome().is_some());
}

#[test]
fn a_turn_ends_the_wait_at_once() {
    let mut player = after_loop_round('z');
    let steps = player.run().steps;
    player.wait_ms(280);
    assert_eq!(player.run().steps, steps);
    player.tap(&[ArrowLeft]);
    player.frames(2);
    assert_eq!(player.run().steps, steps + 1);
    assert_eq!(player.outcome(), None);
}
