//! The twists that change the snake's body.

use super::*;
use crate::properties::check_invariants;

#[test]
fn flip_swaps_the_ends_rests_and_then_goes_back_along_the_old_track() {
    let rules = field(Twist::Flip);
    let plain = small_board(17, 15, 5);
    let (script, unflipped) = fed(&plain, 1, 1);
    let (_, flipped) = after(&rules, 1, &script);
    assert!(flipped.snake.iter().eq(unflipped.snake.iter().rev()));
    assert_eq!(
        after(&rules, 1, &format!("{script}...")).1.snake,
        flipped.snake
    );

    let (_, earlier) = after(&plain, 1, &script[..script.len() - 2]);
    assert_eq!(
        after(&rules, 1, &format!("{script}....")).1.head(),
        earlier.snake[4]
    );
}

#[test]
fn weave_lets_the_head_cross_the_body_on_every_other_cell() {
    let rules = with(Twist::Weave, small_board(17, 15, 8));
    assert_eq!(
        after(&rules, 1, "DLU").0,
        Ending::Finished(Outcome::OwnBody)
    );
    let (ending, crossed) = after(&rules, 1, "RDLU");
    assert_eq!(
        (ending, crossed.snake[0]),
        (Ending::Unfinished, crossed.snake[4])
    );

    let mut game = scripted(&rules, 1, "RDLUUUURRRRRRR");
    while game.step() {
        check_invariants(game.world_mut());
    }
    assert_eq!(game.summary().outcome, Ending::Unfinished);
}

#[test]
fn the_segments_beside_a_crossing_are_solid() {
    let rules = with(Twist::Weave, small_board(41, 15, 19));
    let (ending, board) = after(&rules, 1, "RDLUULD");
    assert_eq!(
        (ending, board.steps),
        (Ending::Finished(Outcome::OwnBody), 7)
    );
}

/// `script`, and then a tight loop back onto the cell where it ended.
fn looped_back(script: &str) -> String {
    let round = match script.chars().last() {
        Some('U') => "URDL",
        Some('D') => "DLUR",
        Some('L') => "LURD",
        _ => "RDLU",
    };
    format!("{script}{round}")
}

#[test]
fn a_meal_leaves_a_bridge_where_the_snake_may_cross_itself() {
    let rules = field(Twist::Bridges);
    let plain = small_board(17, 15, 5);
    let script = script_to_eat(&plain, 1, 1);
    let bitten = Ending::Finished(Outcome::OwnBody);
    assert_eq!(after(&plain, 1, &looped_back(&script)).0, bitten);
    assert_eq!(
        after(&rules, 1, &looped_back(&script)).0,
        Ending::Unfinished
    );
    assert_eq!(
        after(&rules, 1, &looped_back("R")).0,
        bitten,
        "there is no bridge elsewhere"
    );
}

#[test]
fn only_the_latest_bridges_are_kept() {
    let mut game = piloted(&with(Twist::Bridges, small_board(40, 40, 3)), 1);
    while meals_of(&mut game) < 25 && game.step() {}
    let mut names = game.world_mut().query::<&bevy::prelude::Name>();
    let bridges = names
        .iter(game.world_mut())
        .filter(|it| it.as_str() == "Bridge")
        .count();
    assert!((12..=13).contains(&bridges), "{bridges}");
}

#[test]
fn shears_cut_the_tail_at_the_bite_and_take_its_points() {
    let rules = field(Twist::Shears);
    let (script, before) = fed(&rules, 1, 4);
    let (ending, cut) = after(&rules, 1, &looped_back(&script));
    assert_eq!((before.snake.len(), before.score.points), (9, 40));
    assert_eq!(
        (ending, cut.head(), cut.snake.len()),
        (Ending::Unfinished, before.head(), 3)
    );
    assert_eq!(cut.score.points, 0);
}

#[test]
fn shears_spare_a_tail_that_is_leaving_and_do_nothing_for_a_wall() {
    let mut rules = with(Twist::Shears, small_board(17, 15, 4));
    assert_eq!(after(&rules, 1, "DLU").1.snake.len(), 4);
    assert_eq!(
        after(&rules, 1, &"U".repeat(8)).0,
        Ending::Finished(Outcome::Wall)
    );
    rules.tail = snake::game::TailRule::Solid;
    assert_eq!(after(&rules, 1, "DLU").1.snake.len(), 3);
}
