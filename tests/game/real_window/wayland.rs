//! Wayland. Weston's own headless backend has no keyboard or mouse,
//! so it runs on a virtual X display, which lends it those. The game sees only Wayland.

use std::process::Stdio;

use super::*;
use crate::arena::bots::{Bot, circle};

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

fn desktop_with_weston() -> (Desktop, Running) {
    let desktop = Desktop::with_no_manager("1280x900", &format!("{SMALL}\ntheme = 'dark'"));
    let weston =
        "weston --backend=x11-backend.so --no-config --socket=wayland --width=1280 --height=900";
    let weston = Running::start(desktop.command(weston).stderr(Stdio::null()));
    wait_for("Weston", || desktop.folder.join("wayland").exists());
    (desktop, weston)
}

fn start(desktop: &Desktop, arguments: &str) -> Running {
    let mut game = desktop.game(arguments);
    let game = Running::start(game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland"));
    wait_for("the window", || ground_pixels(desktop) > 200_000);
    game
}

/// Clicks the third button from the right in the title bar.
fn minimise(desktop: &Desktop) {
    desktop.run("xdotool mousemove 1279 899 sleep 0.2 mousemove 0 0 sleep 0.2");
    let corner = desktop.pixels().iter().rposition(is_ground).unwrap();
    let (x, y) = (corner % 1280 - 92, corner / 1280 - 480 - 17);
    desktop.run(&format!("xdotool mousemove {x} {y} sleep 0.3 click 1"));
    wait_for("the window to go", || ground_pixels(desktop) < 1000);
}

#[test]
fn a_minimised_game_plays_on_and_obeys_a_signal() {
    let (desktop, _weston) = desktop_with_weston();
    let bot = Bot::moving(circle);
    let series = format!("arena -u {0} -u {0} -t 30000 --games 99 --watch", bot.url);
    let mut game = start(&desktop, &series);
    wait_for("the first moves", || bot.calls().len() > 8);
    minimise(&desktop);
    let calls = bot.calls().len();
    wait_for("ten more turns", || bot.calls().len() > calls + 20);
    game.signal("TERM");
    assert!(game.exit_code().is_some(), "the signal had to kill it");
    desktop.assert_no_trouble();
}

#[test]
fn a_minimised_run_is_saved_to_its_last_step() {
    let (desktop, _weston) = desktop_with_weston();
    let mut game = start(&desktop, "play --twist zen --trace");
    game.wait_for_sleep();
    desktop.press("Right");
    while game.next_event().1["step"] != 2 {}
    minimise(&desktop);
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));
    let (_, end) = game.events_to_end().pop().unwrap();
    assert_eq!(desktop.saved_steps(), end["steps"]);
}

#[test]
fn start_play_resize_full_screen_close_and_continue() {
    let (desktop, _weston) = desktop_with_weston();
    let open = |arguments: &str| {
        let game = start(&desktop, arguments);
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
    // A pointer that was left over a button would take the focus.
    desktop.run("xdotool mousemove 0 0");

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
