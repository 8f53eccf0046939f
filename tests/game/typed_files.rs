//! Settings, themes and levels as people's editors and desktops really leave them.

use std::fs;

use bevy::prelude::KeyCode::*;
use snake::Launch;

use crate::{settings::at_settings, support::*, themes::ground};

const PLUM: &str = "base = 'dark'\n[menus]\nground = '#331133'\n";
const GRID: &str = "\n######\n#>...#\n#....#\n######\n";

fn at_title(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.frames(2);
    player
}

fn with_plum(file: &str, text: &str) -> Player {
    let folder = Folder::new().with("settings.toml", "theme = 'plum'");
    at_title(&folder.with(file, text))
}

#[test]
fn a_theme_is_read_with_notepads_ending_or_with_curly_quotes() {
    for (file, text) in [
        ("themes/plum.toml.txt", PLUM),
        ("themes/Plum.TOML.TXT", PLUM),
        ("themes/plum.toml", "[menus]\nground = “#331133”"),
        ("themes/plum.toml", "[menus]\rground = \"#331133” # it’s\r"),
        (
            "themes/plum.toml",
            "base = ‘dark’\n[menus]\nground = „#331133“",
        ),
    ] {
        assert_eq!(ground(&with_plum(file, text)), "#331133", "{file}: {text}");
    }
}

#[test]
fn a_file_with_the_wrong_ending_is_named_with_the_right_one() {
    for file in ["themes/plum.txt", "themes/plum.toml.rtf", "themes/plum"] {
        with_plum(file, PLUM).assert_sees("with a name that ends in .toml");
    }
    at_title(&Folder::new().with("settings.toml.txt", "muted = true"))
        .assert_sees("rename it to settings.toml");

    let mut player = at_title(&Folder::new().with("levels/den.txt.rtf", GRID));
    player.choose(&["Quick play", "My levels"]);
    player.press(&[ArrowDown]);
    player.assert_sees("with a name that ends in .txt");
}

#[test]
fn hidden_files_and_backups_are_neither_read_nor_touched() {
    let files = [
        "themes/._plum.toml",
        "themes/.DS_Store",
        "themes/plum.toml~",
        "themes/README.txt",
        "levels/._den.txt",
        "levels/Thumbs.db",
        "saved/._1f.json",
        ".scores.json.Backup",
    ];
    let junk = b"\0\x05\x16\x07\xff";
    let folder = files
        .iter()
        .fold(Folder::new(), |it, file| it.with(file, junk));
    let mut player = at_title(&folder);
    assert!(!player.sees("cannot") && !player.sees("damaged"));
    player.choose(&["Quick play", "My levels"]);
    player.assert_sees("No levels of your own yet");
    player.close();
    assert!(files.iter().all(|file| folder.join(file).exists()));
}

#[test]
fn settings_in_curly_quotes_apply_and_other_curly_quotes_stay() {
    let text = "# Zoë’s\ntheme = “console”\n[party]\nnames = [\"“Al”\", '', '', '']\n";
    let mut player = at_settings(&Folder::new().with("settings.toml", text));
    player.assert_sees("Console");
    player.press(&[KeyM]);
    let written = player.close().read("settings.toml");
    assert!(written.contains("# Zoë’s") && written.contains("“Al”"));
}

#[test]
fn a_levels_value_may_be_in_quotes() {
    let text = format!("goal: “length 6”\nworld: \"frost\"\ntwists: ‘fog’, ‘bonus’\n{GRID}");
    let folder = Folder::new().with("den.txt", text);
    let level = snake_in(&folder, "level check den.txt").lines().remove(0);
    assert_eq!(level["goal"]["length"], 6);
    assert_eq!(level["world"], "frost");
    assert_eq!(level["twists"].as_array().unwrap().len(), 2);
}

#[test]
fn text_in_another_encoding_is_refused_by_that_cause_and_keeps_its_bytes() {
    let names = b"[party]\nnames = ['Zo\xeb', '', '', '']\n";
    let theme = b"theme = 'console' # caf\xe9\n";
    let folder = Folder::new().with("settings.toml", [&theme[..], names].concat());
    let mut player = at_settings(&folder);
    player.assert_sees("“party.names” is ignored: it is not UTF-8");
    player.assert_sees("Console");
    player.press(&[KeyM]);
    player.close();
    assert_eq!(
        fs::read(folder.join("settings.toml")).unwrap(),
        [&theme[..], b"version = 1\nmuted = true\n", names].concat()
    );
}

#[test]
fn a_hundred_bad_themes_are_one_notice() {
    let mut folder = Folder::new();
    for number in 100..200 {
        folder = folder.with(&format!("themes/{number}.toml"), format!("key{number} = 1"));
    }
    let mut player = at_title(&folder);
    player.assert_sees("100.toml cannot be opened");
    player.assert_sees("(99): 101.toml, 102.toml");
    player.wait_until(|player| !player.sees("100.toml"));
    assert!(!player.sees("cannot be opened"));
}

#[test]
fn renaming_one_person_keeps_a_name_that_was_typed_meanwhile() {
    let folder = Folder::new();
    let mut player = at_title(&folder);
    player.choose(&["Party", "Rename"]);
    let folder = folder.with("settings.toml", "[party]\nnames = ['', 'Bo', '', '']\n");
    player.tap_typing(KeyA, "A");
    player.press(&[Enter]);
    player.close();
    let written = folder.read("settings.toml");
    assert!(written.contains(r#"["A", 'Bo', '', '']"#), "{written}");
}
