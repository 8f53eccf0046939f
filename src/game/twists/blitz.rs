//! Sixty seconds of game time, and a little more for each food.

use std::time::Duration;

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{PlaySound, PlayerOne, Run, RunEnded, SnapshotApp},
    extras::Extras,
    rules::Outcome,
    step::{Ate, StepSet},
};
const AT_THE_START: Duration = Duration::from_secs(60);
/// This is less than it takes to reach a food, so that even perfect play runs out.
const PER_MEAL: Duration = Duration::from_secs(1);

const TIME_UP: &str = "sick";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[TIME_UP],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_set_up(add_deadlines)
        .add(StepSet::Upkeep, check_deadlines)
        .snapshot_component::<Deadline>();
}

/// The game time at which a snake's run ends.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Deadline(pub(crate) Duration);

fn add_deadlines(mut commands: Commands, snakes: Query<Entity, With<PlayerOne>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Deadline(AT_THE_START));
    }
}

fn check_deadlines(
    mut deadlines: Query<&mut Deadline>,
    mut meals: MessageReader<Ate>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
    mut sounds: MessageWriter<PlaySound>,
) -> Result {
    for meal in meals.read() {
        deadlines.get_mut(meal.snake)?.0 += PER_MEAL;
    }
    if deadlines.iter().any(|deadline| run.time >= deadline.0)
        && let Some(ending) = run.end(Outcome::Time)
    {
        endings.write(ending);
        sounds.write(PlaySound(TIME_UP));
    }
    Ok(())
}
