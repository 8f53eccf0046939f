//! One trip on Wayland. Weston's own headless backend has no keyboard or mouse,
//! so it runs on a virtual X display, which lends it those. The game sees only Wayland.

use std::process::Stdio;

use super::*;

fn saved_size(desktop: &Desktop) -> String {
    let settings: toml::Table = desktop.folder.read("settings.toml").parse().unwrap();
    settings["window_size"].to_string()
}

/// The dark theme's grounds are all dark blue, and nothing of Weston's is.
fn is_ground(&[red, _, blue]: &[u8; 3]) -> bool {
    blue < 90 && blue.saturating_sub(red) > 8
}

fn ground_pixels(desktop: &Desktop) -> usize {
    desktop.pixels().into_iter().filter(is_ground).count()
}

#[test]
fn start_play_resize_full_screen_close_and_continue() {
    let desktop = Desktop::with_no_manager("1280x900", &format!("{SMALL}\ntheme = 'dark'"));
    let weston =
        "weston --backend=x11-backend.so --no-config --socket=wayland --width=1280 --height=900";
    let _weston = Running::start(desktop.command(weston).stderr(Stdio::null()));
    wait_for("Weston", || desktop.folder.join("wayland").exists());
    let open = |arguments: &str| {
        let mut game = desktop.game(arguments);
        let game = Running::start(game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland"));
        wait_for("the window", || ground_pixels(&desktop) > 200_000);
        game.wait_for_sleep();
        game
    };
    let is_full_screen = || ground_pixels(&desktop) > 450_000;

    let mut game = open("play --twist zen --trace");
    desktop.press("Right");
    while game.next_event().1["step"] != 3 {}
    desktop.press("space");

    // Weston follows the pointer by its movements, and may have missed where it began.
    desktop.run("xdotool mousemove 1279 899 sleep 0.2 mousemove 0 0 sleep 0.2");
    // Super and the right button drag the nearest corner. Weston puts a new window anywhere.
    let corner = desktop.pixels().iter().rposition(is_ground).unwrap();
    let (x, y) = (corner % 1280 - 40, corner / 1280 - 40);
    desktop.run(&format!("xdotool mousemove {x} {y} sleep 0.2 keydown super mousedown 3 sleep 0.2 mousemove_relative 30 30 sleep 0.5 mouseup 3 keyup super"));
    wait_for("the new size", || saved_size(&desktop) != "[640, 480]");
    game.wait_for_sleep();
    let resized = saved_size(&desktop);

    desktop.press("F11");
    wait_for("full screen", is_full_screen);
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));
    let steps = desktop.saved_steps().as_u64();

    let mut game = open("");
    assert!(is_full_screen());
    desktop.press("F11");
    wait_for("a window", || !is_full_screen());
    desktop.press("Return");
    game.wait_for_sleep();
    desktop.press("space");
    wait_for("the run to go on", || {
        desktop.saved_steps().as_u64() > steps
    });
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));
    assert_eq!(saved_size(&desktop), resized);
    desktop.assert_no_trouble();
}
