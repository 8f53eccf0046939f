//! The commands that need no window, and their errors.

use serde_json::json;

use crate::support::*;

#[test]
fn a_trace_has_a_start_a_line_for_each_safe_step_and_an_end() {
    let lines = snake("simulate --seed 7 --trace --moves .+...........").lines();
    let snake = [[15, 4], [14, 4], [13, 4], [12, 4], [11, 4]];
    assert_eq!(
        lines[0],
        json!({"event": "start", "width": 27, "height": 25, "snake": snake, "food": [[20, 13]], "step_ms": 200, "food_points": 10})
    );
    assert_eq!(
        lines[2],
        json!({"event": "step", "step": 2, "head": [17, 4], "length": 5, "score": 0, "food": [[20, 13]], "step_ms": 170, "food_points": 12})
    );
    assert_eq!(
        lines[12..],
        [
            json!({"event": "end", "outcome": "wall", "steps": 12, "length": 5, "score": 0, "seed": 7})
        ]
    );
}

#[test]
fn a_script_or_a_limit_that_runs_out_leaves_the_game_unfinished() {
    for (arguments, steps) in [
        ("--moves -rd+", 2),
        ("--moves=", 0),
        ("--autopilot --max-steps 50", 50),
        ("--moves RRR --max-steps 0", 0),
    ] {
        let lines = snake(&format!("simulate {arguments}")).lines();
        assert_eq!(
            (lines.len(), &lines[0]["outcome"], &lines[0]["steps"]),
            (1, &json!("unfinished"), &json!(steps))
        );
    }
}

#[test]
fn the_rule_options_change_the_mode() {
    let start = |options| {
        snake(&format!("simulate --trace --moves . {options}"))
            .lines()
            .remove(0)
    };
    let small = start("--mode garden --size 5x7 --food 3");
    assert_eq!(
        small["snake"],
        json!([[2, 3], [1, 3], [0, 3]]),
        "the mode's length is cut to fit"
    );
    assert_eq!(
        (small["food"].as_array().unwrap().len(), &small["step_ms"]),
        (3, &json!(500))
    );
    assert_eq!(
        start("--start-length 2")["snake"],
        json!([[13, 12], [12, 12]])
    );

    let outcome =
        |options| snake(&format!("simulate --seed 1 {options}")).lines()[0]["outcome"].clone();
    assert_eq!(outcome("--moves UUUUUU --edges wrap"), "unfinished");
    assert_eq!(outcome("--moves UUUUUU --mode wrap --edges walls"), "wall");
    assert_eq!(outcome("--moves DLU --start-length 4"), "unfinished");
    assert_eq!(outcome("--moves DLU --start-length 4 --tail solid"), "self");
}

#[test]
fn many_games_come_in_seed_order_just_as_they_would_alone() {
    let options = "simulate --size 6x6 --autopilot --trace";
    let together = snake(&format!("{options} --seed 10 --games 5"));
    let alone: String = (10..15)
        .map(|seed| snake(&format!("{options} --seed {seed}")).output)
        .collect();
    assert_eq!(together.output, alone);
    assert!(
        together.errors.contains("5 won, 0 lost"),
        "{}",
        together.errors
    );
}

#[test]
fn a_moves_file_reads_the_same_however_it_was_saved() {
    let utf_16: Vec<u8> = "\u{feff}dd\r\nL L\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = Folder::new()
        .with("marked", "\u{feff}DD\r\n\tll \r\n")
        .with("wide", utf_16);
    let expected = snake("simulate --seed 1 --trace --moves DDLL").lines();
    for file in ["marked", "wide"] {
        assert_eq!(
            snake_in(
                &folder,
                &format!("simulate --seed 1 --trace --moves-file {file}")
            )
            .lines(),
            expected
        );
    }
}

#[test]
fn simulating_stores_nothing() {
    let folder = Folder::new();
    for arguments in [
        "--data-dir data --lang zh-CN simulate --moves UUUUU",
        "simulate --moves UUUUU --data-dir data",
    ] {
        assert_eq!(snake_in(&folder, arguments).lines()[0]["outcome"], "wall");
    }
    assert!(files_in(&*folder).is_empty());
}

#[test]
fn wrong_arguments_exit_2_and_name_the_cause() {
    let folder = Folder::new().with("typo", "RR\nRXR");
    for (arguments, cause) in [
        ("fly", "unrecognized subcommand"),
        ("simulate", "--moves"),
        ("simulate --moves R --autopilot", "cannot be used with"),
        ("simulate --moves RZ", "column 2: 'Z' is not a move"),
        ("simulate --moves-file typo", "typo: line 2, column 2"),
        ("simulate --moves R --mode turbo", "classic"),
        ("simulate --moves R --size 3x9", "4 to 256"),
        (
            "simulate --moves R --size 2000000000x2000000000",
            "4 to 256",
        ),
        ("simulate --moves R --size big", "WIDTHxHEIGHT"),
        ("simulate --moves R --food 0", "1 to 4096"),
        ("simulate --moves R --food 4097", "1 to 4096"),
        ("simulate --moves R --size 8x8 --start-length 6", "1 to 5"),
        ("simulate --moves R --start-length 0", "1 to 14"),
        ("simulate --moves R --games 0", "--games"),
        ("simulate --moves R --games 2 --record out", "one game"),
        ("play --size 300x9", "4 to 256"),
        (
            "simulate --moves R --twist flip --twist shed",
            "cannot be mixed: the new head",
        ),
        ("play --twist portal --twist flip", "cannot be mixed"),
        ("play --twist lava", "runaway"),
        ("play --level any --size 9x9", "cannot be used with"),
        ("--lang it", "zh-TW"),
    ] {
        let ran = snake_in(&folder, arguments);
        ran.assert_failed(2, cause);
        assert_eq!(ran.output, "", "{arguments}");
    }
}

#[test]
fn other_failures_exit_1_and_name_the_file() {
    let folder = Folder::new().with("file", "");
    snake_in(&folder, "simulate --moves-file absent").assert_failed(1, "absent is not there");
    snake_in(&folder, "replay absent").assert_failed(1, "absent is not there");
    snake_in(&folder, "simulate --moves R --record file/out").assert_failed(1, "cannot save it");
}

#[test]
fn help_explains_scripts_with_examples() {
    assert!(snake("--help").output.contains("snake play --mode rush"));
    assert!(
        snake("simulate --help")
            .output
            .contains("one character per step")
    );
}

#[test]
fn version_is_the_crates() {
    let expected = format!("snake {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(snake("--version").output, expected);
}

#[test]
fn completions_and_manual_pages_know_every_option() {
    let folder = Folder::new();
    assert!(snake("completions bash").output.contains("--moves-file"));
    assert_eq!(snake_in(&folder, "man pages").code, Some(0));
    assert!(folder.read("pages/snake.1").contains("simulate"));
    assert!(
        folder
            .read("pages/snake-simulate.1")
            .contains(r"moves\-file")
    );
}

#[test]
fn a_levels_own_seed_is_the_one_that_is_printed() {
    let folder = Folder::new().with("den.txt", "seed: 4\ngoal: 2\n>.....\n.\n.\n.");
    let simulate = |pilot: &str| {
        let arguments = format!("simulate --level den.txt --seed 99 --record run {pilot}");
        snake_in(&folder, &arguments).lines()
    };
    let lines = simulate("--autopilot");
    assert_eq!(lines[0]["seed"], 4);
    assert_eq!(snake_in(&folder, "replay run --verify").lines(), lines);

    let clumsy = simulate("--clumsy").remove(0);
    assert_eq!([&clumsy["seed"], &clumsy["pilot_seed"]], [4, 99]);
}
