//! Where a battle's snakes start, and where its food appears.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Battle, StartColours};
use crate::game::{
    BoardCommands, Cell, Direction, Food, Occupant, RandomStream, Rules, Run, Size, SnapshotApp,
    Step,
    snake::{Heads, Start},
    twists::TwistBuilder,
};

const START_LENGTH: usize = 3;

pub(super) fn build(twist: &mut TwistBuilder) {
    twist
        .add_set_up(place_first_food)
        .add(Step::Upkeep, place_food)
        .snapshot_resource::<FoodRandom>();
}

#[derive(Resource, Clone)]
struct FoodRandom(RandomStream);

fn centre(size: Size) -> Cell {
    Cell::new((size.width - 1) / 2, (size.height - 1) / 2)
}

impl Battle {
    /// The first four snakes are all near corners or all near the middles of the sides, so none is favoured.
    pub(in crate::game) fn starts(self, size: Size, seed: u64) -> Vec<Start> {
        let (mut random, middle) = (RandomStream::new(seed, "starts"), centre(size));
        let (right, bottom) = (size.width - 2, size.height - 2);
        let mut groups = [
            vec![[1, 1], [right, 1], [1, bottom], [right, bottom]],
            vec![
                [middle.x, 1],
                [1, middle.y],
                [right, middle.y],
                [middle.x, bottom],
            ],
        ];
        groups.swap(0, random.below(2));
        let draw = |nth: usize| {
            let group = &mut groups[nth / 4];
            Cell::from(group.remove(random.below(group.len())))
        };
        let mut cells: Vec<_> = (0..self.snakes).map(draw).collect();
        if self.start_colours == StartColours::Same {
            move_to_one_colour(&mut cells, size);
        }
        let start = |cell: Cell| {
            let inwards = |&way: &Direction| cell.towards(way).distance(middle);
            Start {
                cells: vec![cell],
                heading: Direction::ALL
                    .into_iter()
                    .min_by_key(inwards)
                    .unwrap_or(Direction::Up),
                pending: START_LENGTH - 1,
            }
        };
        cells.into_iter().map(start).collect()
    }
}

/// Moves each start that is not on the first one's colour to the nearest free cell that is.
/// Of those it takes one that is a cell in from the edge, like the others, and as far from them as it can be.
fn move_to_one_colour(starts: &mut [Cell], size: Size) {
    let first = starts[0];
    let has_colour = |cell: Cell| cell.distance(first).is_multiple_of(2);
    for seat in 0..starts.len() {
        let drawn = starts[seat];
        if has_colour(drawn) {
            continue;
        }
        let room = |cell: Cell| {
            let others = starts.iter().filter(|&&other| other != drawn);
            others.map(|&other| cell.distance(other)).min()
        };
        let nearest = size
            .cells()
            .filter(|&cell| has_colour(cell) && cell != centre(size) && !starts.contains(&cell))
            .min_by_key(|&cell| {
                (
                    cell.distance(drawn),
                    size.ring(cell) != 1,
                    Reverse(room(cell)),
                )
            });
        starts[seat] = nearest.unwrap_or(drawn);
    }
}

/// Each snake gets a food on the edge, diagonally next to it, and one more lies in the centre.
fn place_first_food(mut board: BoardCommands, heads: Heads, rules: Res<Rules>, run: Res<Run>) {
    let (size, mut random) = (rules.size, RandomStream::new(run.seed, "battle food"));
    let is_on_one_edge = |cell: &Cell| {
        [0, size.width - 1].contains(&cell.x) != [0, size.height - 1].contains(&cell.y)
    };
    let mut heads: Vec<_> = heads.cells().collect();
    heads.sort();
    for head in heads {
        let diagonals = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
        let mut sites = diagonals
            .map(|[x, y]| Cell::new(head.x + x, head.y + y))
            .to_vec();
        sites.retain(|cell| {
            size.contains(*cell) && is_on_one_edge(cell) && board.grid.is_free(*cell)
        });
        if let Some(&cell) = random.pick(&sites) {
            board.spawn(cell, Occupant::Food, Food);
        }
    }
    board.spawn(centre(size), Occupant::Food, Food);
    board.commands.insert_resource(FoodRandom(random));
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
    let wanted = match usize::from(battle.minimum_food).saturating_sub(food.count()) {
        0 => usize::from(random.0.below(100) < battle.food_chance.into()),
        missing => missing,
    };
    let mut sites = board.grid.free_cells().to_vec();
    sites.retain(|&cell| heads.distance(cell) > 1);
    for _ in 0..wanted.min(sites.len()) {
        let cell = sites.swap_remove(random.0.below(sites.len()));
        board.spawn(cell, Occupant::Food, Food);
    }
}
