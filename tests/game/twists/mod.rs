//! Each twist's rule, and its corners.

mod body;
mod crashes;
mod food;
mod hazards;
mod locks;
mod steering;

use snake::{
    Ending, Pilot, Simulation, Strength,
    game::{Cell, Contact, Edges, Food, Mode, Outcome, Rules, Twist},
};

use crate::support::*;

fn with(twist: Twist, mut rules: Rules) -> Rules {
    rules.twists.insert(twist);
    rules
}

fn field(twist: Twist) -> Rules {
    with(twist, small_board(17, 15, 5))
}

/// The autopilot's script for this many meals, and the board that it leaves.
fn fed(rules: &Rules, seed: u64, meals: u32) -> (String, BoardState) {
    let script = script_to_eat(rules, seed, meals);
    let (_, board) = after(rules, seed, &script);
    assert_eq!(board.score.meals, meals);
    (script, board)
}

fn distance(one: Cell, other: Cell) -> u32 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// Every board of a run by the autopilot.
fn boards(rules: &Rules, seed: u64, steps: u64) -> Vec<BoardState> {
    let mut game = piloted(rules, seed);
    game.limit_steps(steps);
    let mut boards = vec![BoardState::of(game.world_mut())];
    while game.step() {
        boards.push(BoardState::of(game.world_mut()));
    }
    boards
}

/// The foods that can be eaten from any side after `script`.
fn edible(rules: &Rules, seed: u64, script: &str) -> Vec<Cell> {
    let mut game = scripted(rules, seed, script);
    game.finish();
    let mut food = game.world_mut().query::<(&Cell, &Contact, &Food)>();
    let food = food.iter(game.world_mut());
    food.filter(|it| *it.1 == Contact::Edible)
        .map(|it| *it.0)
        .collect()
}

/// Each step of the autopilot's run: the board before it, and the board after.
fn steps(boards: &[BoardState]) -> impl Iterator<Item = (&BoardState, &BoardState)> {
    boards.iter().zip(&boards[1..])
}

#[test]
fn a_twist_has_its_own_chance_and_leaves_the_foods_alone() {
    let plain = small_board(17, 15, 5);
    let script = script_to_eat(&plain, 1, 4);
    for twist in [Twist::Bonus, Twist::Fog, Twist::Zen, Twist::Blitz] {
        assert_eq!(
            after(&field(twist), 1, &script),
            after(&plain, 1, &script),
            "{twist:?}"
        );
    }
}

#[test]
fn at_most_a_tenth_of_all_pairs_clash() {
    let all = Twist::all();
    let mut pairs = Vec::new();
    for (index, &one) in all.iter().enumerate() {
        for &other in &all[index + 1..] {
            pairs.push(with(one, field(other)));
        }
    }
    let refused = pairs
        .iter()
        .filter(|&rules| Simulation::new(rules.clone(), 1, []).is_err());
    assert_eq!((all.len(), pairs.len(), refused.count()), (25, 300, 12));
}

#[test]
fn the_autopilot_and_the_rivals_feed_themselves_under_every_twist() {
    let runs = runs_to_measure(10);
    for &twist in Twist::all() {
        let rules = with(twist, Mode::Arcade.rules());
        let percent_fed = |pilot: Pilot, meals: u32| {
            let is_fed = |&seed: &u64| {
                let mut game = Simulation::new(rules.clone(), seed, [pilot.clone()]).unwrap();
                while meals_of(&mut game) < meals && game.step() {}
                meals_of(&mut game) >= meals
            };
            (1..=runs).filter(is_fed).count() as u64 * 100 / runs
        };
        let autopilot = percent_fed(Pilot::Autopilot, 20);
        let rival = percent_fed(Pilot::Rival(Strength::Normal), 10);
        println!("{twist:?}: autopilot {autopilot}%, rival {rival}%");
        assert!(
            autopilot >= 90 && rival >= 80,
            "{twist:?}: {autopilot}%, {rival}%"
        );
    }
}

#[test]
fn no_twist_keeps_a_board_from_being_filled() {
    let is_won = |rules: &Rules, seed| {
        piloted(rules, seed).finish().outcome == Ending::Finished(Outcome::Won)
    };
    // Old skin lies on the last cells for longer than a snake can wait.
    for &twist in Twist::all().iter().filter(|&&twist| twist != Twist::Shed) {
        let rules = with(twist, small_board(4, 4, 2));
        assert!((1..100).any(|seed| is_won(&rules, seed)), "{twist:?}");
    }
}
