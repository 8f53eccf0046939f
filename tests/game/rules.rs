//! Each mode's row of the table, and each rule.

use bevy::prelude::*;
use snake::{
    Ending,
    game::{Cell, Edges, Mode, Outcome, Rules, TailRule, Wall},
};

use crate::support::*;

fn cells<const N: usize>(cells: [[i32; 2]; N]) -> Vec<Cell> {
    cells.map(Cell::from).into()
}

#[test]
fn each_mode_starts_as_the_table_says() {
    let five = cells([[15, 4], [14, 4], [13, 4], [12, 4], [11, 4]]);
    let bent = cells([[1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [3, 4]]);
    for (mode, [width, height], snake, first_step, step_ms, points) in [
        (Mode::Classic, [27, 25], five.clone(), [16, 4], 200, 10),
        (Mode::Relaxed, [28, 25], five, [16, 4], 300, 6),
        (
            Mode::Wrap,
            [64, 48],
            cells([[3, 2], [2, 2], [1, 2]]),
            [4, 2],
            90,
            10,
        ),
        (Mode::Garden, [18, 18], bent, [1, 0], 500, 10),
        (
            Mode::Rush,
            [28, 28],
            cells([[14, 14], [13, 14], [12, 14]]),
            [15, 14],
            200,
            10,
        ),
        (
            Mode::Arcade,
            [17, 15],
            cells([[4, 7], [3, 7], [2, 7], [1, 7]]),
            [5, 7],
            135,
            10,
        ),
    ] {
        let mut game = scripted(&mode.rules(), 1, ".");
        let world = game.world_mut();
        let size = world.resource::<Rules>().size;
        assert_eq!([size.width, size.height], [width, height], "{mode:?}");
        let ring = if mode == Mode::Wrap {
            0
        } else {
            2 * (width + height) + 4
        };
        assert_eq!(
            world.query::<&Wall>().iter(world).count(),
            ring as usize,
            "{mode:?}"
        );
        let start = BoardState::of(world);
        assert_eq!((start.snake, start.food.len()), (snake, 1), "{mode:?}");
        assert_eq!(
            (start.step_ms, start.food_points),
            (step_ms, points),
            "{mode:?}"
        );
        game.step();
        assert_eq!(
            BoardState::of(game.world_mut()).head(),
            first_step.into(),
            "{mode:?}"
        );
    }
}

#[test]
fn each_mode_has_its_notches_and_their_food_values() {
    for (mode, one_faster, fastest, slowest) in [
        (Mode::Classic, (170, 12), (50, 20), (350, 1)),
        (Mode::Relaxed, (250, 8), (100, 14), (600, 1)),
        (Mode::Wrap, (75, 12), (45, 16), (180, 1)),
        (Mode::Garden, (450, 12), (100, 26), (600, 6)),
        (Mode::Rush, (200, 10), (200, 10), (200, 10)),
        (Mode::Arcade, (120, 12), (75, 18), (195, 2)),
    ] {
        let speed = |keys: String| {
            let (_, board) = after(&mode.rules(), 1, &(keys + "."));
            (board.step_ms, board.food_points)
        };
        assert_eq!(speed("+".into()), one_faster, "{mode:?}");
        assert_eq!(speed("+".repeat(20)), fastest, "{mode:?}");
        assert_eq!(speed("-".repeat(20)), slowest, "{mode:?}");
    }
}

#[test]
fn a_key_at_the_end_of_the_range_is_not_remembered() {
    assert_eq!(
        after(&Mode::Classic.rules(), 1, "+++++++++-.").1.step_ms,
        80
    );
}

#[test]
fn each_mode_has_its_tail_rule() {
    for (mode, ending) in [
        (Mode::Classic, Ending::Unfinished),
        (Mode::Relaxed, Ending::Finished(Outcome::OwnBody)),
        (Mode::Wrap, Ending::Unfinished),
        (Mode::Garden, Ending::Finished(Outcome::OwnBody)),
        (Mode::Rush, Ending::Unfinished),
        (Mode::Arcade, Ending::Unfinished),
    ] {
        let mut rules = small_board(12, 12, 4);
        rules.tail = mode.rules().tail;
        assert_eq!(after(&rules, 1, "DLURDLUR").0, ending, "{mode:?}");
    }
}

#[test]
fn a_meal_scores_and_grows_in_the_same_step() {
    let rules = Mode::Classic.rules();
    let script = script_to_eat(&rules, 3, 1);
    let (to_the_food, onto_it) = script.split_at(script.len() - 1);
    let (_, before) = after(&rules, 3, to_the_food);
    let (_, fed) = after(&rules, 3, &format!("{to_the_food}++{onto_it}"));
    assert_eq!(fed.snake, [before.food.clone(), before.snake].concat());
    assert_eq!((before.score.points, fed.score.points), (0, 14));
    assert_eq!(fed.food.len(), 1);
}

#[test]
fn rush_takes_four_milliseconds_off_for_each_food_down_to_sixty() {
    let rules = Mode::Rush.rules();
    for (meals, step_ms) in [(1, 196), (34, 64), (35, 60), (40, 60)] {
        let (_, board) = after(&rules, 2, &script_to_eat(&rules, 2, meals));
        assert_eq!(
            (board.step_ms, board.score.points),
            (step_ms, u64::from(meals) * 10)
        );
    }
}

#[test]
fn a_crash_leaves_the_whole_snake_where_it_was() {
    let rules = Mode::Classic.rules();
    for (safe, fatal, outcome) in [
        ("...........", ".", Outcome::Wall),
        ("DL", "U", Outcome::OwnBody),
    ] {
        let (_, alive) = after(&rules, 7, safe);
        let (ending, dead) = after(&rules, 7, &format!("{safe}{fatal}DDD"));
        assert_eq!(ending, Ending::Finished(outcome));
        assert_eq!((dead.snake, dead.steps), (alive.snake, alive.steps + 1));
    }
}

#[test]
fn every_edge_either_kills_or_wraps() {
    for (script, wrapped) in [
        ("RRRR", [0, 3]),
        ("UUUU", [4, 5]),
        ("DDD", [4, 0]),
        ("ULLLLL", [7, 2]),
    ] {
        let mut rules = small_board(8, 6, 1);
        assert_eq!(
            after(&rules, 1, script).0,
            Ending::Finished(Outcome::Wall),
            "{script}"
        );
        rules.edges = Edges::Wrap;
        assert_eq!(
            after(&rules, 1, script).1.head(),
            wrapped.into(),
            "{script}"
        );
    }
}

#[test]
fn a_reversal_goes_straight_on_even_at_length_one() {
    assert_eq!(
        after(&small_board(8, 6, 1), 1, "L").1.head(),
        Cell::new(5, 3)
    );
}

#[test]
fn eating_the_last_food_of_a_full_board_wins() {
    let mut rules = small_board(4, 4, 1);
    rules.foods = 4096;
    rules.tail = TailRule::Solid;
    assert_eq!(after(&rules, 1, "").1.food.len(), 15);
    let (ending, board) = after(&rules, 1, "RDLLLUUURRRDLLD....");
    assert_eq!(
        (ending, board.snake.len(), board.steps),
        (Ending::Finished(Outcome::Won), 16, 15)
    );
}

#[test]
fn food_is_as_likely_on_any_free_cell() {
    let rules = small_board(4, 4, 1);
    let mut counts = std::collections::BTreeMap::<_, u32>::new();
    for seed in 0..750 {
        *counts.entry(after(&rules, seed, "").1.food[0]).or_default() += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(
        counts.values().all(|count| (28..=72).contains(count)),
        "{counts:?}"
    );
}
