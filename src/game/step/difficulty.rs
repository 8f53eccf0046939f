//! Difficulty: under some rules, each meal makes the snake faster.

use bevy::prelude::*;

use super::{Ate, StepSet};
use crate::game::{
    board::Speed,
    rules::{PaceDriver, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, speed_up_on_meals.in_set(StepSet::Difficulty));
}

pub(crate) fn speed_up_on_meals(
    mut meals: MessageReader<Ate>,
    mut speed: ResMut<Speed>,
    rules: Res<Rules>,
) {
    for _meal in meals.read() {
        if rules.pace.driver == PaceDriver::Meals {
            speed.speed_up();
        }
    }
}
