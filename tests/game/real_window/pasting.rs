//! Codes, through the desktop's own clipboard.

use std::fs;

use super::*;
use crate::own_levels::courtyard_with;

#[test]
fn a_pasted_level_on_a_grid_of_the_journey_is_kept() {
    let desktop = Desktop::new("800x600", SMALL);
    let yard = courtyard_with("name: Courtyard", "name: Foggy yard");
    let folder = desktop.folder.clone().with("levels/yard.txt", yard);
    let game = desktop.open(&mut desktop.game(""));
    // These open My levels, open Share, and copy the code.
    for keys in [TO_OWN_LEVELS, "Down Right Right Return", "Return"] {
        desktop.press(keys);
        game.wait_for_sleep();
    }
    fs::remove_file(folder.join("levels/yard.txt")).unwrap();
    desktop.press("ctrl+v");
    wait_for("the level", || folder.join("levels/level-001.txt").exists());
    assert!(folder.read("levels/level-001.txt").contains("Foggy yard"));
}
