//! Food, and where it appears.

use bevy::prelude::*;

use super::{
    Ate, Dice, Occupant, Rules, Run, SnapshotApp, Step,
    board::Board,
    growth::advance_snakes,
    run::{SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        SetUpRun,
        (seed_dice, stock_food).chain().in_set(SetUp::Food),
    );
    app.add_systems(
        FixedUpdate,
        stock_food
            .run_if(on_message::<Ate>)
            .in_set(Step::Growth)
            .after(advance_snakes),
    );
    app.snapshot_component::<Food>()
        .snapshot_resource::<FoodDice>();
}

/// Makes the snake that eats it one longer.
#[derive(Component, Clone, Copy, Debug)]
pub struct Food;

#[derive(Resource, Clone)]
struct FoodDice(Dice);

fn seed_dice(mut commands: Commands, run: Res<Run>) {
    commands.insert_resource(FoodDice(Dice::new(run.seed, "food")));
}

fn stock_food(
    mut board: Board,
    mut dice: ResMut<FoodDice>,
    rules: Res<Rules>,
    food: Query<(), With<Food>>,
) {
    for _ in food.count()..rules.foods {
        let Some(&cell) = dice.0.pick(board.grid.free_cells()) else {
            return;
        };
        board.spawn(cell, Occupant::Food, Food);
    }
}
