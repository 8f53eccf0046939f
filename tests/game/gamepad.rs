//! The d-pad, the stick, and plugging in and out.

use bevy::{
    input::gamepad::GamepadRumbleRequest,
    prelude::{GamepadButton::*, *},
};
use snake::{Launch, Phase, game::Mode};

use crate::{
    steering::{next_heads, under_way},
    support::*,
};

#[test]
fn a_gamepad_plugged_in_mid_run_steers_and_changes_speed() {
    let mut player = under_way();
    let pad = player.plug_in();
    player.push(pad, &[DPadDown, DPadLeft]);
    assert_eq!(next_heads(&mut player), [[16, 5], [15, 5]]);
    player.push(pad, &[RightTrigger, RightTrigger, LeftTrigger]);
    assert_eq!(player.board().step_ms, 170);
    player.push(pad, &[Start]);
    player.assert_sees("Start");
}

#[test]
fn a_worn_stick_at_rest_does_not_steer() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    let pad = player.plug_in();
    for (x, y) in [(0.25, 0.0), (0.0, -0.25), (0.25, 0.28), (0.1, 0.3)] {
        player.lean(pad, x, y);
    }
    assert_eq!(player.phase(), Some(Phase::Waiting));
    player.lean(pad, 0.25, -0.9);
    assert_eq!(player.board().head(), [15, 5].into());
}

#[test]
fn a_stick_held_near_a_diagonal_does_not_flutter() {
    let mut player = under_way();
    let pad = player.plug_in();
    for (x, y) in [(0.66, -0.74), (0.76, -0.64)].repeat(2) {
        player.lean(pad, x, y);
    }
    assert_eq!(next_heads(&mut player), [[16, 5], [16, 6], [16, 7]]);
    player.lean(pad, 0.95, -0.3);
    assert_eq!(next_heads(&mut player), [[17, 7]]);
}

#[test]
fn the_dead_zone_is_a_setting() {
    let mut player = Player::playing_in(
        &Folder::new().with("settings.toml", "dead_zone = 70"),
        &Mode::Classic.rules(),
        7,
    );
    let pad = player.plug_in();
    player.lean(pad, 0.0, -0.7);
    assert_eq!(player.phase(), Some(Phase::Waiting));
    player.lean(pad, 0.0, -1.0);
    assert_eq!(player.phase(), Some(Phase::Moving));
}

#[test]
fn only_losing_the_gamepad_in_use_pauses() {
    let mut player = under_way();
    let (spare, in_use) = (player.plug_in(), player.plug_in());
    player.push(in_use, &[DPadDown]);
    player.unplug(spare);
    assert_eq!(player.phase(), Some(Phase::Moving));
    player.unplug(in_use);
    assert_eq!(player.phase(), Some(Phase::Paused));
}

#[test]
fn holding_the_d_pad_runs_down_a_menu_and_stops_at_its_end() {
    let mut player = Player::open(&Folder::new(), Launch::Menu);
    let pad = player.plug_in();
    player.set_button(pad, DPadDown, 1.0);
    player.wait_ms(2000);
    player.set_button(pad, DPadDown, 0.0);
    player.push(pad, &[South]);
    // The title's last line is the corner, where the Wardrobe is nearest.
    player.assert_sees("Hats");
}

#[test]
fn a_crash_rumbles_unless_that_is_turned_off() {
    for (settings, rumbles) in [("", 1), ("rumble = false", 0)] {
        let mut player = Player::playing_in(
            &Folder::new().with("settings.toml", settings),
            &Mode::Classic.rules(),
            7,
        );
        let pad = player.plug_in();
        player.push(pad, &[DPadUp]);
        player.wait_until(|player| player.phase() == Some(Phase::Ended));
        assert_eq!(
            player
                .app
                .world()
                .resource::<Messages<GamepadRumbleRequest>>()
                .len(),
            rumbles
        );
    }
}

#[test]
fn presses_meant_for_another_window_do_nothing() {
    let mut player = under_way();
    let pad = player.plug_in();
    player.set_focus(false);
    player.push(pad, &[Start]);
    assert_eq!(player.phase(), Some(Phase::Paused));

    // A sleeping game reads them only in the frame that brings the focus back.
    player.set_button(pad, South, 1.0);
    player.set_focus(true);
    player.wait_ms(1000);
    assert_eq!(player.phase(), Some(Phase::Paused));

    player.push(pad, &[Start]);
    assert_eq!(player.phase(), Some(Phase::Countdown));
}

#[test]
fn prompts_have_the_names_that_are_on_the_gamepad() {
    for (vendor, back) in [(0x045e, "B"), (0x057e, "A"), (0x054c, "○")] {
        let mut player = Player::at_menu();
        let pad = player.plug_in_from(Some(vendor));
        player.push(pad, &[DPadDown, South]);
        assert!(player.texts().contains(&back), "{:?}", player.texts());
    }
}
