//! The real binary on a virtual desktop. `scripts/test` installs the programs that this needs.

mod arena;
mod clock;
mod desktop;
mod input;
mod language;
mod pasting;
mod pictures;
mod placement;
#[cfg(feature = "dev_tools")]
mod reloading;
mod screen_reader;
mod stopping;
mod wayland;

use self::desktop::*;
use crate::support::*;

const SMALL: &str = "window_size = [640, 480]";
/// These keys lead from the title through Quick play to My levels.
const TO_OWN_LEVELS: &str = "Down Right Right Return Down Down Right Right Return";

#[test]
fn a_real_window_has_its_name_and_icon_draws_and_logs_no_trouble() {
    let desktop = Desktop::new("800x600", SMALL);
    let _game = desktop.open(&mut desktop.game("play"));
    let properties =
        desktop.run("xprop -name Snake -notype -len 64 -f _NET_WM_ICON 32c WM_CLASS _NET_WM_ICON");
    for property in [r#"WM_CLASS = "", "snake""#, "_NET_WM_ICON = 128, 128,"] {
        assert!(properties.contains(property), "{properties}");
    }
    let is_snake = |&&[_, green, blue]: &&[u8; 3]| blue > 200 && green < 150;
    assert!(desktop.pixels().iter().filter(is_snake).count() > 200);
    desktop.assert_no_trouble();
}

#[test]
fn with_no_display_it_says_so_and_exits_1() {
    snake_in(&Folder::new(), "--data-dir .").assert_failed(1, "there is no display");
}

#[test]
fn with_no_graphics_driver_it_says_so_and_exits_1() {
    let desktop = Desktop::with_no_manager("800x600", "");
    let mut game = desktop.game("");
    game.env("VK_DRIVER_FILES", "none.json")
        .env("VK_ICD_FILENAMES", "none.json")
        .stderr(std::process::Stdio::piped());
    run(game).assert_failed(1, "no graphics driver");
}
