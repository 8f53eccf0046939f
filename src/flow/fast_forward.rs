//! Plays steps unseen, a frame's worth at a time, to reach a later point of a run.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::clock::ResetProgress;
use crate::{
    activity::Activity,
    game::{self, Rules, Run},
};

/// The most of a frame that goes on steps that are played unseen.
const FRAME_BUDGET: Duration = Duration::from_millis(25);

/// Plays as far towards `last_step` as one frame has time for. Says whether it has arrived.
pub(super) fn fast_forward(world: &mut World, last_step: u64) -> bool {
    // The clock is read after each batch of a few milliseconds. Food and floor make a step slower.
    let rules = world.resource::<Rules>();
    let batch = 1 + 4096 / (rules.foods + rules.size.area() / 256) as u64;
    let began = Instant::now();
    world.resource_mut::<Activity>().keep_animating();
    loop {
        game::step_until(world, last_step.min(world.resource::<Run>().steps + batch));
        let run = world.resource::<Run>();
        let has_arrived = run.outcome.is_some() || run.steps >= last_step;
        if has_arrived || began.elapsed() > FRAME_BUDGET {
            world.trigger(ResetProgress);
            return has_arrived;
        }
    }
}
