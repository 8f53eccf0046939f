//! Where the window opens, and what it remembers.

use bevy::math::{IRect, IVec2};

use super::*;

#[test]
fn the_window_opens_inside_its_screen_and_keeps_its_saved_size_for_a_larger_one() {
    for (scale, position) in [
        ("2", ""),
        ("2", "window_position = [900, 500]"),
        ("1.25", "window_position = [5000, 0]"),
    ] {
        let desktop = Desktop::new(
            "1024x768",
            &format!("window_size = [1280, 720]\n{position}"),
        );
        let mut game = desktop.open(desktop.game("").env("WINIT_X11_SCALE_FACTOR", scale));
        let (screen, window) = (IRect::new(0, 0, 1024, 768), desktop.window());
        assert_eq!(screen.union(window), screen, "{window:?} at {scale}");
        assert!(window.width() > 800, "{window:?} at {scale}");
        game.signal("TERM");
        game.exit_code();
        assert!(desktop.folder.read("settings.toml").contains("[1280, 720]"));
    }
}

#[test]
fn the_window_comes_back_as_it_was_left() {
    let desktop = Desktop::new("1024x768", SMALL);
    let mut game = desktop.open(&mut desktop.game(""));
    let reopen = |game: &mut Running| {
        game.wait_for_sleep();
        let left = desktop.window();
        desktop.run("wmctrl -c Snake");
        assert_eq!(game.exit_code(), Some(0));
        *game = desktop.open(&mut desktop.game(""));
        assert_eq!(desktop.window(), left);
    };
    pause(1000);
    desktop.run("wmctrl -r Snake -e 0,120,90,700,500");
    wait_for("the new size", || {
        desktop.window().size() == IVec2::new(700, 500)
    });
    reopen(&mut game);
    let normal = desktop.window();

    for toggle in [
        "xdotool key F11",
        "wmctrl -r Snake -b toggle,maximized_vert,maximized_horz",
    ] {
        desktop.run(toggle);
        wait_for(toggle, || desktop.window().width() == 1024);
        reopen(&mut game);
        desktop.run(toggle);
        wait_for("the normal size", || desktop.window() == normal);
        game.wait_for_sleep();
    }

    // The window manager's own full screen is a passing state.
    desktop.run("wmctrl -r Snake -b add,fullscreen");
    wait_for("full screen", || desktop.window().width() == 1024);
    game.wait_for_sleep();
    game.signal("TERM");
    game.exit_code();
    let _game = desktop.open(&mut desktop.game(""));
    assert_eq!(desktop.window(), normal);
}
