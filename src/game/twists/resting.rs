//! A snake that stays where it is for a few steps, so that its player can find the head. Twists share it.

use bevy::prelude::*;

use crate::game::{
    board::SnapshotApp,
    extras::Extras,
    step::{PlannedMove, StepSet},
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Movement, rest)
        .snapshot_component::<Resting>();
}

/// The steps for which a snake still stays where it is.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(super) struct Resting(pub(super) u8);

fn rest(mut snakes: Query<(&mut Resting, &mut PlannedMove)>) {
    for (mut resting, mut planned) in &mut snakes {
        if resting.0 > 0 {
            resting.0 -= 1;
            planned.target = None;
        }
    }
}
