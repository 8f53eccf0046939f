//! The widgets, the focus, and the short ways into and out of a run.

use bevy::prelude::{KeyCode::*, Vec2};
use bevy_egui::egui::accesskit::Role;
use snake::{
    Phase, Screen,
    game::{Mode, Rules},
};

use crate::{steering::under_way, support::*};

fn focused(player: &Player) -> &Widget {
    player.widgets().iter().find(|it| it.is_focused).unwrap()
}

#[test]
fn the_focus_moves_in_two_dimensions_and_widgets_say_what_they_are() {
    let mut player = Player::at_menu();
    player.frames(3);
    assert_eq!(
        (&*focused(&player).label, &*focused(&player).value),
        ("Play", "Arcade")
    );
    for (key, label) in [
        (ArrowDown, "Modes"),
        (ArrowRight, "Twists"),
        (ArrowDown, "Watch"),
        (ArrowLeft, "Records"),
        (ArrowUp, "Modes"),
    ] {
        player.press(&[key]);
        assert_eq!(
            (focused(&player).role, &*focused(&player).label),
            (Role::Button, label)
        );
    }
    player.choose(&["Settings"]);
    player.focus("Music volume");
    assert_eq!(
        (focused(&player).role, &*focused(&player).value),
        (Role::Slider, "50%")
    );
}

#[test]
fn shuffling_twists_picks_two_that_can_be_played() {
    let mut player = Player::at_menu();
    player.choose(&["Twists", "Shuffle", "Play"]);
    assert_eq!(player.phase(), Some(Phase::Waiting));
    assert_eq!(player.app.world().resource::<Rules>().twists.len(), 2);
}

#[test]
fn r_restarts_at_once_and_escape_leaves_a_run_that_has_not_begun() {
    let mut player = under_way();
    player.tap_typing(KeyR, "r");
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
    player.play("RR");
    player.press(&[Space]);
    player.choose(&["Restart"]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
    player.press(&[Escape]);
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn help_warns_before_it_voids_a_record() {
    let mut player = under_way();
    player.tap_typing(KeyH, "h");
    assert!(player.sees("sets no record") && !player.sees("Assisted"));
    player.tap_typing(KeyH, "h");
    player.assert_sees("Assisted");
}

#[test]
fn the_mouse_steers_by_a_swipe_and_by_pointing() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.frames(3);
    let start = player.board().head();
    player.flick(Vec2::new(300.0, 300.0), Vec2::new(310.0, 400.0));
    player.steps(1);
    let below = player.board().head();
    assert!(below.x == start.x && below.y > start.y, "{below:?}");
    player.flick(Vec2::new(20.0, 250.0), Vec2::new(20.0, 250.0));
    player.steps(2);
    assert!(player.board().head().x < start.x);
}
