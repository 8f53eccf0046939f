//! The overlay, and stepping only on a key.

use bevy::prelude::KeyCode::*;
use snake::game::{Cell, Mode};

use crate::support::*;

#[test]
fn the_overlay_counts_the_entities_and_shows_the_snakes_components() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    assert!(!player.sees("× Segment"));
    player.press(&[F9]);
    player.assert_sees("1 × Food\n5 × Segment\n108 × Wall");
    player.assert_sees("Heading(Right)");
}

#[test]
fn the_clock_waits_for_each_key() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.press(&[F10]);
    for (steps, key) in (1..).zip([ArrowRight, ArrowRight, ArrowDown]) {
        player.press(&[key]);
        player.frames(1);
        assert_eq!(
            player.run().steps,
            steps,
            "the step follows its key at once"
        );
        player.wait_ms(1000);
        assert_eq!(player.run().steps, steps);
    }
    assert_eq!(player.board().head(), Cell::new(17, 5));

    // The time spent waiting is not made up afterwards.
    player.press(&[F10]);
    player.wait_ms(300);
    assert_eq!(player.run().steps, 5);
}
