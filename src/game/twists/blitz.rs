//! Sixty seconds of game time, and a little more for each food.

use std::time::Duration;

use bevy::prelude::*;

use super::Twist;
use crate::game::{Ate, Body, Outcome, Run, SnapshotApp, Step, end_run};

const AT_THE_START: Duration = Duration::from_secs(60);
/// Less than it takes to reach a food, so that even perfect play runs out.
const PER_MEAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    Twist::Blitz.add_set_up(app, start_clocks);
    Twist::Blitz.add(app, Step::Difficulty, watch_clocks);
    app.snapshot_component::<Deadline>();
}

/// The game time at which a snake's run ends.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Deadline(pub(crate) Duration);

fn start_clocks(mut commands: Commands, snakes: Query<Entity, With<Body>>) {
    snakes
        .iter()
        .for_each(|snake| _ = commands.entity(snake).insert(Deadline(AT_THE_START)));
}

fn watch_clocks(
    mut commands: Commands,
    mut deadlines: Query<&mut Deadline>,
    mut meals: MessageReader<Ate>,
    run: Res<Run>,
) -> Result {
    for meal in meals.read() {
        deadlines.get_mut(meal.snake)?.0 += PER_MEAL;
    }
    if deadlines.iter().any(|deadline| run.time >= deadline.0) {
        commands.queue(end_run(Outcome::Time));
    }
    Ok(())
}
