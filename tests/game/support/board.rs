//! Setting up rules, and reading a board's entities.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use snake::{
    Ending, Pilot, Simulation,
    game::{Body, Cell, Direction, Grid, Mode, Occupant, Rules, Run, Score, Seat, Size, Speed},
};

/// Classic's rules on another floor, with the snake in the centre heading right.
pub fn small_board(width: i32, height: i32, length: i32) -> Rules {
    let mut rules = Mode::Classic.rules();
    rules.size = Size::new(width, height);
    rules.snake = (0..length)
        .map(|back| Cell::new(width / 2 - back, height / 2))
        .collect();
    rules
}

pub fn scripted(rules: &Rules, seed: u64, script: &str) -> Simulation {
    Simulation::new(
        rules.clone(),
        seed,
        [Pilot::Script(script.parse().unwrap())],
    )
    .unwrap()
}

pub fn piloted(rules: &Rules, seed: u64) -> Simulation {
    Simulation::new(rules.clone(), seed, [Pilot::Autopilot]).unwrap()
}

/// The script that the autopilot plays until it has eaten `meals` foods or the run ends.
pub fn script_to_eat(rules: &Rules, seed: u64, meals: u32) -> String {
    let mut game = piloted(rules, seed);
    game.record();
    game.limit_steps(5000);
    while meals_of(&mut game) < meals && game.step() {}
    script_of(&mut game)
}

/// The moves so far of a game that is being recorded.
pub fn script_of(game: &mut Simulation) -> String {
    let replay = serde_json::to_value(game.replay()).unwrap();
    let stored = replay["moves"][0].as_str().unwrap();
    let counts = stored
        .split(char::is_alphabetic)
        .skip(1)
        .map(|count| count.parse().unwrap_or(1));
    stored
        .matches(char::is_alphabetic)
        .zip(counts)
        .map(|(symbol, count)| symbol.repeat(count))
        .collect()
}

pub fn meals_of(game: &mut Simulation) -> u32 {
    let mut scores = game.world_mut().query::<&Score>();
    scores
        .iter(game.world_mut())
        .map(|score| score.meals)
        .max()
        .unwrap()
}

/// The runs that a measurement takes: a few, unless `SNAKE_RUNS` asks for more.
pub fn runs_to_measure(few: u64) -> u64 {
    std::env::var("SNAKE_RUNS").map_or(few, |runs| runs.parse().unwrap())
}

/// How a script ends, and the board that it leaves.
pub fn after(rules: &Rules, seed: u64, script: &str) -> (Ending, BoardState) {
    let mut game = scripted(rules, seed, script);
    (game.finish().outcome, BoardState::of(game.world_mut()))
}

/// `script`, and then the shortest way to `target` that touches nothing else.
pub fn then_to(rules: &Rules, seed: u64, script: &str, target: Cell) -> String {
    let (_, board) = after(rules, seed, script);
    let mut seen: BTreeSet<_> = [
        board.snake.as_slice(),
        &board.food,
        &board.items,
        &board.obstacles,
        &board.walls,
    ]
    .concat()
    .into_iter()
    .collect();
    // A snake of one segment has no neck to show which way it cannot go.
    let back =
        Direction::ALL[SYMBOLS.find(script.chars().last().unwrap_or('R')).unwrap()].opposite();
    let mut frontier = VecDeque::from([(board.head(), script.to_owned())]);
    loop {
        let (cell, so_far) = frontier.pop_front().unwrap();
        for (way, symbol) in Direction::ALL
            .into_iter()
            .zip(SYMBOLS.chars())
            .filter(|&(way, _)| way != back || cell != board.head())
        {
            match rules.neighbour(cell, way) {
                next if next == target => return format!("{so_far}{symbol}"),
                next if seen.insert(next) => {
                    frontier.push_back((next, format!("{so_far}{symbol}")))
                }
                _ => {}
            }
        }
    }
}

/// In the order of `Direction::ALL`.
const SYMBOLS: &str = "UDLR";

/// All that a player can see of a run.
#[derive(Debug, PartialEq)]
pub struct BoardState {
    /// Player one's, like the score.
    pub snake: Vec<Cell>,
    pub others: Vec<Vec<Cell>>,
    pub food: Vec<Cell>,
    pub items: Vec<Cell>,
    pub obstacles: Vec<Cell>,
    pub walls: Vec<Cell>,
    pub score: Score,
    pub steps: u64,
    pub time_ms: u128,
    pub step_ms: u32,
    pub food_points: u32,
}

impl BoardState {
    pub fn of(world: &mut World) -> Self {
        let (mut pieces, mut snakes) = (
            world.query::<&Cell>(),
            world.query::<(&Seat, &Body, &Score)>(),
        );
        let cells_of = |body: &Body| {
            body.segments()
                .iter()
                .map(|&segment| *world.get(segment).unwrap())
                .collect()
        };
        let snakes: Vec<_> = snakes.iter(world).sort::<&Seat>().collect();
        let (_, body, &score) = snakes[0];
        let pieces: BTreeSet<_> = pieces.iter(world).copied().collect();
        let holding = |is_wanted: fn(Occupant) -> bool| {
            pieces
                .iter()
                .copied()
                .filter(|&cell| world.resource::<Grid>().get(cell).is_some_and(is_wanted))
                .collect()
        };
        let (run, speed) = (world.resource::<Run>(), world.resource::<Speed>());
        Self {
            snake: cells_of(body),
            others: snakes[1..]
                .iter()
                .map(|(_, body, _)| cells_of(body))
                .collect(),
            food: holding(|found| matches!(found, Occupant::Food(_))),
            items: holding(|found| matches!(found, Occupant::Item(_))),
            obstacles: holding(|found| matches!(found, Occupant::Obstacle(_))),
            walls: holding(|found| matches!(found, Occupant::Wall(_))),
            score,
            steps: run.steps,
            time_ms: run.time.as_millis(),
            step_ms: speed.step_ms(),
            food_points: speed.food_points(),
        }
    }

    pub fn head(&self) -> Cell {
        self.snake[0]
    }
}
