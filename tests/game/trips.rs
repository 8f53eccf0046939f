//! Whole trips through the game, on one device at a time.

use bevy::prelude::{
    GamepadButton::*,
    KeyCode::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape, KeyN, KeyY, Space},
};
use snake::{
    Phase, Screen,
    game::{Edges, Mode, Outcome, Rules, TailRule},
};

use crate::support::*;

/// What to press for each leg of the trip.
struct Trip<B> {
    next_row: B,
    next_tile: B,
    choose: B,
    steer_up: B,
    pause: B,
    end_run: B,
    yes: B,
    no: B,
}

fn take_trip<B: Copy>(player: &mut Player, trip: &Trip<B>, press: impl Fn(&mut Player, &[B])) {
    press(
        player,
        &[trip.next_row, trip.next_tile, trip.next_tile, trip.choose],
    );
    player.assert_sees("Four walls, one snake");
    press(player, &[trip.next_tile, trip.choose]);
    assert_eq!(
        player.app.world().resource::<Rules>(),
        &Mode::Relaxed.rules()
    );
    press(player, &[trip.steer_up, trip.pause]);
    player.assert_sees("Paused");
    press(player, &[trip.pause]);
    player.wait_for_result();
    player.assert_sees("You hit the wall");

    press(player, &[trip.yes]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Waiting), 0)
    );
    press(player, &[trip.steer_up, trip.end_run]);
    press(player, &[trip.next_row, trip.yes]);
    player.wait_for_result();
    assert_eq!(player.outcome(), Some(Outcome::Quit));
    press(player, &[trip.no]);
    assert_eq!(player.screen(), Screen::Title);
    player.assert_sees("Relaxed");
}

#[test]
fn a_whole_trip_by_keys_alone() {
    let trip = Trip {
        next_row: ArrowDown,
        next_tile: ArrowRight,
        choose: Enter,
        steer_up: ArrowUp,
        pause: Space,
        end_run: Escape,
        yes: KeyY,
        no: KeyN,
    };
    take_trip(&mut Player::at_menu(), &trip, Player::press);
}

#[test]
fn a_whole_trip_by_gamepad_alone() {
    let mut player = Player::at_menu();
    let pad = player.plug_in();
    let trip = Trip {
        next_row: DPadDown,
        next_tile: DPadRight,
        choose: South,
        steer_up: DPadUp,
        pause: Start,
        end_run: Select,
        yes: South,
        no: East,
    };
    take_trip(&mut player, &trip, |player, buttons| {
        player.push(pad, buttons)
    });
}

#[test]
fn a_whole_trip_by_mouse_alone() {
    let mut player = Player::at_menu();
    for text in ["Quick play", "Garden", "→"] {
        player.click(text);
    }
    player.click_button("Pause");
    assert_eq!(
        (player.phase(), player.board().head()),
        (Some(Phase::Paused), [2, 1].into())
    );
    player.click("Resume");
    player.wait_for_result();
    player.click("Menu");
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn a_custom_game_has_the_rules_chosen_and_is_remembered() {
    let mut player = Player::at_menu();
    player.choose(&["Quick play"]);
    player.choose(&["Custom game"]);
    for _ in 0..6 {
        player.press(&[ArrowDown, ArrowRight]);
    }
    player.choose(&["Play"]);
    let rules = player.app.world().resource::<Rules>().clone();
    assert_eq!(player.phase(), Some(Phase::Waiting));
    assert_eq!(
        (rules.size.width, rules.size.height, player.board().step_ms),
        (18, 16, 110)
    );
    assert_eq!(
        (rules.edges, rules.tail, player.board().food.len()),
        (Edges::Wrap, TailRule::Solid, 4)
    );
    assert!(player.close().read("settings.toml").contains("width = 18"));
}

#[test]
fn a_hundred_restarts_leave_no_entities_behind() {
    let mut rules = small_board(4, 4, 3);
    rules.foods = 13;
    let mut player = Player::playing(&rules, 1);
    player.set_frame_length(std::time::Duration::from_millis(100));
    let mut counts = Vec::new();
    for _ in 0..=100 {
        player.play("RR");
        player.wait_for_result();
        player.press(&[KeyY]);
        assert_eq!(player.phase(), Some(Phase::Waiting));
        counts.push(player.app.world().entities().count_spawned());
    }
    assert_eq!(counts[0], counts[100]);
}
