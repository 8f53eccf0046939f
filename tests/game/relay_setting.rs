//! No fault in the settings file turns a relay on.

use std::fs;

use bevy::prelude::KeyCode::*;
use snake::{Language, Launch, SnakePlugin};

use crate::support::*;

/// Reads the hosting page, which contacts nobody until one of its buttons is chosen.
fn offers_public_relay(folder: &Folder) -> bool {
    let mut game = SnakePlugin::new(folder.to_path_buf());
    game.language = Some(Language::English);
    game.launch = Launch::Host;
    // With a loopback address the page offers no relay at all. No machine has this address.
    game.bind = "192.0.2.1:0".parse().ok();
    let mut player = Player::of_game(game);
    player.frames(3);
    player.assert_sees("Internet");
    player.sees("public relay")
}

/// Changes two settings, so that the game writes the file.
fn change_settings(mut player: Player) {
    player.choose(&["Settings"]);
    player.focus("Theme");
    player.press(&[ArrowRight, KeyM]);
    player.close();
}

#[test]
fn a_fault_that_may_hide_the_relay_turns_it_off_at_every_start() {
    let damaged = format!("relay = 'none'\n{}", "?\n".repeat(30));
    let too_large = format!("relay = 'none'\n#{}", "-".repeat(1_000_000));
    for text in [
        &damaged,
        &too_large,
        "version = 2\nrelay = 'none'",
        "relay = none",
        "relay = 'non'",
        "relay = false",
        "realy = 'none'",
        "relay = “none”",
        "relay: none",
        "theme = 'lcd' relay = 'none'",
        "relay = 'public'\nrelay = 'none'",
        "relay = 'public'\nRelay = 'none'",
        "relay = 'public'\n[party]\nrelay = 'none'",
        "relay = 'htps://relay.example'",
    ] {
        let folder = Folder::new().with("settings.toml", text);
        let brief: String = text.chars().take(40).collect();
        assert!(!offers_public_relay(&folder), "{brief}");
        assert!(!offers_public_relay(&folder), "again: {brief}");
        change_settings(Player::open(&folder, Launch::Menu));
        assert!(!offers_public_relay(&folder), "after a change: {brief}");
    }
}

#[test]
fn a_file_that_is_unreadable_misnamed_or_damaged_during_play_turns_it_off() {
    let unreadable = Folder::new().with("settings.toml/file", "");
    let misnamed = Folder::new().with("settings.toml.txt", "relay = 'none'");
    let damaged = Folder::new();
    let player = Player::open(&damaged, Launch::Menu);
    fs::write(damaged.join("settings.toml"), "relay none").unwrap();
    change_settings(player);
    for folder in [unreadable, misnamed, damaged] {
        assert!(!offers_public_relay(&folder), "{:?}", files_in(&*folder));
    }
}

#[test]
fn a_fault_in_another_setting_leaves_the_relay_alone() {
    for text in [
        "",
        "theme = lcd",
        "music_volume = 900",
        "[outfit]\nhat = none",
        "relay = 'public'\ncolour = 'red'",
    ] {
        let folder = Folder::new().with("settings.toml", text);
        assert!(offers_public_relay(&folder), "{text}");
    }
    let mended = Folder::new()
        .with("settings.toml.damaged-1", "?")
        .with("settings.toml", "relay = 'public'");
    assert!(offers_public_relay(&mended));
}
