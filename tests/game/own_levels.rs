//! My levels: files that change behind its back, long lists, and levels that resemble the Journey's.

use std::fs;

use bevy::prelude::KeyCode::*;
use snake::{Launch, Screen};

use crate::support::*;

const FILE: &str = "levels/den.txt";
const NEW_FILE: &str = "levels/level-001.txt";
const DEN: &str = "name: Den\n\n######\n#>...#\n#....#\n#....#\n######\n";

fn at_list(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose(&["Quick play", "My levels"]);
    player
}

fn rename_by_hand(folder: &Folder) -> String {
    let typed = DEN.replace("Den", "Burrow");
    fs::write(folder.join(FILE), &typed).unwrap();
    typed
}

/// The Journey's first level, with one line changed.
pub fn courtyard_with(line: &str, changed: &str) -> String {
    include_str!("../../assets/levels/01.txt").replace(line, changed)
}

#[test]
fn each_button_acts_on_the_file_as_it_is_now() {
    for buttons in [&["Edit", "Save"][..], &["Share"], &["Copy"], &["Play"]] {
        let folder = Folder::new().with(FILE, DEN);
        let mut player = at_list(&folder);
        let typed = rename_by_hand(&folder);
        player.choose(buttons);
        player.assert_sees("Burrow");
        assert_eq!(folder.read(FILE), typed);
        let levels = files_in(folder.join("levels"));
        let is_current = |path| fs::read_to_string(path).unwrap() == typed;
        assert!(levels.iter().all(is_current), "{buttons:?}");
    }
}

#[test]
fn a_file_that_has_gone_is_named_and_leaves_the_list() {
    for button in ["Play", "Edit", "Share", "Copy", "Delete"] {
        let folder = Folder::new().with(FILE, DEN);
        let mut player = at_list(&folder);
        fs::remove_file(folder.join(FILE)).unwrap();
        player.choose(&[button]);
        player.assert_sees("den.txt is not there");
        player.assert_sees("No levels of your own yet");
    }
}

#[test]
fn a_level_that_changed_in_both_places_is_kept_twice() {
    for typed in [DEN.replace("Den", "Burrow"), "half typed".into()] {
        let folder = Folder::new().with(FILE, DEN);
        let mut player = at_list(&folder);
        player.choose(&["Edit"]);
        player.press(&[Enter, Enter, Escape]);
        fs::write(folder.join(FILE), &typed).unwrap();
        player.click("Save");
        assert_eq!(folder.read(FILE), typed);
        assert!(folder.read(NEW_FILE).ends_with("#####.\n"));
        player.assert_sees("level-001.txt");

        player.click("Save");
        assert_eq!(files_in(folder.join("levels")).len(), 2);
    }
}

#[test]
fn saving_with_nothing_drawn_takes_up_what_was_typed_meanwhile() {
    let folder = Folder::new().with(FILE, DEN);
    let mut player = at_list(&folder);
    player.choose(&["Edit"]);
    let typed = rename_by_hand(&folder);
    player.click("Save");
    player.assert_sees("Burrow");
    assert_eq!(player.close().read(FILE), typed);
    assert_eq!(files_in(folder.join("levels")).len(), 1);
}

#[cfg(unix)]
#[test]
fn saving_a_linked_level_changes_the_file_that_it_links_to() {
    let folder = Folder::new().with("elsewhere.txt", DEN);
    fs::create_dir(folder.join("levels")).unwrap();
    std::os::unix::fs::symlink("../elsewhere.txt", folder.join(FILE)).unwrap();
    let mut player = at_list(&folder);
    player.choose(&["Edit"]);
    player.press(&[Enter, Enter, Escape]);
    player.click("Save");
    assert!(folder.read("elsewhere.txt").ends_with("#####.\n"));
}

#[test]
fn a_long_list_lays_out_only_what_is_in_view_and_keys_reach_its_end() {
    let mut folder = Folder::new();
    for number in 1..=200 {
        let level = DEN.replace("Den", &format!("Den {number:03}"));
        folder = folder.with(&format!("levels/{number:03}.txt"), level);
    }
    let mut player = at_list(&folder);
    let names = |player: &Player| {
        let texts = player.texts().into_iter();
        texts.filter(|text| text.starts_with("Den ")).count()
    };
    assert!((5..20).contains(&names(&player)), "{}", names(&player));

    player.press(&[ArrowUp, ArrowUp, ArrowUp, ArrowRight]);
    assert!((5..20).contains(&names(&player)), "{}", names(&player));
    player.assert_sees("Den 200");
    player.press(&[Enter]);
    assert_eq!(player.screen(), Screen::Editor);
    player.assert_sees("Den 199");
}

#[test]
fn a_level_on_a_grid_of_the_journey_has_its_own_name_and_hint() {
    let renamed = courtyard_with("name: Courtyard", "name: Foggy yard");
    let renamed = renamed.replace("Press a direction", "Mind the fog");
    for text in [renamed.replace("goal: 5", "goal: 9"), renamed] {
        for button in ["Edit", "Share", "Play"] {
            let mut player = at_list(&Folder::new().with(FILE, &text));
            player.choose(&[button]);
            player.assert_sees("Foggy yard");
            assert!(!player.sees("Courtyard"), "{button}");
            assert!(button == "Edit" || player.sees("Mind the fog"), "{button}");
        }
    }
}
