//! Food, and where it appears.

use bevy::prelude::*;

use super::{
    Dice, Occupant, Rules, Run, SnapshotApp, Step, Twists,
    board::Board,
    run::{SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        SetUpRun,
        (open_larder, stock_food).chain().in_set(SetUp::Food),
    );
    app.add_systems(
        FixedUpdate,
        stock_food.in_set(Step::Growth).after(Twists(Step::Growth)),
    );
    app.snapshot_component::<Food>()
        .snapshot_resource::<Larder>();
}

/// Makes the snake that eats it one longer.
#[derive(Component, Clone, Copy, Debug)]
pub struct Food;

/// Where the food comes from.
#[derive(Resource, Clone)]
pub(super) struct Larder {
    /// How many the board should hold.
    pub(super) foods: usize,
    dice: Dice,
}

fn open_larder(mut commands: Commands, run: Res<Run>, rules: Res<Rules>) {
    commands.insert_resource(Larder {
        foods: rules.foods,
        dice: Dice::new(run.seed, "food"),
    });
}

pub(super) fn stock_food(
    mut board: Board,
    mut larder: ResMut<Larder>,
    food: Query<(), With<Food>>,
) {
    let missing = larder.foods.saturating_sub(food.count());
    for _ in 0..missing.min(board.grid.free_cells().len()) {
        if let Some(&cell) = larder.dice.pick(board.grid.free_cells()) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
}
