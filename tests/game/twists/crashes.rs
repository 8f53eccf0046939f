//! The twists that forgive a crash.

use super::*;

#[test]
fn zen_waits_at_a_wall_and_then_takes_any_way_but_back() {
    let rules = with(Twist::Zen, small_board(8, 6, 3));
    let (ending, waiting) = after(&rules, 1, "UUURU...");
    assert_eq!(
        (ending, waiting.head(), waiting.steps),
        (Ending::Unfinished, Cell::new(5, 0), 8)
    );
    assert_eq!(
        after(&rules, 1, "UUURU.D").1.head(),
        Cell::new(5, 1),
        "facing up, it can still go down"
    );
    assert_eq!(
        after(&rules, 1, "UUURU.L.R").1.head(),
        Cell::new(6, 0),
        "a turn into its neck is ignored"
    );
}

#[test]
fn a_boxed_in_zen_snake_crashes_after_all() {
    let mut rules = with(Twist::Zen, small_board(8, 6, 1));
    rules.snake = [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]
        .map(Cell::from)
        .into();
    assert_eq!(after(&rules, 1, "R").0, Ending::Finished(Outcome::OwnBody));
    rules.snake.pop();
    assert_eq!(
        after(&rules, 1, "U").0,
        Ending::Unfinished,
        "a free tail is a way out"
    );
}

/// A script that ends on the helmet.
fn helmeted(rules: &Rules) -> String {
    then_to(rules, 1, "", after(rules, 1, "").1.items[0])
}

#[test]
fn a_helmet_survives_one_crash_by_stopping_and_turning() {
    let rules = field(Twist::Helmet);
    let straight = helmeted(&rules) + &".".repeat(80);
    let (_, bare) = after(&small_board(17, 15, 5), 1, &straight);
    let until = |more: u64| after(&rules, 1, &straight[..(bare.steps + more) as usize]);
    assert_eq!(
        (until(4).0, until(4).1.snake),
        (Ending::Unfinished, bare.snake.clone())
    );
    assert_eq!(distance(until(5).1.head(), bare.head()), 1);
    assert_eq!(
        after(&rules, 1, &straight).0,
        Ending::Finished(Outcome::Wall)
    );
    assert_eq!(
        after(&rules, 1, &"U".repeat(8)).0,
        Ending::Finished(Outcome::Wall),
        "it must be worn"
    );
}

#[test]
fn a_helmet_turns_a_boxed_in_snake_round() {
    let level: snake::levels::Level =
        "##############\n#>...........#\n##############\n##############"
            .parse()
            .unwrap();
    let rules = with(Twist::Helmet, level.rules(1).unwrap());
    let (ending, board) = after(&rules, 1, &".".repeat(12));
    assert_eq!(
        (ending, board.snake.last()),
        (Ending::Unfinished, Some(&Cell::new(12, 1)))
    );
    assert_eq!(
        after(&rules, 1, &".".repeat(17)).1.head().x,
        board.head().x - 1
    );
}

#[test]
fn another_helmet_comes_only_to_a_snake_that_has_none() {
    let rules = with(Twist::Builder, field(Twist::Helmet));
    let boards = boards(&rules, 1, 400);
    let worn = boards
        .iter()
        .position(|board| board.items.is_empty())
        .unwrap();
    assert!(
        boards[400].score.meals > 20 && boards[worn..].iter().all(|board| board.items.is_empty())
    );
}
