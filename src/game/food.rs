//! Food, and where it appears.

use bevy::prelude::*;

use super::{
    BoardCommands, Cell, Contact, Grid, Occupant, RandomStream, Rules, Run, Size, SnapshotApp,
    run::{SetUp, SetUpRun},
};

/// On a board that is nearly full, fixed food gives up after this many cells that are taken.
const MOST_DRAWS: usize = 64;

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
    /// On a level with a seed, this board's cells are drawn from, and not the list of free ones.
    fixed: Option<Size>,
}

impl FoodSpawner {
    /// The order of the free cells depends on the way that the snake went, so fixed food must not use it.
    fn pick(&mut self, grid: &Grid) -> Option<Cell> {
        let Some(size) = self.fixed else {
            return self.random.pick(grid.free_cells()).copied();
        };
        // Each food has its own stream, so that one that had to move does not move the later ones.
        let mut own = RandomStream::new(self.random.below(u32::MAX as usize) as u64, "fixed");
        let mut draws = (0..MOST_DRAWS)
            .map(|_| own.below(size.area()) as i32)
            .map(|index| Cell::new(index % size.width, index / size.width));
        let drawn = draws.find(|&cell| grid.is_free(cell));
        drawn.or_else(|| own.pick(grid.free_cells()).copied())
    }
}

fn add_food_spawner(mut commands: Commands, run: Res<Run>, rules: Res<Rules>) {
    commands.insert_resource(FoodSpawner {
        // A battle places its own food.
        foods: rules.battle.map_or(rules.foods, |_| 0),
        random: RandomStream::new(run.board_seed(), "food"),
        fixed: rules.fixed_seed().map(|_| rules.size),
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
        if let Some(cell) = spawner.pick(&board.grid) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
}
