//! `snake level` and `snake simulate` on puzzles, and the marks in a level's file.

use serde_json::json;

use super::{DEAD_END, IMPOSSIBLE};
use crate::support::*;

const EXAMPLE: &str = include_str!("../../../examples/levels/puzzle.txt");

fn on_level(text: &str, arguments: &str) -> Ran {
    snake_in(&Folder::new().with("level.txt", text), arguments)
}

#[test]
fn the_example_is_solved_by_moves_that_win_it() {
    let solved = &on_level(EXAMPLE, "level solve level.txt").lines()[0];
    let moves = solved["moves"].as_str().unwrap();
    let played = on_level(
        EXAMPLE,
        &format!("simulate --level level.txt --moves {moves}"),
    );
    let end = &played.lines()[0];
    assert_eq!(
        [&end["outcome"], &end["steps"]],
        [&json!("won"), &json!(moves.len())]
    );
}

#[test]
fn solve_and_the_autopilot_say_why_there_are_no_moves() {
    on_level(IMPOSSIBLE, "level solve level.txt").assert_failed(1, "has no solution");
    on_level(IMPOSSIBLE, "simulate --level level.txt --autopilot")
        .assert_failed(1, "has no solution");
    let steady = DEAD_END.replace("pace: turns", "");
    on_level(&steady, "level solve level.txt").assert_failed(1, "not a puzzle");
}

#[test]
fn the_autopilot_plays_a_shortest_win_and_a_script_only_the_moves_that_are_allowed() {
    for (pilot, outcome, steps) in [("--autopilot", "won", 6), ("--moves RLU", "unfinished", 1)] {
        let played = on_level(DEAD_END, &format!("simulate --level level.txt {pilot}"));
        let end = &played.lines()[0];
        assert_eq!(
            [&end["outcome"], &end["steps"]],
            [&json!(outcome), &json!(steps)]
        );
    }
}

#[test]
fn check_counts_the_marks_and_describes_an_old_level_as_it_did() {
    let marked = "pace: turns\nlength: 4\n\n#######\n#>.zzb#\n#*L~~%#\n#######";
    let described = &on_level(marked, "level check level.txt").lines()[0];
    let keys = [
        "pace",
        "length",
        "creatures",
        "foods",
        "lanterns",
        "ice",
        "quicksand",
    ];
    assert_eq!(
        json!(keys.map(|key| &described[key])),
        json!(["turns", 4, {"beetle": 1, "sleeper": 2}, 1, 1, 2, 1])
    );

    let old =
        "name: Two doors\ngoal: 10\n\n####..####\n# V    1 #\n#        #\n# 1      #\n####..####";
    assert_eq!(
        on_level(old, "level check level.txt").lines(),
        [
            json!({"name": "Two doors", "width": 10, "height": 5, "walls": 22, "starts": 1, "portals": 1, "goal": 10})
        ]
    );
}

#[test]
fn an_unknown_mark_is_named_with_its_line_and_column() {
    for mark in ['q', 'Q', '?'] {
        let text = format!("name: Odd\n\n#####\n#>..#\n#.{mark}.#\n#####");
        on_level(&text, "level check level.txt")
            .assert_failed(1, &format!("line 5, column 3: '{mark}'"));
    }
}
