//! The solver's model against the real systems, and its search against brute force.

use std::{
    cell::Cell as Counter,
    fs,
    ops::RangeInclusive,
    sync::{Arc, Mutex, atomic::AtomicBool},
};

use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use snake::{
    Ending, Pilot, Simulation,
    game::{BoardView, Cell, Controller, Direction, Move, Outcome, Rules, Seat},
    levels::Level,
    puzzle::{Model, NoSolution, Played, Position, solve, solve_after},
};

use super::{IMPOSSIBLE, huge};
use crate::{levels::level, support::*};

const WON: Ending = Ending::Finished(Outcome::Won);

/// The mark of each file in `assets/creatures`, so that a new creature is tried too.
fn creature_marks() -> String {
    let files = files_of_type(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/creatures"),
        "toml",
    );
    let mark = |file| {
        let species: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
        species["mark"].as_str().unwrap().to_owned()
    };
    let mut marks: Vec<_> = files.into_iter().map(mark).collect();
    marks.sort();
    marks.concat()
}

/// A puzzle's text: some of `ground` on each cell, and then a few things, a tunnel and the start.
fn any_puzzle(sides: RangeInclusive<usize>, ground: &str) -> impl Strategy<Value = String> + use<> {
    let ground: Vec<char> = ground.chars().collect();
    let things: Vec<char> = format!("***LL{}", creature_marks()).chars().collect();
    let goals = vec!["clear", "clear", "clear", "1", "3", "length 5", "length 9"];
    (sides.clone(), sides).prop_flat_map(move |(width, height)| {
        let place = || 0..width * height;
        let grid = vec(select(ground.clone()), width * height);
        let things = vec((place(), select(things.clone())), 1..width);
        let tunnel = proptest::option::weighted(0.3, (place(), place()));
        let start = (place(), select(vec!['^', 'v', '<', '>']));
        let keys = (select(goals.clone()), 1..2 * width, 0..4);
        (grid, things, tunnel, start, keys).prop_map(
            move |(mut grid, things, tunnel, start, (goal, length, seed))| {
                let ends = tunnel
                    .into_iter()
                    .flat_map(|(one, other)| [(one, '1'), (other, '1')]);
                for (place, mark) in things.into_iter().chain(ends).chain([start]) {
                    grid[place] = mark;
                }
                let rows: Vec<String> = grid.chunks(width).map(String::from_iter).collect();
                let rows = rows.join("\n");
                format!("pace: turns\ngoal: {goal}\nlength: {length}\nseed: {seed}\n\n{rows}")
            },
        )
    })
}

/// Some random grids have errors, such as a tunnel with one end.
fn rules_of(text: &str) -> Option<Rules> {
    text.parse::<Level>().ok()?.rules(1).ok()
}

/// Offers each move once.
#[derive(Clone, Default)]
struct Hand(Arc<Mutex<Option<Direction>>>);

impl Controller for Hand {
    fn next_move(&mut self, _: &BoardView) -> Option<Move> {
        self.0.lock().unwrap().take().map(Move::Steer)
    }
}

struct RealGame(Simulation, Hand);

impl RealGame {
    fn new(rules: &Rules) -> Self {
        let mut game = Simulation::new(rules.clone(), 0, []).unwrap();
        let hand = Hand::default();
        game.set_controller(Seat(0), hand.clone());
        Self(game, hand)
    }

    fn play(&mut self, way: Direction) -> Played {
        let Self(game, Hand(offer)) = self;
        *offer.lock().unwrap() = Some(way);
        if !game.step() {
            return Played::Refused;
        }
        match game.summary().outcome {
            Ending::Unfinished => Played::Moved,
            WON => Played::Won,
            other => panic!("a puzzle cannot end with {other:?}"),
        }
    }
}

fn sorted(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort();
    cells
}

#[test]
fn the_model_plays_every_move_as_the_real_systems_do() {
    let puzzles = any_puzzle(4..=9, "......................####~%%");
    let moves = vec(select(Direction::ALL.to_vec()), 250);
    let (played, wins) = (Counter::new(0), Counter::new(0));
    let mut runner = TestRunner::new(seeded(runs_to_measure(150) as u32));
    let result = runner.run(&(puzzles, moves), |(text, moves)| {
        let Some(rules) = rules_of(&text) else {
            return Ok(());
        };
        let mut real = RealGame::new(&rules);
        let mut model = Model::of(&rules).unwrap();
        let mut position = model.start();
        for (index, way) in moves.into_iter().enumerate() {
            let result = real.play(way);
            prop_assert_eq!(model.play(&mut position, way), result, "move {}", index);
            let board = BoardState::of(real.0.world_mut());
            let modelled = (
                Vec::from_iter(position.snake()),
                sorted(model.foods(&position)),
                sorted(model.obstacles(&position)),
            );
            prop_assert_eq!(
                modelled,
                (board.snake, board.food, board.obstacles),
                "move {}",
                index
            );
            played.set(played.get() + u32::from(result == Played::Moved));
            if result == Played::Won {
                wins.set(wins.get() + 1);
                break;
            }
        }
        Ok(())
    });
    result.unwrap();
    assert!(
        played.get() > 2000 && wins.get() > 10,
        "{played:?} moves, {wins:?} wins"
    );
}

/// Tries every line of play, with no memory of positions and no bound.
fn can_win_within(moves: usize, model: &mut Model, position: &Position) -> bool {
    moves > 0
        && Direction::ALL.into_iter().any(|way| {
            let mut next = position.clone();
            match model.play(&mut next, way) {
                Played::Refused => false,
                Played::Moved => can_win_within(moves - 1, model, &next),
                Played::Won => true,
            }
        })
}

#[test]
fn a_solution_wins_the_real_game_and_brute_force_finds_none_shorter() {
    const DEEPEST: usize = 9;
    let solved = Counter::new(0);
    let mut runner = TestRunner::new(seeded(runs_to_measure(150) as u32));
    let result = runner.run(&any_puzzle(4..=4, "..........#######~"), |text| {
        let Some(rules) = rules_of(&text) else {
            return Ok(());
        };
        let mut model = Model::of(&rules).unwrap();
        let start = model.start();
        let fewest = (1..=DEEPEST).find(|&moves| can_win_within(moves, &mut model, &start));
        // A creature that moves makes too many positions to try them all in a quick test.
        let (_, grid) = text.split_once("\n\n").unwrap();
        let is_still = !grid.contains(|mark: char| mark.is_lowercase() && !"vz".contains(mark));
        if fewest.is_none() && !is_still {
            return Ok(());
        }
        match solve(&rules) {
            Ok(moves) => {
                prop_assert_eq!(Some(moves.len()).filter(|&it| it <= DEEPEST), fewest);
                let mut real = RealGame::new(&rules);
                let played = Vec::from_iter(moves.iter().map(|&way| real.play(way)));
                let mut expected = vec![Played::Moved; moves.len() - 1];
                expected.push(Played::Won);
                prop_assert_eq!(played, expected);
                solved.set(solved.get() + 1);
            }
            Err(reason) => prop_assert_eq!((reason, fewest), (NoSolution::Impossible, None)),
        }
        Ok(())
    });
    result.unwrap();
    assert!(solved.get() > 15, "only {solved:?} were solved");
}

#[test]
fn a_search_can_be_cancelled() {
    let rules = level(&huge()).rules(1).unwrap();
    let found = solve_after(&rules, &[], &AtomicBool::new(true));
    assert_eq!(found, Err(NoSolution::Cancelled));
}

#[test]
fn the_librarys_autopilot_solves_a_puzzle_or_makes_no_move() {
    for (text, outcome, steps) in [
        (super::DEAD_END, WON, 6),
        (IMPOSSIBLE, Ending::Unfinished, 0),
    ] {
        let rules = level(text).rules(1).unwrap();
        let end = Simulation::new(rules, 1, [Pilot::Autopilot])
            .unwrap()
            .finish();
        assert_eq!((end.outcome, end.steps), (outcome, steps));
    }
}
