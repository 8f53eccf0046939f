//! The twists that change how the snake is steered.

use super::*;

/// The snake turns down at (10, 10), and its tail leaves an arrow there in the sixth step.
fn arrow_board() -> Rules {
    with(Twist::Arrows, small_board(20, 20, 6))
}

#[test]
fn an_arrow_steers_a_head_that_crosses_it_once() {
    let across = "DDDDDDDRRUUUUUUULLL";
    assert_eq!(
        after(&small_board(20, 20, 6), 1, across).1.head(),
        Cell::new(9, 10)
    );
    assert_eq!(after(&arrow_board(), 1, across).1.head(), Cell::new(10, 11));
}

#[test]
fn an_arrow_never_reverses_a_snake_and_fades_after_thirty_steps() {
    assert_eq!(
        after(&arrow_board(), 1, "DDDDDDDRUUUUUULUU").1.head(),
        Cell::new(10, 9)
    );
    for (detour, head) in [(8, Cell::new(10, 11)), (9, Cell::new(9, 10))] {
        let out = "R".repeat(detour);
        let back = "L".repeat(detour);
        let script = format!("DDDDDDDDD{out}UUUUUUUUU{back}L");
        assert_eq!(after(&arrow_board(), 1, &script).1.head(), head);
    }
}

#[test]
fn a_turn_that_an_arrow_would_overrule_is_kept_for_the_next_step() {
    let mut player = Player::playing(&arrow_board(), 1);
    player.play("DDDDDDDRRUUUUUUUULLDL");
    assert_eq!(player.board().head(), Cell::new(10, 11));
    player.steps(1);
    assert_eq!(player.board().head(), Cell::new(9, 11));
}

#[test]
fn the_mirror_snake_does_the_opposite_and_its_meals_are_yours() {
    let boards = boards(&field(Twist::Mirror), 1, 200);
    assert!(
        boards[0].walls.contains(&Cell::new(8, 7)),
        "the heads would meet in the middle"
    );
    let mut eaten_by_twin = 0;
    for (before, board) in steps(&boards) {
        let twin = &board.others[0];
        assert_eq!(twin[0], Cell::new(16 - board.head().x, 14 - board.head().y));
        assert!(twin.len().abs_diff(board.snake.len()) <= 1);
        if before.food.contains(&twin[0]) {
            assert_eq!(board.score.points, before.score.points + 10);
            eaten_by_twin += 1;
        }
    }
    assert!(eaten_by_twin > 2);
}

#[test]
fn running_into_the_mirror_snake_ends_the_run_unless_both_wait_under_zen() {
    let rules = field(Twist::Mirror);
    let script = "RDDDLLLL";
    assert_eq!(
        after(&rules, 1, script).0,
        Ending::Finished(Outcome::OwnBody)
    );
    let (ending, board) = after(&with(Twist::Zen, rules), 1, script);
    assert_eq!(
        (ending, board.head(), board.others[0][0]),
        (Ending::Unfinished, Cell::new(8, 8), Cell::new(8, 6))
    );
}

#[test]
fn mirror_takes_only_a_level_that_is_the_same_upside_down() {
    let parse = |row: &str| {
        format!("twists: mirror\n######\n#>...#\n{row}\n#....#\n######")
            .parse::<snake::levels::Level>()
    };
    assert!(parse("#.##.#").is_ok());
    assert!(
        parse("#.#..#")
            .unwrap_err()
            .to_string()
            .contains("upside down")
    );
}
