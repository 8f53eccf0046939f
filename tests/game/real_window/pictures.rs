//! Seeded boards look as they did. `UPDATE_PICTURES=1` writes the pictures again.

use std::{env, fs, path::Path};

use super::*;

const SCREEN_WIDTH: usize = 800;
/// The part of the window that holds the board, and none of the HUD's words.
const BOARD: [usize; 2] = [640, 324];
const TOP: usize = 64;
/// Squares of this side are averaged, which hides how a driver smooths edges.
const BLOCK: usize = 4;
/// A channel may be this far out, and this many channels further.
const TOLERANCE: u8 = 24;
const MOST_WRONG: usize = 12;

/// The board as a binary PPM file.
fn picture(desktop: &Desktop) -> Vec<u8> {
    let (pixels, corner) = (desktop.pixels(), desktop.window().min);
    let [width, height] = BOARD.map(|side| side / BLOCK);
    let mut file = format!("P6 {width} {height} 255\n").into_bytes();
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let first =
            (corner.y as usize + TOP + y * BLOCK) * SCREEN_WIDTH + corner.x as usize + x * BLOCK;
        let block =
            (0..BLOCK * BLOCK).map(|it| pixels[first + it / BLOCK * SCREEN_WIDTH + it % BLOCK]);
        let mean = |channel: usize| {
            block
                .clone()
                .map(|pixel| usize::from(pixel[channel]))
                .sum::<usize>()
                / (BLOCK * BLOCK)
        };
        file.extend([0, 1, 2].map(|channel| mean(channel) as u8));
    }
    file
}

#[test]
fn each_world_looks_as_it_did() {
    let desktop = Desktop::new("800x600", SMALL);
    for mode in ["garden", "rush", "relaxed", "wrap"] {
        let _game = desktop.open(&mut desktop.game(&format!("play --seed 7 --mode {mode}")));
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/pictures/{mode}.ppm"));
        let seen = picture(&desktop);
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &seen).unwrap();
        }
        let golden = fs::read(path).unwrap();
        let wrong = seen
            .iter()
            .zip(&golden)
            .filter(|&(seen, &golden)| seen.abs_diff(golden) > TOLERANCE)
            .count();
        assert!(
            seen.len() == golden.len() && wrong <= MOST_WRONG,
            "{mode}: {wrong} channels differ"
        );
    }
}
