//! Food comes in pairs, and eating one brings the head out at the other.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{BoardCommands, Food, FoodSpawner, Passage, spawn_food},
    cell::Cell,
    extras::Extras,
    step::StepSet,
};

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras
        .add_set_up((double_the_food, spawn_food, pair_food).chain())
        .add(StepSet::Growth, remove_entrances)
        .add(StepSet::Upkeep, pair_food);
}

fn double_the_food(mut spawner: ResMut<FoodSpawner>) {
    spawner.foods *= 2;
}

/// The head ate the exit, so the food that it went in by has lost its twin.
fn remove_entrances(mut board: BoardCommands, food: Query<(Entity, &Cell, &Passage)>) {
    let entrances = food.iter().filter(|(.., exit)| !food.contains(exit.0));
    board.despawn_all(entrances.map(|(entity, &cell, _)| (entity, cell)));
}

/// A food that is left with no twin is eaten where it lies.
fn pair_food(
    mut commands: Commands,
    unpaired: Query<(&Cell, Entity), (With<Food>, Without<Passage>)>,
) {
    let mut unpaired: Vec<_> = unpaired.iter().collect();
    unpaired.sort_by_key(|(cell, _)| **cell);
    // Each food of the left half gets one of the right half, which makes the jumps long.
    let (left, right) = unpaired.split_at(unpaired.len() / 2);
    for (&(_, one), &(_, other)) in left.iter().zip(right) {
        commands.entity(one).insert(Passage(other));
        commands.entity(other).insert(Passage(one));
    }
}
