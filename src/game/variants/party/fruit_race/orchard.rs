//! The fruit on the floor. What a snake drops comes on top of the usual crop, which doubles in the rush.

use bevy::prelude::*;

use super::{
    clock::{RaceClock, Stretch},
    race::Race,
};
use crate::game::{
    board::{BoardCommands, Food, FoodSpawner, Occupant, Ripe},
    cell::Cell,
    rules::Rules,
    step::Score,
};

const RUSH_CROPS: usize = 2;
/// Dropped fruit rolls no further than this many cells.
const FURTHEST_ROLL: i32 = 2;

/// How much fruit grows at a time, once the twists have had their say.
#[derive(Resource, Clone, Copy)]
pub(super) struct UsualCrop(usize);

/// Marks a fruit that a snake has dropped.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(super) struct Windfall;

/// A level that places its own food would otherwise get no more.
pub(super) fn note_usual_crop(mut commands: Commands, food: Res<FoodSpawner>, rules: Res<Rules>) {
    commands.insert_resource(UsualCrop(food.foods.max(rules.foods)));
}

fn is_rushing(race: &Race) -> bool {
    RaceClock::of(&race.rules, &race.run).is_some_and(|it| it.stretch != Stretch::Main)
}

pub(super) fn order_fruit(
    mut spawner: ResMut<FoodSpawner>,
    windfall: Query<(), With<Windfall>>,
    usual: Res<UsualCrop>,
    race: Race,
) {
    let crops = if is_rushing(&race) { RUSH_CROPS } else { 1 };
    spawner.foods = usual.0 * crops + windfall.count();
}

/// Dropped fruit stays as it is, or a crash could double it.
pub(super) fn ripen_in_rush(
    mut commands: Commands,
    unripe: Query<Entity, (With<Food>, Without<Ripe>, Without<Windfall>)>,
    race: Race,
) {
    if is_rushing(&race) {
        for fruit in &unripe {
            commands.entity(fruit).insert(Ripe);
        }
    }
}

/// Moves up to `wanted` fruit from `score` to the floor: evenly along `cells`, and then beside them.
/// Returns how many, which is fewer if there is no room.
pub(super) fn spill(
    score: &mut Score,
    wanted: u64,
    cells: &[Cell],
    board: &mut BoardCommands,
) -> u32 {
    let wanted = wanted.min(score.points) as usize;
    let spaced = (0..wanted).map(|index| cells[index * cells.len() / wanted]);
    let nearby =
        (0..=FURTHEST_ROLL).flat_map(|roll| cells.iter().flat_map(move |it| it.square(roll)));
    let mut spilt = 0;
    for cell in spaced.chain(nearby) {
        if spilt == wanted || board.grid.is_crowded() {
            break;
        }
        if board.grid.is_free(cell) {
            board.spawn(cell, Occupant::Food, (Food, Windfall));
            spilt += 1;
        }
    }
    score.points -= spilt as u64;
    spilt as u32
}
