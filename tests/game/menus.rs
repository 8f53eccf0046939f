//! The widgets, the focus, and the short ways into and out of a run.

use bevy::prelude::{KeyCode::*, Vec2};
use bevy_egui::egui::accesskit::Role;
use snake::{
    Phase, Screen,
    game::{Mode, Rules, Twist},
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
        ("Play", "Journey 1 · Courtyard")
    );
    for (key, label) in [
        (ArrowDown, "Journey"),
        (ArrowRight, "Expedition"),
        (ArrowUp, "Play"),
        (ArrowUp, "Wardrobe"),
        (ArrowRight, "Records"),
    ] {
        player.press(&[key]);
        assert_eq!(
            (focused(&player).role, &*focused(&player).label),
            (Role::Button, label)
        );
        player.assert_sees(label);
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
    player.choose(&["Quick play", "Twists", "Shuffle", "Play"]);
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
    assert!(player.sees("sets no record") && !player.sees("Helped"));
    player.tap_typing(KeyH, "h");
    player.assert_sees("Helped");
}

#[test]
fn someone_who_has_taken_help_is_warned_only_in_a_run_that_is_under_way() {
    let mut player = under_way();
    player.press(&[KeyH, KeyH, KeyR]);
    player.play("R");
    player.press(&[KeyH]);
    assert!(player.sees("sets no record") && !player.sees("Helped"));
    player.press(&[KeyR, KeyH]);
    player.assert_sees("Helped");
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

#[test]
fn shuffling_modes_starts_one_of_them_and_not_always_the_same() {
    let mut player = Player::at_menu();
    let mut sizes = std::collections::BTreeSet::new();
    for _ in 0..12 {
        player.choose(&["Quick play", "Shuffle"]);
        assert_eq!(player.phase(), Some(Phase::Waiting));
        sizes.insert(player.app.world().resource::<Rules>().size.to_string());
        player.press(&[Escape]);
    }
    assert!(sizes.len() > 1);
}

#[test]
fn a_size_slider_moves_one_notch_from_a_size_that_it_does_not_list() {
    let folder = Folder::new().with("settings.toml", "[custom]\nwidth = 41");
    let mut player = Player::open(&folder, snake::Launch::Menu);
    player.choose(&["Quick play", "Custom game"]);
    player.focus("Width");
    player.press(&[ArrowRight]);
    assert_eq!(focused(&player).value, "48");
}

#[test]
fn a_player_who_had_given_r_to_another_action_keeps_it() {
    let folder = Folder::new().with("settings.toml", "[keys]\npause = [\"r\"]");
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 7);
    player.play("RR");
    player.tap_typing(KeyR, "r");
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 2)
    );
    assert!(!player.sees("ignored"));
}

#[test]
fn the_picker_mixes_twists_and_refuses_a_clash_with_its_reason() {
    let mut player = Player::at_menu();
    player.choose(&["Quick play", "Twists", "Portal", "Flip"]);
    player.assert_sees("Not with Portal: the head would arrive");
    player.choose(&["Fog", "Play"]);
    assert_eq!(
        player.app.world().resource::<Rules>().twists,
        [Twist::Portal, Twist::Fog].into()
    );
    player.press(&[Space]);
    player.assert_sees("Food comes in pairs");
}

/// Whether the key is drawn inside the widget with this label.
#[test]
fn the_key_that_chooses_is_shown_only_where_it_would_act() {
    let mut player = Player::at_menu();
    player.assert_sees("Enter");
    player.focus("Journey");
    assert!(!player.sees("Enter"));

    player.press(&[Enter]);
    player.focus("Play");
    player.assert_sees("Enter");
    player.focus("Back");
    assert!(!player.sees("Enter"));
}

#[test]
fn a_gamepads_result_shows_south_only_while_it_would_play_again() {
    use bevy::prelude::GamepadButton::{DPadDown, DPadRight};
    let mut player = Player::playing(&snake::game::Mode::Classic.rules(), 7);
    let pad = player.plug_in();
    player.push(pad, &[DPadRight]);
    player.wait_for_result();
    assert!(player.texts().contains(&"A"));
    player.push(pad, &[DPadDown]);
    assert!(!player.texts().contains(&"A"));
}
