//! Head and tail swap at each meal.

use bevy::{ecs::query::QueryData, prelude::*};

use super::TwistInfo;
use crate::game::{
    board::{Body, Heading, LastMove, Segment},
    extras::{
        Extras,
        resting::{self, Resting},
    },
    steering::Steering,
    step::{Ate, PlannedMove, StepSet},
};

/// The player needs a moment to find the new head.
const STEPS_OF_REST: u8 = 3;

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras.require(resting::build).add(StepSet::Growth, flip);
}

fn flip(
    mut commands: Commands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<Flippable>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for meal in meals.read() {
        snakes.get_mut(meal.snake)?.swap_ends(&mut segments)?;
        commands.entity(meal.snake).insert(Resting(STEPS_OF_REST));
    }
    Ok(())
}

/// All that changes when a snake's ends swap.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Flippable {
    pub(super) body: &'static mut Body,
    pub(super) heading: &'static mut Heading,
    last_move: &'static mut LastMove,
    planned: &'static mut PlannedMove,
    pub(super) steering: &'static mut Steering,
}

impl FlippableItem<'_, '_> {
    pub(super) fn swap_ends(&mut self, segments: &mut Query<&mut Segment>) -> Result {
        // Going backwards, each cell is entered against the way that the snake used to leave it.
        let mut left_by = self.heading.0;
        for &segment in self.body.segments() {
            let mut segment = segments.get_mut(segment)?;
            let entered = segment.entered;
            segment.entered = left_by.opposite();
            left_by = entered;
        }
        self.body.0.make_contiguous().reverse();
        // The snake sets off back along its old track, which is floor even if a wall is straight ahead.
        self.heading.0 = left_by.opposite();
        *self.planned = PlannedMove::default();
        self.steering.clear_turns();
        self.last_move.0 = segments.get(self.body.head())?.entered;
        Ok(())
    }
}
