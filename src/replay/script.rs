//! Steers a snake from a list of moves.

use bevy::prelude::*;

use super::{Move, Moves};
use crate::game::{self, Heading, Piloting, PlayerOne, Run, SnapshotApp, Speed, TurnQueue};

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
