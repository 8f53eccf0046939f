//! The page of How to play that shows the verbs. What each loop shows is tested in `flow/modes/lessons.rs`.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};
use snake::{
    Language, Launch,
    game::{Mode, Outcome},
};

use crate::{
    screens::{check, message},
    sounds::heard,
    support::*,
};

fn at_help(language: Language, settings: &str) -> Player {
    let folder = Folder::new().with("settings.toml", settings);
    let mut player = Player::speaking(Some(language), &folder, Launch::Menu);
    player.set_frame_length(Duration::from_millis(50));
    player.choose(&["settings", "help"].map(|id| message(language, id)));
    player.press(&[ArrowRight]);
    player
}

fn at_lessons(language: Language, settings: &str) -> Player {
    let mut player = at_help(language, settings);
    player.press(&[ArrowDown, Enter]);
    player
}

fn has_on_board(player: &mut Player, species: &str) -> bool {
    let world = player.app.world_mut();
    let mut names = world.query_filtered::<&Name, With<snake::game::Cell>>();
    names.iter(world).any(|name| name.as_str() == species)
}

#[test]
fn the_verb_in_focus_is_played_silently_again_and_again() {
    let mut player = at_lessons(Language::English, "");
    for species in ["beetle", "boar", "sleeper"] {
        assert!(has_on_board(&mut player, species), "{species}");
        let sounds = heard(&mut player, |player| {
            player.wait_until(|player| player.outcome().is_some());
        });
        assert!(sounds.is_empty(), "{sounds:?}");
        assert_eq!(player.outcome(), Some(Outcome::Won));
        assert!(!has_on_board(&mut player, species));
        player.wait_until(|player| has_on_board(player, species));
        player.press(&[ArrowDown]);
        player.frames(2);
    }
    player.press(&[Escape; 3]);
    assert!(!has_on_board(&mut player, "sleeper"));
}

#[test]
fn with_reduced_motion_a_verb_is_played_only_when_chosen_and_only_once() {
    let mut player = at_lessons(Language::English, "reduced_motion = true");
    player.press(&[ArrowDown]);
    player.wait_ms(2000);
    assert_eq!(player.run().steps, 0);
    player.press(&[Enter]);
    player.wait_until(|player| player.outcome() == Some(Outcome::Won));
    player.wait_ms(3000);
    assert_eq!(player.run().steps, 0);
}

#[test]
fn the_page_says_how_each_creature_is_beaten_and_fits_with_little_room() {
    for language in [Language::English, Language::German, Language::Russian] {
        for settings in [
            "window_size = [640, 480]",
            "window_size = [1280, 720]\ninterface_scale = 200",
        ] {
            let mut player = at_lessons(language, settings);
            check(&mut player, "the verbs");
            player.press(&[Escape, ArrowDown, ArrowDown, ArrowDown]);
            check(&mut player, "the creatures");
        }
    }
    let player = at_help(Language::English, "");
    let labels = player.nodes().iter();
    let texts = Vec::from_iter(labels.filter_map(|node| node.label().or(node.value())));
    for file in files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/creatures")) {
        let species = file.file_stem().unwrap().to_str().unwrap();
        let line = message(Language::English, &format!("how-to-beat-{species}"));
        assert!(texts.iter().any(|text| text.ends_with(line)), "{species}");
    }
}

#[test]
fn the_verb_that_is_chosen_is_the_one_that_is_played() {
    let mut player = at_help(Language::English, "");
    player.choose(&["Coil"]);
    player.frames(2);
    assert!(has_on_board(&mut player, "sleeper"));
}

#[test]
fn no_lesson_takes_the_board_from_a_paused_run() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("RD");
    player.press(&[Space]);
    let board = player.board();
    player.choose(&["Settings", "How to play"]);
    assert!(!player.sees("Hedgehog"));
    player.press(&[ArrowRight, ArrowDown, Enter]);
    player.assert_sees("Hedgehog");
    assert_eq!(player.board(), board);
}
