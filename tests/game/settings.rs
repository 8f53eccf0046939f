//! Settings: changing them, keeping them, and reading a file that was edited by hand.

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowMode,
};
use snake::Launch;

use crate::support::*;

pub fn at_settings(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose_row(8);
    player
}

#[test]
fn a_change_applies_at_once_and_is_there_at_the_next_start() {
    let mut player = at_settings(&Folder::new());
    let ground = |player: &Player| player.app.world().resource::<ClearColor>().0;
    let dark = ground(&player);
    player.press(&[ArrowRight, ArrowDown, ArrowDown, ArrowLeft]);
    let light = ground(&player);
    assert!(light.luminance() > dark.luminance());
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
    Player::speaking(None, &folder, Launch::Menu).assert_sees("貪食蛇");
    let player = Player::speaking(
        Some(snake::Language::SimplifiedChinese),
        &folder,
        Launch::Menu,
    );
    player.assert_sees("贪吃蛇");
    assert_eq!(player.close().read("settings.toml"), "language = 'zh-TW'");
}

#[test]
fn one_wrong_value_is_named_and_the_others_are_kept() {
    for (line, key) in [
        ("music_volume = 900", "music_volume"),
        ("music_volume = 'loud'", "music_volume"),
        ("language = 'fr'", "language"),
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
fn a_file_that_cannot_be_parsed_is_set_aside_and_never_overwritten() {
    let folder = Folder::new()
        .with("settings.toml", "theme = = dark")
        .with("settings.toml.damaged-1", "older");
    let mut player = at_settings(&folder);
    player.assert_sees("kept as settings.toml.damaged-2");
    player.press(&[ArrowRight]);
    player.close();
    assert_eq!(folder.read("settings.toml.damaged-1"), "older");
    assert_eq!(folder.read("settings.toml.damaged-2"), "theme = = dark");
    assert!(folder.read("settings.toml").contains("light"));
}
