//! With the dev tools, a changed asset shows without a restart.

use std::{fs, process::Command};

use super::*;

/// The game on a copy of the assets, which is the folder `assets` in its data folder.
fn open_on_a_copy(desktop: &Desktop, arguments: &str) -> Running {
    let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
    let mut copy = Command::new("cp");
    copy.args(["-r", assets]).arg(&*desktop.folder);
    assert!(copy.status().unwrap().success());
    let mut game = desktop.game(arguments);
    desktop.open(game.env("SNAKE_ASSETS", desktop.folder.join("assets")))
}

fn edit(desktop: &Desktop, path: &str, from: &str, to: &str) {
    let path = format!("assets/{path}");
    let text = desktop.folder.read(&path);
    assert!(text.contains(from), "{path} has no {from:?}");
    fs::write(desktop.folder.join(path), text.replacen(from, to, 1)).unwrap();
}

#[test]
fn a_picture_a_message_and_a_level_are_shown_and_a_wrong_file_is_only_logged() {
    let desktop = Desktop::new("800x600", SMALL);
    let game = open_on_a_copy(&desktop, "play --level assets/levels/01.txt --trace");
    let first_start = game.next_event().1;

    let magenta = "<rect width='999' height='999' fill='#f0f'/></svg>";
    edit(&desktop, "art/worlds/meadow/fruit.svg", "</svg>", magenta);
    wait_for("the picture", || desktop.pixels().contains(&[255, 0, 255]));

    game.wait_for_sleep();
    let before = desktop.pixels();
    edit(
        &desktop,
        "languages/en.ftl",
        "steer-to-start = ",
        "steer-to-start = Now: ",
    );
    wait_for("the message", || desktop.pixels() != before);

    edit(&desktop, "levels/01.txt", "seed: ", "seed: 9");
    let second_start = game.next_event().1;
    assert_eq!(second_start["event"], "start");
    assert_ne!(second_start["food"], first_start["food"]);
    desktop.assert_no_trouble();

    for path in [
        "sounds/turn.toml",
        "levels/02.txt",
        "art/logo.svg",
        "languages/en.ftl",
    ] {
        fs::write(desktop.folder.join("assets").join(path), "{ wrong").unwrap();
        let complaint = format!("assets/{path} was not reloaded");
        wait_for(&complaint, || {
            desktop.folder.read("log").contains(&complaint)
        });
    }
    desktop.press("Up");
    assert_eq!(game.next_event().1["event"], "step");
}
