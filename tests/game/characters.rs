//! The six rivals: each can be told by how it plays, and none crashes by itself.

use std::array;

use snake::{
    Ending, Pilot, Simulation, Strength,
    game::{Body, Cell, Grid, Occupant, Score, Seat},
    levels::arenas,
};

use crate::support::*;

const CHARACTERS: usize = 6;
const STRENGTHS: [Strength; 4] = [
    Strength::Easy,
    Strength::Normal,
    Strength::Hard,
    Strength::Expert,
];
/// A Fruit race is the longest round.
const STEPS_OF_A_ROUND: u64 = 900;
/// A round is watched for this long, which is about 20 seconds. A snake must live for half of that to be judged.
const STEPS_WATCHED: usize = 150;

/// A living snake after a step.
#[derive(Clone, Copy)]
struct Seen {
    head: Cell,
    tail: Cell,
    meals: u32,
}

/// What an onlooker could count, for each step. They are turns, turns back, turns the other way, loops,
/// steps behind a tail, steps ahead of a head, meals, and the distance to the nearest head.
type Habits = [f64; 8];

fn look(game: &mut Simulation) -> [Option<Seen>; CHARACTERS] {
    let world = game.world_mut();
    let mut seen = [None; CHARACTERS];
    for (seat, body, score) in world.query::<(&Seat, &Body, &Score)>().iter(world) {
        let cell = |segment| *world.get::<Cell>(segment).unwrap();
        let head = cell(body.head());
        if world.resource::<Grid>().get(head) == Some(Occupant::Segment(body.head())) {
            seen[seat.0] = Some(Seen {
                head,
                tail: cell(*body.segments().back().unwrap()),
                meals: score.meals,
            });
        }
    }
    seen
}

fn stride(from: Cell, to: Cell) -> [i32; 2] {
    [to.x - from.x, to.y - from.y]
}

fn distance(from: Cell, to: Cell) -> i32 {
    stride(from, to).map(i32::abs).iter().sum()
}

/// The habits of the snake in `seat`, if it lived for long enough to show them.
fn habits_of(seat: usize, film: &[[Option<Seen>; CHARACTERS]]) -> Option<Habits> {
    let life: Vec<_> = film.iter().map_while(|frame| frame[seat]).collect();
    // Each turn is its step and its side.
    let mut turns = Vec::new();
    for (step, three) in life.windows(3).enumerate() {
        let [x, y] = stride(three[0].head, three[1].head);
        let [next_x, next_y] = stride(three[1].head, three[2].head);
        let side = (x * next_y - y * next_x).signum();
        if side != 0 {
            turns.push((step, side));
        }
    }
    let quick_pairs = turns.windows(2).filter(|two| two[1].0 - two[0].0 <= 4);
    let (back, other_way): (Vec<_>, Vec<_>) = quick_pairs.partition(|two| two[0].1 == two[1].1);
    let is_loop = |three: &&[(usize, i32)]| three.iter().all(|turn| turn.1 == three[0].1);
    let [mut behind, mut ahead, mut apart] = [0; 3];
    for (two, own) in film.windows(2).zip(&life[1..]) {
        let others = (0..CHARACTERS).filter(|&other| other != seat);
        let others: Vec<_> = others.filter_map(|it| two[0][it].zip(two[1][it])).collect();
        let is_ahead = |(before, now): &(Seen, Seen)| {
            let stride_taken = stride(before.head, now.head);
            (1..=6).any(|steps| stride(now.head, own.head) == stride_taken.map(|it| it * steps))
        };
        behind += usize::from(others.iter().any(|it| distance(it.1.tail, own.head) <= 2));
        ahead += usize::from(others.iter().any(is_ahead));
        let distances = others.iter().map(|it| distance(it.1.head, own.head));
        apart += distances.min().unwrap_or(0) as usize;
    }
    let counts = [
        turns.len(),
        back.len(),
        other_way.len(),
        turns.windows(3).filter(is_loop).count(),
        behind,
        ahead,
        life.last()?.meals as usize,
        apart,
    ];
    (2 * life.len() >= STEPS_WATCHED).then(|| counts.map(|it| it as f64 / life.len() as f64))
}

/// Each character and its habits in one round of all six.
fn watch(strength: Strength, seed: u64) -> Vec<(usize, Habits)> {
    let character = |seat| (seat + seed as usize) % CHARACTERS;
    let pilots = (0..CHARACTERS).map(|seat| Pilot::Character(strength, character(seat)));
    let arena = &arenas()[seed as usize % arenas().len()];
    let mut game = Simulation::new(arena.rules(CHARACTERS).unwrap(), seed, pilots).unwrap();
    let mut film = vec![look(&mut game)];
    while film.len() < STEPS_WATCHED && game.step() {
        film.push(look(&mut game));
    }
    let judged = |seat| Some((character(seat), habits_of(seat, &film)?));
    (0..CHARACTERS).filter_map(judged).collect()
}

fn mean(all: impl Iterator<Item = Habits>) -> Habits {
    let all: Vec<_> = all.collect();
    array::from_fn(|nth| all.iter().map(|it| it[nth]).sum::<f64>() / all.len() as f64)
}

/// The character whose usual habits, among the `known`, are most like these.
fn guess(habits: Habits, known: &[(usize, Habits)]) -> usize {
    let usual: [Habits; CHARACTERS] =
        array::from_fn(|who| mean(known.iter().filter(|it| it.0 == who).map(|it| it.1)));
    let misses = |who: usize, habits: Habits| -> Habits {
        array::from_fn(|nth| (habits[nth] - usual[who][nth]).powi(2))
    };
    let spread = mean(known.iter().map(|&(who, habits)| misses(who, habits)));
    let unlikeness = |who| -> f64 {
        let pairs = misses(who, habits).into_iter().zip(spread);
        pairs.map(|(miss, spread)| miss / spread).sum()
    };
    (0..CHARACTERS)
        .min_by(|&one, &other| unlikeness(one).total_cmp(&unlikeness(other)))
        .unwrap()
}

#[test]
fn whoever_has_watched_the_other_strengths_can_name_a_rival_from_one_round() {
    let watched = STRENGTHS.map(|strength| {
        let rounds = runs_to_measure(if strength == Strength::Expert { 1 } else { 4 });
        Vec::from_iter((0..rounds).flat_map(|seed| watch(strength, seed)))
    });
    let mut named_in_all = 0;
    for (nth, strength) in STRENGTHS.iter().enumerate() {
        let known = [watched[..nth].concat(), watched[nth + 1..].concat()].concat();
        let is_named = |&&(who, habits): &&(usize, Habits)| guess(habits, &known) == who;
        let named = watched[nth].iter().filter(is_named).count();
        let all = watched[nth].len();
        println!("{strength:?}: {named} of {all} are named");
        // Chance would name one in six. A few rounds of one strength prove little, so the total must do better.
        assert!(named > 0 && 3 * named >= all, "{strength:?}");
        named_in_all += named;
    }
    assert!(5 * named_in_all >= 3 * watched.concat().len());
}

#[test]
fn no_rival_crashes_alone_in_the_open() {
    let rules = arenas()[0].rules(1).unwrap();
    for seed in 0..runs_to_measure(CHARACTERS as u64) {
        // Each round is another character, and Easy has every second one.
        let strength = STRENGTHS[[0, 1, 0, 2, 0, 3, 0][seed as usize % 7]];
        let pilot = Pilot::Character(strength, seed as usize);
        let mut game = Simulation::new(rules.clone(), seed, [pilot]).unwrap();
        game.limit_steps(STEPS_OF_A_ROUND);
        let end = game.finish();
        assert_eq!(end.outcome, Ending::Unfinished, "{strength:?}, seed {seed}");
        assert!(end.length > 12, "{strength:?} starves with seed {seed}");
    }
}
