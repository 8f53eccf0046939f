//! Scoring: meals become points.

use bevy::prelude::*;

use super::{Ate, StepSet};
use crate::game::{
    board::{Body, Score, SnapshotApp, Speed, StepMessageApp},
    cell::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<Awarded>();
    // These are two systems, so that an extra rule can add or change an award in between.
    app.add_systems(
        FixedUpdate,
        (award_meals, add_up_points)
            .chain()
            .in_set(StepSet::Scoring),
    );
    app.register_required_components::<Body, Score>();
    app.snapshot_component::<Score>();
}

/// A snake won or lost points on `cell`. Scoring adds up all of these that the step has written.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Awarded {
    pub(crate) snake: Entity,
    pub(crate) cell: Cell,
    pub(crate) points: i64,
}

pub(crate) fn award_meals(
    mut meals: MessageReader<Ate>,
    mut scores: Query<&mut Score>,
    mut awards: MessageWriter<Awarded>,
    speed: Res<Speed>,
) -> Result {
    for &Ate { snake, cell, .. } in meals.read() {
        scores.get_mut(snake)?.meals += 1;
        awards.write(Awarded {
            snake,
            cell,
            points: speed.food_points().into(),
        });
    }
    Ok(())
}

pub(crate) fn add_up_points(
    mut awards: MessageReader<Awarded>,
    mut scores: Query<&mut Score>,
) -> Result {
    for award in awards.read() {
        let mut score = scores.get_mut(award.snake)?;
        score.points = score.points.saturating_add_signed(award.points);
    }
    Ok(())
}
