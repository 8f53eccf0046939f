//! Placing things in the editor, and its word on a puzzle.

use bevy::prelude::KeyCode::*;
use snake::Launch;

use crate::support::*;

/// The pen starts at column 11, row 9, which is six cells to the right of the start.
fn at_new_level() -> Player {
    let mut player = Player::open(&Folder::new(), Launch::Menu);
    player.choose(&["Quick play", "My levels"]);
    player.press(&[Enter]);
    player
}

fn saved_text(mut player: Player) -> String {
    player.click("Save");
    player.close().read("levels/level-001.txt")
}

fn says(player: &Player, text: &str) -> bool {
    let mut values = player.nodes().iter().filter_map(|node| node.value());
    values.any(|value| value.contains(text))
}

#[test]
fn every_mark_is_placed_announced_and_kept_through_a_resize() {
    let mut player = at_new_level();
    player.choose(&["Things", "Food"]);
    player.press(&[ArrowLeft; 5]);
    for name in [
        "Food",
        "Lantern",
        "Ice",
        "Quicksand",
        "Beetle",
        "Boar",
        "Crab",
        "Crow",
        "Fox",
        "Hedgehog",
        "Mole",
        "Piglet",
        "Rabbit",
        "Sleeper",
    ] {
        player.press(&[Enter]);
        assert!(says(&player, &format!("row 9: {name}")), "{name}");
        player.press(&[F3, ArrowRight]);
    }
    player.press(&[Escape]);
    player.choose(&["Name, goal and more", "Width"]);
    player.press(&[Escape]);
    let text = saved_text(player);
    assert!(text.contains("#...>*L~%bpcwfhmgrz..#"), "{text}");
}

#[test]
fn the_mirror_repeats_a_thing_and_a_fill_spares_it() {
    let mut player = at_new_level();
    player.click("Mirror");
    player.choose(&["Things", "Crab"]);
    player.press(&[ArrowLeft, Enter, ArrowLeft, Escape]);
    player.choose(&["Fill"]);
    player.press(&[Enter, Escape]);
    let text = saved_text(player);
    assert!(text.contains("####>####c#c#########"), "{text}");
}

#[test]
fn a_puzzle_says_what_it_lacks_and_then_whether_it_can_be_solved() {
    let mut player = at_new_level();
    player.choose(&["Name, goal and more", "Puzzle"]);
    player.assert_sees("There is nothing to clear");
    player.choose(&["Start length"]);
    player.press(&[Escape]);
    player.choose(&["Things", "Food"]);
    player.press(&[Enter]);
    player.wait_until(|player| player.sees("It can be solved in 6 moves."));
    player.press(&[F3, ArrowUp, Enter]);
    player.wait_until(|player| player.sees("This puzzle has no solution."));
    player.press(&[Escape]);
    let text = saved_text(player);
    assert!(
        text.contains("goal: clear\nlength: 1\npace: turns\n"),
        "{text}"
    );
}
