//! Steers a snake from a list of moves.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Move, Moves};
use crate::game::{self, Heading, Piloting, PlayerOne, Rules, Run, SnapshotApp, Speed, TurnQueue};

/// The most of a frame that goes on steps that are played unseen.
const FRAME_BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, follow_scripts.in_set(Piloting));
    app.snapshot_component::<Script>();
}

/// Makes a snake play these moves.
#[derive(Component, Clone, Debug)]
pub(crate) struct Script {
    moves: Moves,
    played: usize,
}

impl Script {
    pub(crate) fn new(moves: Moves) -> Self {
        Self { moves, played: 0 }
    }

    pub(crate) fn played(&self) -> &[Move] {
        &self.moves.0[..self.played]
    }
}

/// Steps until `last_step` or the end of the run, whichever comes first.
pub(crate) fn play_script(world: &mut World, last_step: u64) {
    while let Run {
        steps,
        outcome: None,
        ..
    } = *world.resource::<Run>()
        && steps < last_step
    {
        game::step(world);
    }
}

/// Plays as far towards `last_step` as one frame has time for. Says whether it has arrived.
pub(crate) fn play_for_a_frame(world: &mut World, last_step: u64) -> bool {
    // The clock is read after each batch of a few milliseconds. Food and floor make a step slower.
    let rules = world.resource::<Rules>();
    let batch = 1 + 4096 / (rules.foods + rules.size.area() / 256) as u64;
    let began = Instant::now();
    loop {
        play_script(world, last_step.min(world.resource::<Run>().steps + batch));
        let run = world.resource::<Run>();
        let has_arrived = run.outcome.is_some() || run.steps >= last_step;
        if has_arrived || began.elapsed() > FRAME_BUDGET {
            return has_arrived;
        }
    }
}

fn follow_scripts(
    mut snakes: Query<(&mut Script, &mut TurnQueue, &Heading, Has<PlayerOne>)>,
    mut speed: ResMut<Speed>,
) {
    for (mut script, mut turns, &heading, sets_the_speed) in &mut snakes {
        while let Some(&next) = script.moves.0.get(script.played) {
            script.played += 1;
            match next {
                Move::Shift(shift) if sets_the_speed => _ = speed.shift(shift),
                Move::Steer(direction) => _ = turns.push(heading, direction),
                Move::Straight | Move::Shift(_) => {}
            }
            if next.is_step() {
                break;
            }
        }
    }
}
