//! The frames in which the board shakes, and slides aside for the result.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use bevy::math::IRect;

use super::*;

const SCREEN_WIDTH: usize = 1400;
/// Every strip of this width along an edge of the window has some scenery in it.
const STRIP: usize = 40;

/// The rows of the window in a picture of the whole screen.
fn rows(screen: &[[u8; 3]], window: IRect) -> impl Iterator<Item = &[[u8; 3]]> {
    let rows = screen.chunks(SCREEN_WIDTH).skip(window.min.y as usize);
    rows.take(window.height() as usize)
        .map(move |row| &row[window.min.x as usize..window.max.x as usize])
}

fn colours_in_strip(screen: &[[u8; 3]], window: IRect, left: usize) -> usize {
    let strip = rows(screen, window).flat_map(|row| &row[left..][..STRIP]);
    strip.collect::<BTreeSet<_>>().len()
}

#[test]
fn every_frame_after_a_crash_has_the_floor_and_scenery_to_the_edges() {
    let desktop = Desktop::alone("1400x900", "");
    let settings = "language = 'en'\nmuted = true\nwindow_size = [1280, 720]";
    std::fs::write(desktop.folder.join("settings.toml"), settings).unwrap();
    let game = Running::start(&mut desktop.game("play --mode classic --seed 7 --trace"));
    wait_for("the window", || {
        run(desktop.command("xdotool getactivewindow")).code == Some(0)
    });
    wait_for("the scenery", || {
        colours_in_strip(&desktop.pixels(), desktop.window(), 0) > 20
    });
    pause(500);
    let window = desktop.window();
    let floor = rows(&desktop.pixels(), window).nth(600).unwrap()[500];
    desktop.press("Up");
    while game.next_event().1["step"] != 3 {}

    let (began, mut frames) = (Instant::now(), Vec::new());
    while began.elapsed() < Duration::from_secs(2) {
        frames.push(desktop.pixels());
    }
    assert_eq!(game.events_to_end().pop().unwrap().1["outcome"], "wall");
    for (number, pixels) in frames.iter().enumerate() {
        let floor_pixels = pixels.iter().filter(|&&pixel| pixel == floor).count();
        assert!(floor_pixels > 50_000, "frame {number} has no floor");
        for left in [0, window.width() as usize - STRIP] {
            let colours = colours_in_strip(pixels, window, left);
            assert!(colours > 20, "frame {number} is bare at {left}");
        }
    }
    desktop.assert_no_trouble();
}
