//! What the commands say about files, and what they do when nobody is listening.

use std::{io, process::Stdio};

use crate::{golden::golden, support::*};

const GRID: &str = "####..####\n# >    1 #\n#        #\n# 1      #\n####..####\n";

fn check(text: impl AsRef<[u8]>) -> Ran {
    snake_in(
        &Folder::new().with("level.txt", text),
        "level check level.txt",
    )
}

#[test]
fn a_level_reads_the_same_with_any_line_ends_and_any_sign_after_a_key() {
    let clean = format!("name: 两扇门\ngoal: 3\n{GRID}");
    for (from, to) in [("\n", "\r"), ("\n", "\r\n"), (": ", "："), (": ", " = ")] {
        assert_eq!(
            check(clean.replace(from, to)).lines(),
            check(&clean).lines()
        );
    }
}

#[test]
fn a_level_that_is_not_utf8_is_refused() {
    let in_gbk = [b"name: \xc1\xbd\xc9\xc8\xc3\xc5\n", GRID.as_bytes()].concat();
    check(in_gbk).assert_failed(1, "not UTF-8; save it as UTF-8");
}

#[test]
fn checking_a_level_gives_the_editors_warnings() {
    assert_eq!(check(GRID).errors, "");
    let ran = check("#######\n#<..#.#\n#...###\n#.#####\n#######");
    assert_eq!(ran.lines()[0]["width"], 7);
    for warning in [
        "row 2, column 2: this start faces a wall",
        "row 2, column 6: this floor is sealed off",
        "row 4, column 2: this is a dead end",
    ] {
        assert!(ran.errors.contains(warning), "{}", ran.errors);
    }
}

#[test]
fn a_files_escape_codes_never_reach_the_terminal() {
    let replay = std::fs::read_to_string(golden("classic.replay")).unwrap();
    let folder = Folder::new()
        .with(
            "run",
            replay.replace("\"walls\"", r#""\u001b[31m\u009b\u0007""#),
        )
        .with(
            "scores.json",
            r#"{"format": "snake-scores", "version": 1, "days": {"\u001b[31m": 1}}"#,
        );
    for arguments in [
        "replay run --verify",
        "scores --data-dir .",
        "level check \u{1b}[31m",
    ] {
        let errors = snake_in(&folder, arguments).errors;
        assert!(
            errors.contains("31m") || errors.contains("damaged"),
            "{errors}"
        );
        assert!(!errors.trim_end().contains(char::is_control), "{errors:?}");
    }
}

#[test]
fn closed_outputs_are_never_a_panic_and_hide_no_failure() {
    let replay = std::fs::read_to_string(golden("classic.replay")).unwrap();
    let folder = Folder::new()
        .with("scores.json", "{")
        .with("false.replay", replay.replace("\"score\":", "\"score\":1"))
        .with("level.txt", "#######\n#<..#.#\n#...###\n#.#####\n#######");
    let closed = || Stdio::from(io::pipe().unwrap().1);
    for (arguments, code) in [
        ("scores --data-dir .", 0),
        ("level check level.txt", 0),
        ("simulate --moves R --games 2", 0),
        ("replay false.replay --verify", 1),
        ("replay missing --verify", 1),
        ("simulate --moves R --food 0", 2),
    ] {
        for output in [closed(), Stdio::null()] {
            let mut command = command(&folder, arguments);
            let status = command.stdout(output).stderr(closed()).status().unwrap();
            assert_eq!(status.code(), Some(code), "{arguments}");
        }
    }
}
