//! Settings: changing them, keeping them, and reading a file that was edited by hand.

use std::fs;

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowMode,
};
use snake::Launch;

use crate::support::*;

pub fn at_settings(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose(&["Settings"]);
    player.focus("Theme");
    player
}

#[test]
fn a_change_applies_at_once_and_is_there_at_the_next_start() {
    let mut player = at_settings(&Folder::new());
    let ground = |player: &Player| player.app.world().resource::<ClearColor>().0;
    let before = ground(&player);
    player.press(&[ArrowRight, ArrowRight, ArrowDown, ArrowDown, ArrowLeft]);
    let light = ground(&player);
    assert!(light.luminance() > before.luminance());
    player.resize(900.0, 700.0);

    let mut player = at_settings(&player.close());
    assert_eq!(
        (ground(&player), player.window_mut().size()),
        (light, Vec2::new(900.0, 700.0))
    );
    player.assert_sees("75%");
}

#[test]
fn full_screen_and_mute_have_keys_that_work_anywhere() {
    let mut player = Player::at_menu();
    player.press(&[F11, Enter, KeyM]);
    assert!(matches!(
        player.window_mut().mode,
        WindowMode::BorderlessFullscreen(_)
    ));
    player.assert_sees("Sound off");
    player.press(&[F11]);
    assert_eq!(player.window_mut().mode, WindowMode::Windowed);
    assert!(
        player
            .close()
            .read("settings.toml")
            .contains("muted = true")
    );
}

#[test]
fn the_interface_scale_magnifies_the_menus() {
    let player = at_settings(&Folder::new().with("settings.toml", "interface_scale = 200"));
    assert_eq!(player.pixels_per_point(), 2.0);
}

#[test]
fn the_language_comes_from_the_setting_unless_the_command_line_names_one() {
    let folder = Folder::new().with("settings.toml", "language = 'zh-TW'");
    Player::speaking(None, &folder, Launch::Menu).assert_sees("每日挑戰");
    let player = Player::speaking(
        Some(snake::Language::SimplifiedChinese),
        &folder,
        Launch::Menu,
    );
    player.assert_sees("每日挑战");
    assert_eq!(player.close().read("settings.toml"), "language = 'zh-TW'");
}

#[test]
fn one_wrong_value_is_named_and_the_others_are_kept() {
    for (line, key) in [
        ("music_volume = 900", "music_volume"),
        ("music_volume = 'loud'", "music_volume"),
        ("language = 'it'", "language"),
        ("window_size = [1, 1]", "window_size"),
        ("colour = 'red'", "colour"),
        ("[custom]\nwidth = 999", "custom.width"),
        ("[keys]\nup = ['Nonsense']", "keys.up"),
        ("[keys]\nconfirm = []", "keys.confirm"),
        ("[keys]\npause = ['ArrowUp']", "keys.pause"),
        ("[buttons]\njump = ['South']", "buttons.jump"),
    ] {
        let text =
            format!("\u{feff}# mine\r\ntheme = 'console'\r\neffects_volume = 15\r\n{line}\r\n");
        let player = at_settings(&Folder::new().with("settings.toml", &text));
        for shown in [
            "Console",
            "15%",
            "50%",
            &format!("The setting “{key}” is ignored"),
        ] {
            player.assert_sees(shown);
        }
        assert_eq!(
            player.close().read("settings.toml"),
            text,
            "nothing was changed, so nothing is written"
        );
    }
}

#[test]
fn a_file_that_holds_no_settings_is_set_aside_and_never_overwritten() {
    let folder = Folder::new()
        .with("settings.toml", "\0\0\0")
        .with("settings.toml.damaged-1", "older");
    let mut player = at_settings(&folder);
    player.assert_sees("kept as settings.toml.damaged-2");
    player.press(&[ArrowRight]);
    player.close();
    assert_eq!(folder.read("settings.toml.damaged-1"), "older");
    assert_eq!(folder.read("settings.toml.damaged-2"), "\0\0\0");
    assert!(folder.read("settings.toml").contains("dark"));
}

#[test]
fn a_line_that_is_no_toml_is_named_and_kept_and_the_rest_applies() {
    for line in [
        "theme = lcd",
        "window_size = [800, 600",
        "theme = 'lcd",
        "theme: lcd",
        "music_volume = 9",
    ] {
        let text = format!("music_volume = 7 # quiet\n{line}\neffects_volume = 15\n");
        let mut player = at_settings(&Folder::new().with("settings.toml", &text));
        for shown in ["7%", "15%", "line 2 of settings.toml", line] {
            player.assert_sees(shown);
        }
        player.press(&[KeyM]);
        let written = player.close().read("settings.toml");
        assert_eq!(written, format!("{text}version = 1\nmuted = true\n"));
    }
}

#[test]
fn choosing_a_setting_replaces_its_wrong_line() {
    let mut player = at_settings(&Folder::new().with("settings.toml", "theme = lcd"));
    player.press(&[ArrowRight]);
    assert_eq!(
        player.close().read("settings.toml"),
        "version = 1\ntheme = \"dark\"\n"
    );
}

#[test]
fn case_and_underscores_make_no_difference() {
    let text = "Theme = 'LCD'\nlanguage = 'zh_cn'\nmode = 'Rush'\n[keys]\nmute = ['f9']";
    let mut player = Player::speaking(
        None,
        &Folder::new().with("settings.toml", text),
        Launch::Menu,
    );
    player.assert_sees("每日挑战");
    assert!(!player.sees("已忽略"), "{:?}", player.texts());
    player.press(&[F9]);
    player.assert_sees("已静音");
    at_settings(&player.close()).assert_sees("Phone LCD");
}

#[test]
fn a_comment_in_another_encoding_costs_nothing() {
    let bytes = b"# caf\xe9\ntheme = 'console'\n";
    let mut player = at_settings(&Folder::new().with("settings.toml", bytes));
    player.press(&[KeyM]);
    let folder = player.close();
    assert!(
        fs::read(folder.join("settings.toml"))
            .unwrap()
            .starts_with(bytes)
    );
    at_settings(&folder).assert_sees("Console");
}

#[test]
fn a_copy_writes_only_what_it_changed() {
    let folder = Folder::new();
    let mut one = at_settings(&folder);
    let mut other = at_settings(&folder);
    one.press(&[ArrowRight]);
    one.close();
    let by_hand = folder
        .read("settings.toml")
        .replace("dead_zone = 35", "dead_zone = 20");
    fs::write(folder.join("settings.toml"), &by_hand).unwrap();
    other.press(&[KeyM]);
    other.close();
    assert!(by_hand.contains("dark"));
    assert_eq!(
        folder.read("settings.toml"),
        by_hand.replace("muted = false", "muted = true")
    );
}

#[test]
fn each_change_that_the_disk_refuses_is_reported_and_is_saved_on_closing() {
    // Nobody, not even root, can make a folder where a file is.
    let folder = Folder::new().with("data", "");
    let mut player = Player::at_path(
        folder.join("data"),
        Some(snake::Language::English),
        Launch::Menu,
    );
    for key in [KeyM, F11] {
        player.press(&[key]);
        player.wait_until(|player| player.sees("cannot save"));
        player.wait_until(|player| !player.sees("cannot save"));
    }
    fs::remove_file(folder.join("data")).unwrap();
    player.close();
    assert!(folder.read("data/settings.toml").contains("muted = true"));
}
