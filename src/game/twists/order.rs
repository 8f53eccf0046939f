//! Foods are numbered, and only the lowest can be eaten.

use super::{locks, prelude::*};
use crate::game::food::{FoodSpawner, spawn_food};

/// One food alone would have no order.
const EXTRA_FOODS: usize = 2;
const COUNTED: &str = "order";

pub(super) const INFO: TwistInfo = TwistInfo {
    clashes: &[locks::PORTAL_CLASH],
    sounds: &[COUNTED, locks::BUMP],
    ..TwistInfo::new("order", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .require(locks::build)
        .add_set_up((add_foods, spawn_food, number_food, find_next).chain())
        .add(Step::Scoring, sound_meals(COUNTED))
        .add(Step::Upkeep, (number_food, find_next).chain())
        .snapshot_component::<Number>()
        .snapshot_component::<OutOfTurn>();
}

#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Number(pub(crate) u32);

/// Marks a food that a lower number must go before.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct OutOfTurn;

fn add_foods(mut spawner: ResMut<FoodSpawner>) {
    spawner.foods += EXTRA_FOODS;
}

fn number_food(
    mut commands: Commands,
    fresh: Query<(Entity, &Cell), (With<Food>, Without<Number>)>,
    numbers: Query<&Number>,
) {
    let mut last = None;
    for (food, _) in fresh.iter().sort::<&Cell>() {
        let last = last.get_or_insert_with(|| numbers.iter().max().map_or(0, |it| it.0));
        *last += 1;
        commands.entity(food).insert(Number(*last));
    }
}

fn find_next(
    mut commands: Commands,
    food: Query<(Entity, &Number, Has<OutOfTurn>)>,
    grid: Res<Grid>,
) {
    let next = food.iter().map(|(_, number, _)| number).min();
    for (food, number, was_waiting) in &food {
        match (was_waiting, Some(number) != next && !grid.is_crowded()) {
            (false, true) => _ = commands.entity(food).insert(OutOfTurn),
            (true, false) => _ = commands.entity(food).remove::<OutOfTurn>(),
            _ => {}
        }
    }
}
