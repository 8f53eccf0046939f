//! Food, and where it appears.

use bevy::prelude::*;

use super::{
    BoardCommands, Contact, Occupant, RandomStream, Rules, Run, SnapshotApp,
    run::{SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        SetUpRun,
        (add_food_spawner, spawn_food).chain().in_set(SetUp::Food),
    );
    app.snapshot_component::<Food>()
        .snapshot_resource::<FoodSpawner>();
}

/// Makes the snake that eats it one longer.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Food"), Contact::Edible)]
pub struct Food;

/// Where the food comes from.
#[derive(Resource, Clone)]
pub(super) struct FoodSpawner {
    /// How many foods the board should hold.
    pub(super) foods: usize,
    random: RandomStream,
}

fn add_food_spawner(mut commands: Commands, run: Res<Run>, rules: Res<Rules>) {
    commands.insert_resource(FoodSpawner {
        foods: rules.foods,
        random: RandomStream::new(run.seed, "food"),
    });
}

/// Makes up the number of foods, at the start and in each step's Upkeep.
pub(super) fn spawn_food(
    mut board: BoardCommands,
    mut spawner: ResMut<FoodSpawner>,
    food: Query<(), With<Food>>,
) {
    let missing = spawner.foods.saturating_sub(food.count());
    for _ in 0..missing.min(board.grid.free_cells().len()) {
        if let Some(&cell) = spawner.random.pick(board.grid.free_cells()) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
}
