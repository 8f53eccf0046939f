//! Scoring: meals become points, and a crash or a full board ends the run.

use bevy::prelude::*;

use super::{Ate, Crash, Food, Grid, Outcome, PlayerOne, SnapshotApp, Speed, Step, end_run};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (award_points, judge_run).chain().in_set(Step::Scoring),
    );
    app.snapshot_component::<Score>();
}

/// What a snake has earned.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The score itself.
    pub points: u64,
    /// The number of foods eaten.
    pub meals: u32,
}

fn award_points(
    mut meals: MessageReader<Ate>,
    mut scores: Query<&mut Score>,
    speed: Res<Speed>,
) -> Result {
    for meal in meals.read() {
        let mut score = scores.get_mut(meal.snake)?;
        score.points += u64::from(speed.food_points());
        score.meals += 1;
    }
    Ok(())
}

fn judge_run(
    mut commands: Commands,
    crash: Single<Option<&Crash>, With<PlayerOne>>,
    grid: Res<Grid>,
    food: Query<(), With<Food>>,
) {
    if let Some(crash) = *crash {
        commands.queue(end_run(crash.cause));
    } else if grid.free_cells().is_empty() && food.is_empty() {
        commands.queue(end_run(Outcome::Won));
    }
}
