//! Where a battle's food appears.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, Food, Heads, Occupant, Run, SnapshotApp},
    cell::{Cell, Size},
    extras::Extras,
    random::RandomStream,
    rules::{Battle, Rules},
    step::StepSet,
};

const DIAGONALS: [[i32; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(place_first_food)
        .add(StepSet::Upkeep, place_food)
        .snapshot_resource::<FoodRandom>();
}

#[derive(Resource, Clone)]
struct FoodRandom(RandomStream);

/// Each snake gets a food on the edge, diagonally next to it, and one more lies in the centre.
fn place_first_food(mut board: BoardCommands, heads: Heads, rules: Res<Rules>, run: Res<Run>) {
    let size = rules.size;
    let mut random = RandomStream::new(run.seed, "battle food");
    let mut heads: Vec<_> = heads.cells().collect();
    heads.sort();
    for head in heads {
        let sites: Vec<_> = DIAGONALS
            .into_iter()
            .map(|[x, y]| Cell::new(head.x + x, head.y + y))
            .filter(|&cell| board.grid.is_free(cell) && is_on_one_edge(cell, size))
            .collect();
        if let Some(&cell) = random.pick(&sites) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
    board.spawn(Battle::centre(size), Occupant::Food, Food);
    board.commands.insert_resource(FoodRandom(random));
}

/// Whether `cell` is on the edge of the floor, but not in a corner.
fn is_on_one_edge(cell: Cell, size: Size) -> bool {
    let is_left_or_right = cell.x == 0 || cell.x == size.width - 1;
    let is_top_or_bottom = cell.y == 0 || cell.y == size.height - 1;
    is_left_or_right != is_top_or_bottom
}

/// No food appears next to a head, where it would be eaten by luck.
fn place_food(
    mut board: BoardCommands,
    mut random: ResMut<FoodRandom>,
    food: Query<(), With<Food>>,
    heads: Heads,
    rules: Res<Rules>,
) {
    let Some(battle) = rules.battle else {
        return;
    };
    let mut wanted = usize::from(battle.minimum_food).saturating_sub(food.count());
    if wanted == 0 && random.0.below(100) < battle.food_chance.into() {
        wanted = 1;
    }
    let mut sites = board.grid.free_cells().to_vec();
    sites.retain(|&cell| heads.distance(cell) > 1);
    for _ in 0..wanted.min(sites.len()) {
        let cell = sites.swap_remove(random.0.below(sites.len()));
        board.spawn(cell, Occupant::Food, Food);
    }
}
