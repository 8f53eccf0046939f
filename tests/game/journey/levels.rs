//! What every level must have: runs that earn its stars, words, and its place on the curve.

use std::fs;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use snake::{
    Pilot, Simulation,
    game::{Direction, Rules},
    levels::{JourneyLevel, journey_levels, main_path},
    puzzle::{Model, Played, solve},
};

use super::{Listed, WON, listed, stars_of_run, stored_runs};
use crate::support::*;

/// The first puzzles only show how puzzles work, and may fall to luck.
const EASY_PUZZLES: [usize; 3] = [80, 81, 82];
/// With fewer runs than this, chance alone makes steps in the curve.
const RUNS_FOR_A_SMOOTH_CURVE: u64 = 200;

fn value_of(level: &JourneyLevel, key: &str) -> Option<String> {
    let text = level.level.to_string();
    let mut lines = text.lines();
    lines.find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(": ")?.to_owned()))
}

fn puzzles() -> Vec<Listed> {
    let mut all = listed();
    all.retain(|it| it.kind == "puzzles");
    assert_eq!(all.len(), 24);
    all
}

fn english() -> String {
    fs::read_to_string("assets/languages/en.ftl").unwrap()
}

#[test]
fn every_star_is_earned_by_a_stored_run() {
    assert_eq!(journey_levels().len(), files_in("assets/levels").len());
    let mut faults = Vec::new();
    for level in journey_levels() {
        let runs = stored_runs(level);
        let earned = Vec::from_iter(runs.iter().map(|run| stars_of_run(level, run)));
        let has_each_star = (0..3).all(|star| earned.iter().any(|it| it[star]));
        if !has_each_star || earned.contains(&[false; 3]) {
            faults.push((level.id, earned));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn each_puzzles_third_star_is_for_the_solvers_fewest_moves() {
    for puzzle in puzzles() {
        let fewest = solve(&puzzle.level.rules).ok().map(|moves| moves.len());
        assert!(fewest.is_some(), "{}", puzzle.level.id);
        assert_eq!(puzzle.most_steps(), fewest, "{}", puzzle.level.id);
    }
}

/// Makes any move that is allowed, until it is stuck or has made `most_moves`.
fn wins_by_luck(model: &mut Model, random: &mut Xoshiro256PlusPlus, most_moves: usize) -> bool {
    let mut position = model.start();
    for _ in 0..most_moves {
        let mut ways = Direction::ALL.to_vec();
        let mut played = Played::Refused;
        while played == Played::Refused && !ways.is_empty() {
            let way = ways.swap_remove(random.random_range(0..ways.len()));
            played = model.play(&mut position, way);
        }
        if played != Played::Moved {
            return played == Played::Won;
        }
    }
    false
}

#[test]
fn random_play_solves_none_but_the_first_puzzles() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut solved = Vec::new();
    for Listed { level, .. } in puzzles() {
        let mut model = Model::of(&level.rules).unwrap();
        let mut tries = 0..runs_to_measure(100);
        if !EASY_PUZZLES.contains(&level.id)
            && tries.any(|_| wins_by_luck(&mut model, &mut random, 100))
        {
            solved.push(level.id);
        }
    }
    assert!(solved.is_empty(), "{solved:?}");
}

#[test]
fn at_most_a_quarter_of_the_main_path_is_only_about_eating() {
    let is_to_eat = |level: &&JourneyLevel| value_of(level, "goal").unwrap().parse::<u32>().is_ok();
    assert_eq!(main_path().len(), 40);
    assert!(main_path().iter().filter(is_to_eat).count() <= 10);
}

#[test]
fn each_level_has_the_name_and_the_line_of_its_file_in_english() {
    let english = english();
    for Listed { level, kind, .. } in listed() {
        let has =
            |prefix, text| english.contains(&format!("\n{prefix}-{:02} = {text}\n", level.id));
        assert!(
            has("level", value_of(level, "name").unwrap()),
            "{}",
            level.id
        );
        match value_of(level, "hint") {
            Some(line) => assert!(has("hint", line), "{}", level.id),
            None => assert_eq!(kind, "old-road", "{} has no line", level.id),
        }
    }
}

#[test]
fn each_feat_has_its_words() {
    let english = english();
    for Listed { kind, feats, .. } in listed() {
        for feat in feats {
            let limit = feat.get("at_most").map_or("least", |_| "most");
            let counted = match feat["of"].as_str().unwrap() {
                "steps" if kind == "puzzles" => "moves",
                counted => counted,
            };
            assert!(
                english.contains(&format!("\nfeat-{limit}-{counted} = ")),
                "{feat}"
            );
        }
    }
}

#[test]
fn a_level_has_the_same_food_whatever_the_seed_and_the_way() {
    let rules = &journey_levels()[0].rules;
    let meals = |seed, pilot| {
        let (mut game, mut cells) = (
            Simulation::new(rules.clone(), seed, [pilot]).unwrap(),
            Vec::new(),
        );
        while game.step() {
            cells.extend(BoardState::of(game.world_mut()).food);
        }
        cells.dedup();
        (cells, game.summary().steps)
    };
    let (autopilots, _) = meals(1, Pilot::Autopilot);
    let all = (1..=20).flat_map(|seed| meals(seed, Pilot::Clumsy).0.into_iter().zip(&autopilots));
    // A food moves only if the body lies on its cell, and then the next is in its place again.
    let same = all.filter(|(own, autopilots)| own == *autopilots).count();
    assert!(same >= 80, "{same} of 100");
    assert!((1..=200).all(|seed| meals(seed, Pilot::Autopilot).1 == 48));
}

/// `--show-output` prints the table in `docs/code/autopilot.md`.
#[test]
fn the_clumsy_pilots_win_rate_falls_along_the_main_path() {
    let runs = runs_to_measure(12);
    let rate = |rules: &Rules| {
        let wins = |&seed: &u64| {
            let mut game = Simulation::new(rules.clone(), seed, [Pilot::Clumsy]).unwrap();
            game.limit_steps(3000);
            game.finish().outcome == WON
        };
        (1001..1001 + runs).filter(wins).count() as u64 * 100 / runs
    };
    let rates = Vec::from_iter(main_path().iter().map(|level| rate(&level.rules)));
    rates.chunks(10).for_each(|world| println!("{world:?}"));
    let means = Vec::from_iter(rates.chunks(10).map(|world| world.iter().sum::<u64>() / 10));
    assert!(rates[0] > 95 && rates[39] <= 50, "{rates:?}");
    assert!(
        means.is_sorted_by(|easier, harder| easier > harder),
        "{means:?}"
    );
    if runs >= RUNS_FOR_A_SMOOTH_CURVE {
        assert!((15..=35).contains(&rates[39]), "{rates:?}");
        assert!(
            rates.is_sorted_by(|before, after| *before <= after + 15),
            "{rates:?}"
        );
    }
}
