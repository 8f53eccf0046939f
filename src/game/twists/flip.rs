//! Head and tail swap at each meal.

use bevy::prelude::*;

use super::Twist;
use crate::game::{Ate, Body, Heading, Segment, SnapshotApp, Step, Stride, TurnQueue};

/// The player needs a moment to find the new head.
const STEPS_OF_REST: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    Twist::Flip.add(app, Step::Movement, rest);
    Twist::Flip.add(app, Step::Growth, flip);
    app.snapshot_component::<Resting>();
}

/// The steps for which a snake still stays where it is.
#[derive(Component, Clone, Copy, Debug)]
struct Resting(u8);

fn rest(mut snakes: Query<(&mut Resting, &mut Stride)>) {
    for (mut resting, mut stride) in snakes.iter_mut().filter(|(resting, _)| resting.0 > 0) {
        resting.0 -= 1;
        stride.target = None;
    }
}

fn flip(
    mut commands: Commands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(&mut Body, &mut Heading, &mut Stride, &mut TurnQueue)>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for meal in meals.read() {
        let (mut body, mut heading, mut stride, mut turns) = snakes.get_mut(meal.snake)?;
        // Going backwards, each cell is entered against the way that the snake used to leave it.
        let mut left_by = heading.0;
        for &segment in body.segments() {
            left_by =
                std::mem::replace(&mut segments.get_mut(segment)?.entered, left_by.opposite());
        }
        body.0.make_contiguous().reverse();
        // It sets off back along its old track, which is floor even if a wall is straight ahead.
        heading.0 = left_by.opposite();
        *stride = Stride::default();
        turns.clear();
        turns.hold(segments.get(body.head())?.entered);
        commands.entity(meal.snake).insert(Resting(STEPS_OF_REST));
    }
    Ok(())
}
