//! Random rules and scripts for the property tests.

use proptest::{prelude::*, test_runner::RngSeed};
use snake::{
    Simulation,
    game::{Edges, Mode, Rules, TailRule, Twist},
    levels::arenas,
};

use super::{script_to_eat, small_board};

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Default::default()
    }
}

/// Some twists in any order, or none.
pub fn any_twists() -> impl Strategy<Value = Vec<Twist>> {
    let mixed = prop::sample::subsequence(Twist::all(), 1..=10).prop_shuffle();
    prop_oneof![1 => Just(Vec::new()), 4 => mixed]
}

/// Adds each of `twists` that can be played with those before it.
pub fn mixed(mut rules: Rules, twists: Vec<Twist>) -> Rules {
    for twist in twists {
        rules.twists.insert(twist);
        if Simulation::new(rules.clone(), 0, []).is_err() {
            rules.twists.remove(&twist);
        }
    }
    rules
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (any_plain_rules(), any_twists()).prop_map(|(rules, twists)| mixed(rules, twists))
}

/// One to six snakes in an arena, with any twists that they may have.
pub fn any_party() -> impl Strategy<Value = Rules> {
    (prop::sample::select(arenas()), 1..=6_usize, any_twists())
        .prop_map(|(arena, snakes, twists)| mixed(arena.rules(snakes).unwrap(), twists))
}

fn any_plain_rules() -> impl Strategy<Value = Rules> {
    let mode = prop::sample::select(&[Mode::Classic, Mode::Relaxed, Mode::Wrap, Mode::Rush][..]);
    let foods = prop_oneof![1..=4_usize, 1..=200_usize];
    (mode, 4..=12, 4..=12, 1..=3, any::<[bool; 2]>(), foods).prop_map(
        |(mode, width, height, length, [wraps, is_solid], foods)| {
            let mut rules = small_board(width, height, length);
            (rules.pace, rules.points, rules.foods) =
                (mode.rules().pace, mode.rules().points, foods);
            rules.edges = if wraps { Edges::Wrap } else { Edges::Walls };
            rules.tail = if is_solid {
                TailRule::Solid
            } else {
                TailRule::Free
            };
            rules
        },
    )
}

/// Rules, a seed and a script: good play at first, so that the snake grows, and then mashed keys.
pub fn any_run(most_meals: u32) -> impl Strategy<Value = (Rules, u64, String)> {
    (
        any_rules(),
        any::<u64>(),
        0..=most_meals,
        "[+-]{0,3}",
        "[UDLR.+-]{1,30}",
    )
        .prop_map(|(rules, seed, meals, shifts, mashed)| {
            let script = format!("{shifts}{}{mashed}", script_to_eat(&rules, seed, meals));
            (rules, seed, script)
        })
}
