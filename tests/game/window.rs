//! The window's size, its monitor and its clock, in the ways that a virtual display cannot stage.

use std::time::Duration;

use bevy::{
    prelude::{KeyCode::*, *},
    window::{Monitor, OnMonitor},
    winit::{UpdateMode, WinitSettings},
};
use snake::{Launch, Phase};

use crate::{steering::under_way, support::*};

fn plug_in_monitor(player: &mut Player, [width, height]: [u32; 2]) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_width: width,
        physical_height: height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    player.app.world_mut().spawn(monitor).id()
}

#[test]
fn losing_its_monitor_pauses_the_game_and_fits_the_window_to_the_one_that_is_left() {
    let mut player = under_way();
    plug_in_monitor(&mut player, [1024, 600]);
    let docked = plug_in_monitor(&mut player, [2560, 1440]);
    let world = player.app.world_mut();
    world.entity_mut(player.window).insert(OnMonitor(docked));
    player.frames(1);
    player.app.world_mut().despawn(docked);
    player.frames(3);
    assert_eq!(
        (player.phase(), player.app.should_exit()),
        (Some(Phase::Paused), None)
    );

    let fitted = player.window_mut().size();
    assert!(fitted.x <= 1024.0 && fitted.y < 600.0, "{fitted}");
    player.resize(fitted.x, fitted.y);
    assert!(
        !player.close().join("settings.toml").exists(),
        "that size is not the player's choice"
    );
}

#[test]
fn being_minimised_or_in_full_screen_does_not_change_the_saved_size() {
    let mut player = Player::at_menu();
    player.resize(900.0, 700.0);
    player.press(&[F11]);
    player.resize(1920.0, 1080.0);
    player.press(&[F11]);
    assert_eq!(player.window_mut().size(), Vec2::new(900.0, 700.0));
    player.resize(0.0, 0.0);
    let mut player = Player::open(&player.close(), Launch::Menu);
    assert_eq!(player.window_mut().size(), Vec2::new(900.0, 700.0));
}

/// A covered window on macOS is not held back by the display, and would draw as fast as it could.
#[test]
fn a_timer_keeps_frames_to_the_rate_of_the_display() {
    let wait = |player: &mut Player| {
        player.frames(1);
        match player
            .app
            .world()
            .resource::<WinitSettings>()
            .unfocused_mode
        {
            UpdateMode::Reactive {
                wait,
                react_to_device_events: false,
                react_to_user_events: false,
                react_to_window_events: false,
            } => wait.as_micros(),
            other => panic!("nothing limits {other:?}"),
        }
    };
    let mut player = under_way();
    assert_eq!(wait(&mut player), 16_666);
    let monitor = plug_in_monitor(&mut player, [2560, 1440]);
    for (millihertz, microseconds) in [(125_000, 8000), (0, 16_666)] {
        let mut monitor = player.app.world_mut().get_mut::<Monitor>(monitor).unwrap();
        monitor.refresh_rate_millihertz = Some(millihertz);
        assert_eq!(wait(&mut player), microseconds);
    }
}

fn one_long_frame(player: &mut Player) {
    player.set_frame_length(Duration::from_secs(20));
    player.frames(1);
    player.set_frame_length(Duration::from_millis(20));
}

#[test]
fn stalls_take_nothing_from_the_countdown() {
    let mut player = under_way();
    player.press(&[Space, Space]);
    for _ in 0..5 {
        one_long_frame(&mut player);
        player.frames(1);
    }
    let painted = player.painted().iter();
    let largest = painted.max_by(|one, other| one.size.total_cmp(&other.size));
    assert_eq!(largest.unwrap().text, "3");
    player.wait_ms(500);
    assert_eq!(player.phase(), Some(Phase::Countdown));
}

#[test]
fn a_d_pad_tap_that_spans_a_stall_moves_one_row() {
    let mut player = Player::at_menu();
    let pad = player.plug_in();
    player.set_button(pad, GamepadButton::DPadDown, 1.0);
    player.frames(1);
    one_long_frame(&mut player);
    player.set_button(pad, GamepadButton::DPadDown, 0.0);
    player.push(pad, &[GamepadButton::South]);
    // Only the Journey's page counts stars when there are none.
    player.assert_sees("0 / 309");
}
