//! Food, and where it appears.

use bevy::prelude::*;

use super::{BoardCommands, Contact, Grid, Occupant, Run, SetUp, SetUpBoard, SnapshotApp};
use crate::game::{
    cell::{Cell, Size},
    random::RandomStream,
    rules::Rules,
};

/// On a board that is nearly full, fixed food gives up after this many cells that are taken.
const MOST_DRAWS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        SetUpBoard,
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
pub(crate) struct FoodSpawner {
    /// How many foods the board should hold.
    pub(crate) foods: usize,
    random: RandomStream,
    placement: Placement,
}

#[derive(Clone, Copy)]
enum Placement {
    /// Food goes on any of the free cells. Their order depends on the way that the snake has gone.
    AnyFreeCell,
    /// On a level with a seed, cells are drawn from the whole floor, so every player gets the same food.
    Fixed(Size),
}

impl FoodSpawner {
    fn pick(&mut self, grid: &Grid) -> Option<Cell> {
        match self.placement {
            Placement::AnyFreeCell => self.random.pick(grid.free_cells()).copied(),
            Placement::Fixed(floor) => self.pick_fixed(floor, grid),
        }
    }

    fn pick_fixed(&mut self, floor: Size, grid: &Grid) -> Option<Cell> {
        // Each food has its own stream, so that one that had to move does not move the later ones.
        let seed = self.random.below(u32::MAX as usize) as u64;
        let mut random = RandomStream::new(seed, "fixed");
        for _ in 0..MOST_DRAWS {
            let cell = floor.cell(random.below(floor.area()));
            if grid.is_free(cell) {
                return Some(cell);
            }
        }
        random.pick(grid.free_cells()).copied()
    }
}

fn add_food_spawner(mut commands: Commands, run: Res<Run>, rules: Res<Rules>) {
    commands.insert_resource(FoodSpawner {
        foods: rules.restocked_foods(),
        random: RandomStream::new(run.board_seed(), "food"),
        placement: match rules.fixed_seed() {
            Some(_) => Placement::Fixed(rules.size),
            None => Placement::AnyFreeCell,
        },
    });
}

/// Makes up the number of foods, at the start and in each step's Upkeep.
pub(crate) fn spawn_food(
    mut board: BoardCommands,
    mut spawner: ResMut<FoodSpawner>,
    food: Query<(), With<Food>>,
) {
    let missing = spawner.foods.saturating_sub(food.count());
    for _ in 0..missing.min(board.grid.free_cells().len()) {
        if let Some(cell) = spawner.pick(&board.grid) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
}
