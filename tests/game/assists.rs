//! The assists, and playing with one button or two.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::KeyCode::{self, *},
};
use snake::{
    Launch, Phase,
    game::{Cell, Mode, Outcome},
};

use crate::{scores::feast, support::*};

fn folder_with(assists: &str) -> Folder {
    Folder::new().with("settings.toml", format!("[assists]\n{assists}"))
}

/// The snake's head is at (15, 4), heading right, and the food at (20, 13). A step lasts 200 ms.
fn classic(assists: &str) -> Player {
    Player::playing_in(&folder_with(assists), &Mode::Classic.rules(), 7)
}

fn focused(player: &Player) -> &str {
    let widget = player.widgets().iter().find(|it| it.is_focused);
    widget.map_or("", |it| &it.label)
}

fn hold(player: &mut Player, key: KeyCode, logical: Key) {
    player.move_key(key, logical.clone(), ButtonState::Pressed, false);
    player.wait_ms(900);
    player.move_key(key, logical, ButtonState::Released, false);
    player.frames(3);
}

#[test]
fn half_speed_can_be_chosen_in_the_middle_of_a_run_and_is_remembered_by_continue() {
    let mut player = classic("");
    player.play("RD");
    player.press(&[Space]);
    player.choose(&["Settings", "Accessibility"]);
    player.press(&[ArrowLeft, ArrowLeft]);
    player.assert_sees("50%");
    player.press(&[Escape, Escape, Space]);
    player.steps(1);
    player.wait_ms(2100);
    assert_eq!(player.run().steps, 3 + 5);

    let folder = player.close().with("settings.toml", "");
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Continue", "End run", "Yes, end it"]);
    assert_eq!(stored_scores(&player.close())[0]["with_assists"], true);
}

#[test]
fn runs_with_assists_have_a_table_of_their_own() {
    let folder = Folder::new();
    for settings in ["", "[assists]\nspeed = 50", ""] {
        let mut player =
            Player::playing_in(&folder.clone().with("settings.toml", settings), &feast(), 1);
        player.play("R");
        player.wait_for_result();
        player.close();
    }
    let rows = stored_scores(&folder).into_iter();
    let rows: Vec<_> = rows
        .map(|it| format!("{} {}", it["rank"], it["with_assists"]))
        .collect();
    assert_eq!(rows, ["1 false", "2 false", "1 true"]);
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Records"]);
    player.assert_sees(", with assists");
}

#[test]
fn a_level_that_is_won_with_assists_earns_its_stars() {
    let stage = &snake::levels::journey_levels()[0];
    let script = script_to_eat(&stage.rules, 1, 99);
    let mut player = Player::playing_in(&folder_with("step_on_key = true"), &stage.rules, 1);
    player.play(&script);
    player.wait_for_result();
    assert_eq!(player.outcome(), Some(Outcome::Won));
    let progress = read_json(player.close().join("progress.json"));
    assert!(progress["stars"]["1"].as_u64() > Some(0), "{progress}");
}

#[test]
fn stepping_by_key_loses_none_of_many_quick_keys() {
    let mut player = classic("step_on_key = true");
    player.press(&[ArrowDown; 8]);
    player.press(&[ArrowLeft; 4]);
    player.wait_ms(3000);
    assert_eq!(player.board().head(), Cell::new(11, 12));
}

#[test]
fn with_grace_a_late_turn_saves_the_snake_and_none_does_not() {
    for (late_keys, outcome) in [(&[ArrowLeft][..], None), (&[], Some(Outcome::Wall))] {
        let mut player = classic("grace = true");
        player.play("U...");
        player.wait_ms(600);
        assert_eq!(
            (player.board().head(), player.outcome()),
            (Cell::new(15, 0), None)
        );
        player.press(late_keys);
        player.wait_ms(400);
        assert_eq!(player.outcome(), outcome);
    }
}

#[test]
fn two_buttons_turn_the_snake_to_its_own_left_and_right() {
    let mut player = classic("steering = \"two-buttons\"");
    player.tap(&[ArrowLeft]);
    player.tap(&[ArrowRight, ArrowRight, ArrowLeft]);
    player.steps(3);
    let path = [[15, 6], [15, 5], [16, 5], [16, 4]].map(Cell::from);
    assert_eq!(player.board().snake[..4], path);
}

#[test]
fn two_buttons_aim_and_step_when_the_snake_waits_for_a_key() {
    let mut player = classic("steering = \"two-buttons\"\nstep_on_key = true");
    for keys in [
        &[ArrowRight][..],
        &[ArrowLeft, ArrowRight],
        &[ArrowLeft, ArrowLeft, ArrowRight],
    ] {
        player.press(keys);
        player.wait_ms(500);
    }
    let path = [[17, 3], [16, 3], [16, 4], [15, 4]].map(Cell::from);
    assert_eq!(player.board().snake[..4], path);
}

#[test]
fn two_buttons_work_the_menus_with_their_sliders() {
    let mut player = Player::open(&folder_with("steering = \"two-buttons\""), Launch::Menu);
    for (label, presses) in [("Settings", 1), ("Effects volume", 6), ("Back", 1)] {
        player.wait_until(|player| {
            player.press(&[ArrowLeft]);
            focused(player) == label
        });
        player.press(&vec![ArrowRight; presses]);
    }
    assert_eq!(focused(&player), "Settings");
    assert!(
        player
            .close()
            .read("settings.toml")
            .contains("effects_volume = 5\n")
    );
}

#[test]
fn a_switch_picks_a_line_of_twists_and_then_a_twist_on_it() {
    let mut player = Player::open(&folder_with("steering = \"two-buttons\""), Launch::Menu);
    player.press(&[ArrowLeft, ArrowLeft, ArrowLeft, ArrowRight]);
    player.press(&[ArrowLeft; 6]);
    player.press(&[ArrowRight]);
    player.press(&[ArrowLeft; 8]);
    assert_eq!(focused(&player), "Mines");
    player.press(&[ArrowRight, ArrowLeft, ArrowRight]);
    assert!(
        player
            .close()
            .read("settings.toml")
            .contains(r#"twists = ["arrows"]"#)
    );
}

#[test]
fn holding_the_one_button_pauses_a_party() {
    let mut player = Player::open(
        &folder_with("steering = \"one-button\"\nscan_ms = 5000"),
        Launch::Menu,
    );
    player.choose(&["Party", "Start a match"]);
    hold(&mut player, Enter, Key::Enter);
    assert_eq!(player.phase(), Some(Phase::Paused));
}

#[test]
fn with_two_buttons_a_party_is_paused_by_a_longer_hold_while_others_steer() {
    let mut player = Player::open(&Folder::new(), Launch::Menu);
    player.choose(&["Settings", "Accessibility", "Play with"]);
    player.assert_sees("Two buttons");
    for button in ["Back", "Back", "Party", "Start a match"] {
        player.wait_ms(300);
        player.click(button);
    }
    player.move_key(ArrowRight, Key::ArrowRight, ButtonState::Pressed, false);
    player.wait_ms(1200);
    player.tap(&[ArrowUp]);
    assert_ne!(player.phase(), Some(Phase::Paused));
    player.wait_ms(1000);
    assert_eq!(player.phase(), Some(Phase::Paused));
}

#[test]
fn one_button_turns_towards_the_food_pauses_when_held_and_works_the_menu() {
    let mut player = classic("steering = \"one-button\"\nscan_ms = 300");
    player.tap(&[Enter]);
    hold(&mut player, Enter, Key::Enter);
    assert_eq!(player.phase(), Some(Phase::Paused));
    let head = player.board().head();
    assert!(head.x == 16 && head.y > 4, "{head:?}");
    player.wait_until(|player| focused(player) == "Restart");
    player.press(&[Enter]);
    assert_eq!(player.phase(), Some(Phase::Waiting));
}

#[test]
fn holding_the_one_button_goes_back_and_chooses_nothing() {
    let mut player = Player::open(
        &folder_with("steering = \"one-button\"\nscan_ms = 5000"),
        Launch::Menu,
    );
    player.choose(&["Quick play"]);
    hold(&mut player, Enter, Key::Enter);
    assert_eq!((player.phase(), focused(&player)), (None, "Quick play"));
}

#[test]
fn a_key_says_where_the_snake_is_unless_it_was_given_to_something_else() {
    let mut player = classic("");
    player.press(&[F2]);
    player.assert_sees(
        "Food: 5 right, 9 down. You: column 16, row 5. Heading: Right. Free cells ahead: 11.",
    );

    let folder = Folder::new().with("settings.toml", "[keys]\nup = [\"F2\"]");
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 7);
    player.tap(&[F2]);
    assert_eq!(player.board().head(), Cell::new(15, 3));
}

#[test]
fn a_switch_cannot_be_bound_to_something_else() {
    let mut player = Player::open(
        &folder_with("steering = \"one-button\"\nscan_ms = 5000"),
        Launch::Menu,
    );
    player.choose(&["Settings", "Keys and buttons"]);
    player.press(&[Enter, Enter]);
    assert!(!player.close().read("settings.toml").contains("[keys]"));
}
