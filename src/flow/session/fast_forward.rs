//! Plays steps unseen, a frame's worth at a time, to reach a later point of a run.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::step_progress::{BoardJumped, ResetProgress};
use crate::{
    activity::Activity,
    game::{self, Rules, Run},
};

/// The most of a frame that goes on steps that are played unseen.
const FRAME_BUDGET: Duration = Duration::from_millis(25);

/// Plays as far towards `last_step` as one frame has time for. Says whether it has arrived.
pub(crate) fn fast_forward(world: &mut World, last_step: u64) -> bool {
    let batch = steps_per_batch(world.resource::<Rules>());
    let began = Instant::now();
    world.resource_mut::<Activity>().keep_animating();
    loop {
        let end_of_batch = world.resource::<Run>().steps + batch;
        game::play_until(world, end_of_batch.min(last_step));
        let run = world.resource::<Run>();
        // Steps stop short at the end of the run, and in a puzzle if a damaged file has too few moves.
        let has_stopped = run.outcome.is_some() || run.steps < end_of_batch;
        let has_arrived = has_stopped || run.steps >= last_step;
        if has_arrived || began.elapsed() > FRAME_BUDGET {
            world.trigger(ResetProgress);
            world.trigger(BoardJumped);
            return has_arrived;
        }
    }
}

/// The steps that take a few milliseconds. The time is read only between two batches.
fn steps_per_batch(rules: &Rules) -> u64 {
    const STEPS_WITH_ONE_FOOD: usize = 4096;
    // This many cells of floor slow a step down as much as one more food does.
    const CELLS_PER_FOOD: usize = 256;
    let cost = rules.foods + rules.size.area() / CELLS_PER_FOOD;
    (1 + STEPS_WITH_ONE_FOOD / cost) as u64
}
