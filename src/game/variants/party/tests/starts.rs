//! A start is safe, and no seat's is better than another's.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use strum::VariantArray;

use super::last_snake_on;
use crate::{
    game::{
        Crash, PartyKind, RandomStream, Run, Strength, Teams, Twist,
        party::{Bubble, Winners},
    },
    levels::{Level, PartyPlan, arenas},
    replay::{Pilot, Simulation},
};

/// Walls straight ahead, heads that face each other, and every creature and ground close by.
const TRAPS: [&str; 3] = [
    "#######\n#<...>#\n#.....#\n#v...v#\n#######",
    "#########\n#>.<.>.<#\n#.......#\n#.......#\n#########",
    "###########\n#>..p.h..<#\n#.b.f.c.m.#\n#>~~z.%%.<#\n#.........#\n###########",
];

#[test]
fn nobody_who_presses_nothing_dies_in_the_first_three_seconds() {
    let traps = TRAPS.map(|text| text.parse::<Level>().expect("a level"));
    let levels = Vec::from_iter(traps.iter().chain(&arenas()[..1]));
    let mut played = 0;
    for (seed, &twist) in (0..).zip(Twist::all().iter().cycle().take(100)) {
        let mut random = RandomStream::new(seed, "test");
        let kind = *random.pick(PartyKind::VARIANTS).expect("there are three");
        let plan = PartyPlan {
            kind,
            teams: [Teams::None, Teams::Two][random.below(2)],
            level: levels[seed as usize % levels.len()],
            twists: &[twist, [Twist::Poison, Twist::Mines][random.below(2)]].into(),
            snakes: 2 + random.below(3),
        };
        let Ok((mut rules, _)) = plan.first_round() else {
            continue;
        };
        // Poison is fatal only to a snake of one cell, and comes with each food.
        if kind == PartyKind::LastSnake && random.below(4) > 0 {
            rules.level.as_mut().expect("a level").start_length = 1;
            rules.foods = rules.size.area() / 8;
        }
        let hunters = std::iter::repeat_n(Pilot::Rival(Strength::Hard), random.below(3));
        let mut game = Simulation::new(rules, seed, hunters).expect("valid");
        while game.world_mut().resource::<Run>().time < Duration::from_secs(3) && game.step() {
            let world = game.world_mut();
            let crashes = Vec::from_iter(world.query::<&Crash>().iter(world));
            assert!(crashes.is_empty(), "{kind:?}, seed {seed}: {crashes:?}");
        }
        let world = game.world_mut();
        if world.resource::<Run>().outcome.is_none() {
            assert_eq!(world.query::<&Bubble>().iter(world).count(), 0);
            played += 1;
        }
    }
    assert!(played >= 40, "only {played} could be played");
}

#[test]
fn the_even_seats_start_on_the_left_unless_that_would_be_unfair() {
    let sides_of_first_seat = |level: &Level, snakes, teams| {
        let rules = last_snake_on(level, snakes, teams);
        let mut sides = BTreeSet::new();
        for seed in 0..20 {
            let starts = rules.starts(seed);
            let is_left = |seat: usize| starts[seat].cells[0].x < rules.size.width / 2;
            if teams == Teams::Two {
                assert!((2..snakes).all(|seat| is_left(seat) == is_left(seat - 2)));
                assert_ne!(is_left(0), is_left(1));
            }
            sides.insert(is_left(0));
        }
        Vec::from_iter(sides)
    };
    for arena in arenas() {
        assert_eq!(sides_of_first_seat(arena, 2, Teams::None), [true]);
        assert_eq!(sides_of_first_seat(arena, 6, Teams::Two), [true]);
        assert_eq!(sides_of_first_seat(arena, 3, Teams::None), [false, true]);
    }
    let lopsided = "v.#...v\n.......\n.......\n^.....^"
        .parse()
        .expect("a level");
    assert_eq!(sides_of_first_seat(&lopsided, 4, Teams::Two), [false, true]);
}

/// How many of so many `rounds` each side wins, on the four arenas in turn.
fn wins_of_sides(snakes: usize, teams: Teams, rounds: u64) -> Vec<f64> {
    let mut wins = vec![0.0; if teams == Teams::Two { 2 } else { snakes }];
    for seed in 0..rounds {
        let rules = last_snake_on(&arenas()[seed as usize % arenas().len()], snakes, teams);
        let pilots = vec![Pilot::Rival(Strength::Easy); snakes];
        let mut game = Simulation::new(rules.clone(), seed, pilots).expect("valid");
        game.finish();
        let seats = |winners: Winners| winners.seats();
        let winners = game.world_mut().run_system_cached(seats).expect("a run");
        if let Some(&seat) = winners.first() {
            wins[rules.side_of(seat)] += 1.0;
        }
    }
    wins
}

#[test]
fn no_seat_or_team_wins_more_than_its_share() {
    // Chance alone takes chi-squared over these once in 100 times, with 2 to 6 sides.
    const LIMITS: [f64; 5] = [6.635, 9.210, 11.345, 13.277, 15.086];
    let rounds = std::env::var("SNAKE_RUNS").map_or(8, |it| it.parse().expect("a number"));
    let alone = [2, 3, 4, 6].map(|snakes| (snakes, Teams::None));
    for (snakes, teams) in alone.into_iter().chain([(4, Teams::Two), (6, Teams::Two)]) {
        let wins = wins_of_sides(snakes, teams, rounds);
        let share = wins.iter().sum::<f64>() / wins.len() as f64;
        let chi_squared: f64 = wins.iter().map(|it| (it - share).powi(2) / share).sum();
        println!("{snakes} snakes, teams {teams:?}: {wins:?}, chi-squared {chi_squared:.1}");
        assert!(chi_squared < LIMITS[wins.len() - 2], "{snakes}: {wins:?}");
    }
}
