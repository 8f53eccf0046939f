//! A snake that stays where it is for a few steps, so that its player can find the head.

use bevy::prelude::*;

use crate::game::{
    board::SnapshotApp,
    extras::Extras,
    step::{PlannedMove, StepSet},
};

pub(crate) fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Movement, rest)
        .snapshot_component::<Resting>();
}

/// The steps for which a snake still stays where it is.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Resting(pub(crate) u8);

fn rest(mut snakes: Query<(&mut Resting, &mut PlannedMove)>) {
    for (mut resting, mut planned) in &mut snakes {
        if resting.0 > 0 {
            resting.0 -= 1;
            planned.target = None;
        }
    }
}
