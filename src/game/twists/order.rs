//! Foods are numbered, and only the lowest can be eaten.

use bevy::prelude::*;

use super::{TwistInfo, locks, sounds::sound_with_each_meal};
use crate::game::{
    board::{Food, FoodSpawner, Grid, OutOfTurn, SnapshotApp, spawn_food},
    cell::Cell,
    extras::Extras,
    step::StepSet,
};

/// One food alone would have no order.
const EXTRA_FOODS: usize = 2;
const COUNTED: &str = "order";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[COUNTED, locks::BUMP],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(locks::build)
        .add_set_up((add_foods, spawn_food, number_food, find_next).chain())
        .add(StepSet::Scoring, sound_with_each_meal(COUNTED))
        .add(StepSet::Upkeep, (number_food, find_next).chain())
        .snapshot_component::<Number>()
        .snapshot_component::<OutOfTurn>();
}

#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Number(pub(crate) u32);

fn add_foods(mut spawner: ResMut<FoodSpawner>) {
    spawner.foods += EXTRA_FOODS;
}

fn number_food(
    mut commands: Commands,
    fresh: Query<(Entity, &Cell), (With<Food>, Without<Number>)>,
    numbers: Query<&Number>,
) {
    if fresh.is_empty() {
        return;
    }
    let mut last = numbers.iter().max().map_or(0, |number| number.0);
    for (food, _) in fresh.iter().sort::<&Cell>() {
        last += 1;
        commands.entity(food).insert(Number(last));
    }
}

/// Only the lowest number is in turn, unless the board is so crowded that order could not be kept.
fn find_next(
    mut commands: Commands,
    food: Query<(Entity, &Number, Has<OutOfTurn>)>,
    grid: Res<Grid>,
) {
    let next = food.iter().map(|(_, number, _)| number).min();
    for (food, number, was_waiting) in &food {
        let must_wait = Some(number) != next && !grid.is_crowded();
        if must_wait && !was_waiting {
            commands.entity(food).insert(OutOfTurn);
        } else if was_waiting && !must_wait {
            commands.entity(food).remove::<OutOfTurn>();
        }
    }
}
