//! The level keys `hearts` and `step`.

use snake::{
    Ending,
    game::{Cell, Outcome, Rules},
    levels::Level,
};

use crate::{levels::level, support::*};

const GRID: &str = "\n\n#######\n#>....#\n#.###.#\n#*....#\n#######";

fn rules_with(keys: &str) -> Rules {
    level(&format!("{keys}{GRID}")).rules(1).unwrap()
}

#[test]
fn a_spare_heart_saves_a_snake_which_rests_and_unrolls_and_the_last_does_not() {
    let crashed = Ending::Finished(Outcome::Wall);
    assert_eq!(after(&rules_with("length: 3"), 1, "RRRRR").0, crashed);

    let rules = rules_with("length: 3\nhearts: 2");
    let corner = Cell::new(5, 1);
    // The rest lasts a second, which is eight steps.
    let rested = "RRRRR........";
    let (ending, board) = after(&rules, 1, rested);
    assert_eq!((ending, board.snake), (Ending::Unfinished, vec![corner]));
    let (_, board) = after(&rules, 1, &format!("{rested}..."));
    assert_eq!((board.head(), board.snake.len()), (Cell::new(2, 1), 3));
    assert_eq!(after(&rules, 1, &format!("{rested}.....")).0, crashed);
}

#[test]
fn step_sets_the_speed_and_both_keys_are_kept_and_bounded() {
    assert_eq!(after(&rules_with("step: 165"), 1, "R").1.step_ms, 165);
    let text = level(&format!("step: 165\nhearts: 4{GRID}")).to_string();
    assert!(text.contains("step: 165\nhearts: 4\n"), "{text}");
    for key in ["step: 74", "step: 196", "hearts: 0", "hearts: 10"] {
        assert!(format!("{key}{GRID}").parse::<Level>().is_err(), "{key}");
    }
}
