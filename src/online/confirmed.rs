//! The round as far as it is certain: a game with no window, which plays only settled moves.

use bevy::prelude::*;

use super::{checksum::checksum, move_log::StepMoves, news::CertainNews};
use crate::{
    game::{
        self, Outcome, Rules, Run, Seat, SnakeData, Steering, Strength,
        party::{Exploits, Winners},
        snakes,
    },
    replay::{Pilot, Simulation},
};

pub(super) struct Confirmed {
    pub(super) world: World,
    /// The checksum at the start and after each step. Each covers those before it.
    checksums: Vec<u32>,
    pub(super) is_out: [bool; Seat::MOST],
    pub(super) news: CertainNews,
}

impl Confirmed {
    /// The rules must be valid.
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        // A rival steers any snake whose move the host has stopped waiting for.
        let stand_ins = std::iter::repeat(Pilot::Rival(Strength::Normal));
        let mut game = Simulation::of_valid_rules(rules, seed, stand_ins);
        game.record();
        let mut world = game.into_world();
        Self {
            checksums: vec![checksum(&mut world, 0)],
            world,
            is_out: default(),
            news: default(),
        }
    }

    pub(super) fn steps(&self) -> usize {
        self.checksums.len() - 1
    }

    pub(super) fn checksum_after(&self, steps: usize) -> Option<u32> {
        self.checksums.get(steps).copied()
    }

    pub(super) fn checksum(&self) -> u32 {
        self.checksums[self.steps()]
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Run>().outcome
    }

    /// Plays one step. Returns the moves that were made, or `None` if the round is over.
    pub(super) fn step(&mut self, moves: StepMoves) -> Option<StepMoves> {
        let made = play_step(&mut self.world, moves)?;
        let before = self.checksum();
        self.checksums.push(checksum(&mut self.world, before));
        self.news.collect(&mut self.world);
        let mut snakes = self.world.query::<SnakeData>();
        for snake in snakes.iter(&self.world) {
            self.is_out[snake.seat.0] = snake.has_crashed;
        }
        game::clear_messages(&mut self.world);
        Some(made)
    }

    /// The seats that are ahead, once the round is over.
    pub(super) fn winners(&mut self) -> Vec<Seat> {
        let seats = |winners: Winners| winners.seats();
        self.world.run_system_cached(seats).unwrap_or_default()
    }

    pub(super) fn exploits(&mut self) -> Vec<(&Seat, &Exploits)> {
        let mut snakes = self.world.query::<(&Seat, &Exploits)>();
        snakes.iter(&self.world).collect()
    }

    pub(super) fn abandon(&mut self) {
        let _ = self.world.resource_mut::<Run>().end(Outcome::Quit);
    }
}

/// Plays one step, asking a snake's controller only where `moves` has none for it.
/// Returns the moves that were made, or `None` if no step could be played.
pub(super) fn play_step(world: &mut World, moves: StepMoves) -> Option<StepMoves> {
    let step = world.resource::<Run>().steps + 1;
    let snakes = snakes(world);
    for (&snake, way) in snakes.iter().zip(moves) {
        world.get_mut::<Steering>(snake)?.set_move(step, way);
    }
    if !game::play_step(world) {
        return None;
    }
    let mut made = StepMoves::default();
    for (way, &snake) in made.iter_mut().zip(&snakes) {
        if let Some(steering) = world.get::<Steering>(snake) {
            *way = steering.move_for(step);
        }
    }
    Some(made)
}
