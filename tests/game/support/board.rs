//! Setting up rules, and reading a board's entities.

use bevy::prelude::*;
use snake::{
    Pilot, Simulation,
    game::{Body, Cell, Direction, Food, Mode, Rules, Run, Score, Size, Speed},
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
    Simulation::new(rules.clone(), seed, Pilot::Script(script.parse().unwrap())).unwrap()
}

pub fn piloted(rules: &Rules, seed: u64) -> Simulation {
    Simulation::new(rules.clone(), seed, Pilot::Autopilot).unwrap()
}

/// The script that the autopilot plays until it has eaten `meals` foods or the run ends.
pub fn script_to_eat(rules: &Rules, seed: u64, meals: u32) -> String {
    let mut game = piloted(rules, seed);
    let mut script = String::new();
    let mut before = Board::of(game.world_mut());
    while before.score.meals < meals && game.step() {
        let after = Board::of(game.world_mut());
        script.push(match rules.direction_between(before.head(), after.head()) {
            Some(Direction::Up) => 'U',
            Some(Direction::Down) => 'D',
            Some(Direction::Left) => 'L',
            Some(Direction::Right) => 'R',
            None => '.',
        });
        before = after;
    }
    script
}

/// All that a player can see of a run.
#[derive(Debug, PartialEq)]
pub struct Board {
    pub snake: Vec<Cell>,
    pub food: Vec<Cell>,
    pub score: Score,
    pub steps: u64,
    pub time_ms: u128,
    pub step_ms: u32,
    pub food_points: u32,
}

impl Board {
    pub fn of(world: &mut World) -> Self {
        let mut food: Vec<_> = world
            .query_filtered::<&Cell, With<Food>>()
            .iter(world)
            .copied()
            .collect();
        food.sort();
        let (body, &score) = world.query::<(&Body, &Score)>().single(world).unwrap();
        let (run, speed) = (world.resource::<Run>(), world.resource::<Speed>());
        Self {
            snake: body
                .segments()
                .iter()
                .map(|&segment| *world.get(segment).unwrap())
                .collect(),
            food,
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
