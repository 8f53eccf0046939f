//! Last snake: the round is over when only one side is left.

use bevy::prelude::*;

use crate::game::{
    board::{Body, Crash, PlayerOne, Run, RunEnded},
    extras::Extras,
    rules::{Outcome, Rules, Seat},
    step::StepSet,
};

pub(super) fn build(extras: &mut Extras) {
    extras.add_last(StepSet::Upkeep, end_with_one_side_left);
}

/// A run's outcome is player one's, who wins with their side even after a crash.
fn end_with_one_side_left(
    living: Query<&Seat, (With<Body>, Without<Crash>)>,
    player_one: Single<(&Seat, Option<&Crash>), With<PlayerOne>>,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    let mut sides = living.iter().map(|&seat| rules.side_of(seat));
    let side_left = sides.next();
    if sides.any(|side| Some(side) != side_left) {
        return;
    }
    let (&seat, crash) = *player_one;
    let outcome = match crash {
        Some(crash) if side_left != Some(rules.side_of(seat)) => crash.cause,
        _ => Outcome::Won,
    };
    endings.write_batch(run.end(outcome));
}
