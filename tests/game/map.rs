//! The Journey's map: its stops, the ways between them, and the celebration of a finished world.

use std::{fs, time::Duration};

use bevy::prelude::{GamepadButton, KeyCode::*, Vec2};
use serde_json::json;
use snake::{
    Launch, Phase,
    levels::{journey_levels, main_path},
};

use crate::{
    journey::{after_playing, stored_runs, with_stars},
    screen_reader::start_listening,
    sounds::heard,
    support::*,
};

const ALL_OPEN: &str = "all_levels_open = true\nreduced_motion = true";

fn on_map(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose(&["Journey"]);
    player.frames(3);
    player
}

/// A data folder in which these levels have one star each.
fn having_won(levels: &[usize]) -> Folder {
    let stars = levels.iter().map(|id| (id.to_string(), json!(1)));
    with_stars(stars.collect())
}

fn chosen(player: &Player) -> String {
    let map = player.widgets().iter().find(|it| it.label == "Journey");
    map.unwrap().value.clone()
}

fn focused(player: &Player) -> &str {
    let widget = player.widgets().iter().find(|it| it.is_focused);
    &widget.unwrap().label
}

fn hears(player: &Player, text: &str) -> bool {
    let mut spoken = player.nodes().iter().filter_map(|it| it.value());
    spoken.any(|it| it.contains(text))
}

#[test]
fn every_level_has_one_stop_inside_its_picture_and_clear_of_the_card() {
    let mut listed = Vec::new();
    for path in files_of_type("assets/art/map", "toml") {
        let world: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
        for stop in world["stops"].as_array().unwrap() {
            let [x, y] = [0, 1].map(|axis| stop["at"][axis].as_integer().unwrap());
            assert!((60..1840).contains(&x) && (200..750).contains(&y), "{stop}");
            listed.push(stop["level"].as_integer().unwrap() as usize);
        }
    }
    let mut levels: Vec<_> = journey_levels().iter().map(|it| it.id).collect();
    listed.sort();
    levels.sort();
    assert_eq!(listed, levels);
}

#[test]
fn the_arrow_keys_reach_every_stop_by_the_forks_that_a_screen_reader_hears() {
    let mut player = on_map(&Folder::new().with("settings.toml", ALL_OPEN));
    let step = |player: &mut Player, key| {
        let before = chosen(player);
        player.tap(&[key]);
        player.frames(1);
        chosen(player) != before
    };
    let mut reached = 0;
    for number in 1..=main_path().len() {
        assert!(chosen(&player).starts_with(&format!("{number} · ")));
        reached += 1;
        for (fork, there, back) in [("Up: ", ArrowUp, ArrowDown), ("Down: ", ArrowDown, ArrowUp)] {
            if !hears(&player, fork) {
                continue;
            }
            assert!(step(&mut player, there));
            reached += 1;
            while step(&mut player, ArrowRight) {
                reached += 1;
            }
            assert!(step(&mut player, back));
        }
        step(&mut player, ArrowRight);
    }
    assert_eq!(reached, journey_levels().len());
}

#[test]
fn a_gamepad_reaches_the_buttons_and_jumps_between_worlds() {
    use GamepadButton::*;
    let mut player = on_map(&Folder::new());
    let pad = player.plug_in();
    for (button, widget) in [
        (DPadDown, "Play"),
        (DPadDown, "Back"),
        (DPadDown, "World"),
        (DPadDown, "Journey"),
        (DPadUp, "World"),
    ] {
        player.push(pad, &[button]);
        assert_eq!(focused(&player), widget);
    }
    for (button, start) in [
        (DPadRight, "11 · "),
        (RightTrigger, "21 · "),
        (LeftTrigger, "11 · "),
    ] {
        player.push(pad, &[button]);
        assert!(chosen(&player).starts_with(start), "{}", chosen(&player));
    }
    player.assert_sees("Win “10 · ");
}

#[test]
fn a_switch_goes_round_the_open_stops() {
    let settings = "[assists]\nsteering = \"two-buttons\"";
    let folder = having_won(&[1, 41]).with("settings.toml", settings);
    let mut player = Player::open(&folder, Launch::Menu);
    player.press(&[ArrowLeft, ArrowRight]);
    let mut round = Vec::new();
    for _ in 0..6 {
        player.press(&[ArrowRight]);
        round.push(chosen(&player));
    }
    let starts = ["4 · ", "1 · ", "2 · ", "Fountain", "Four Pillars", "3 · "];
    let is_in_order = round
        .iter()
        .zip(starts)
        .all(|(stop, start)| stop.starts_with(start));
    assert!(is_in_order, "{round:?}");
}

#[test]
fn a_drag_moves_the_map_and_one_click_chooses_a_stop_and_another_plays_it() {
    let mut player = on_map(&Folder::new().with("settings.toml", ALL_OPEN));
    player.wait_ms(300);
    let left_of_four = |player: &Player| {
        let number = player.painted().iter().find(|it| it.text == "4");
        number.unwrap().rect.left()
    };
    let before = left_of_four(&player);
    player.drag(Vec2::new(600.0, 200.0), Vec2::new(450.0, 200.0));
    assert!(left_of_four(&player) < before - 100.0);
    assert!(chosen(&player).starts_with("1 · "));

    player.click("4");
    assert!(chosen(&player).starts_with("4 · ") && player.phase().is_none());
    player.wait_ms(600);
    player.click("4");
    assert_eq!(player.phase(), Some(Phase::Waiting));
}

#[test]
fn the_map_shows_a_new_fork_and_the_next_rewards() {
    let mut player = on_map(&having_won(&[1, 41]));
    start_listening(&mut player);
    for text in ["New!", "Straw hat", "One more star"] {
        player.assert_sees(text);
    }
    assert!(hears(&player, "Star to earn: Clear the level"));
    player.press(&[ArrowLeft]);
    assert!(hears(&player, "Star earned: Clear the level"));
    player.press(&[ArrowRight; 8]);
    for text in ["Win new charms", "Bulwark", "Pepper"] {
        player.assert_sees(text);
    }
}

#[test]
fn only_the_first_defeat_of_a_boss_is_celebrated_and_a_key_skips_it() {
    let meadow: Vec<_> = main_path()[..9].iter().map(|it| it.id).collect();
    let mut player = on_map(&having_won(&meadow));
    let runs = stored_runs(&main_path()[9]).into_iter();
    let script = runs.min_by_key(String::len).unwrap();
    player.set_frame_length(Duration::from_millis(70));
    let beat_boss = |player: &mut Player| {
        assert!(chosen(player).starts_with("10 · "));
        player.press(&[Enter]);
        player.play(&script);
        player.wait_for_result();
        player.wait_for_shows();
        player.press(&[KeyN]);
        player.frames(3);
    };
    beat_boss(&mut player);
    assert!(hears(&player, "Meadow cleared!"));
    player.press(&[Enter]);
    assert!(!hears(&player, "Meadow cleared!") && player.phase().is_none());
    assert!(chosen(&player).starts_with("11 · "));

    player.press(&[ArrowLeft]);
    beat_boss(&mut player);
    assert!(!hears(&player, "Meadow cleared!"));
}

#[test]
fn a_celebration_is_still_owed_after_the_game_was_closed() {
    let boss = &main_path()[9];
    let script = stored_runs(boss).into_iter().min_by_key(String::len);
    let folder = after_playing(&Folder::new(), boss, &script.unwrap()).close();
    let player = on_map(&folder);
    assert!(hears(&player, "Meadow cleared!"));
    assert!(!hears(&on_map(&player.close()), "Meadow cleared!"));
}

#[test]
fn the_next_worlds_fanfare_follows_the_flag() {
    let boss = &main_path()[9];
    let script = stored_runs(boss).into_iter().min_by_key(String::len);
    let mut player = after_playing(&Folder::new(), boss, &script.unwrap());
    player.choose(&["Next level"]);
    let sounds = heard(&mut player, Player::wait_for_shows);
    let place = |name| sounds.iter().rposition(|it| it.contains(name)).unwrap();
    assert!(
        place("reward") < place("travel") && place("travel") < place("world-dunes"),
        "{sounds:?}"
    );
}
