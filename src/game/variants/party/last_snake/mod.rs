//! Last snake: the round is over when only one side is left.
//!
//! Whoever is out gets a beetle (`riders`) and steers it (`walking`). Neither a beetle nor a team-mate
//! is ever fatal to touch (`bumps`).

mod bumps;
mod riders;
mod walking;

use bevy::prelude::*;

pub(crate) use self::riders::Rider;
use crate::game::{
    board::{Body, Crash, PlayerOne, Run, RunEnded, SnapshotApp},
    extras::Extras,
    rules::{Outcome, Rules, Seat},
    step::StepSet,
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add(
            StepSet::Collision,
            (bumps::bump_team_mates, bumps::butt_heads).chain(),
        )
        .add(
            StepSet::Upkeep,
            (
                walking::walk_beetles,
                riders::bring_beetles,
                riders::enrol_the_fallen,
            )
                .chain(),
        )
        .add_last(StepSet::Upkeep, end_with_one_side_left)
        .snapshot_component::<Rider>();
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
