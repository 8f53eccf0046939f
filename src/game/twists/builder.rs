//! Every second food leaves a wall.

use bevy::prelude::*;

use super::{Twist, TwistDice};
use crate::game::{
    Ate, Cell, Grid, Occupant, Rules, Score, Size, Step, Wall, board::Board, snake::Heads,
};

const MEALS_PER_WALL: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    Twist::Builder.add(app, Step::Difficulty, build_walls);
}

fn build_walls(
    mut board: Board,
    mut meals: MessageReader<Ate>,
    scores: Query<&Score>,
    heads: Heads,
    mut dice: ResMut<TwistDice>,
    rules: Res<Rules>,
) -> Result {
    for meal in meals.read() {
        if scores.get(meal.snake)?.meals.is_multiple_of(MEALS_PER_WALL) {
            let too_near = heads.surroundings(&rules);
            let suits =
                |&cell: &Cell| !too_near.contains(&cell) && stands_clear(cell, &board.grid, &rules);
            let sites: Vec<_> = board
                .grid
                .free_cells()
                .iter()
                .copied()
                .filter(suits)
                .collect();
            if let Some(&cell) = dice.of(Twist::Builder).pick(&sites) {
                board.spawn(cell, Occupant::Wall, Wall);
            }
        }
    }
    Ok(())
}

/// With floor on all eight sides there is a way round, so no floor is sealed off or made a dead end.
fn stands_clear(cell: Cell, grid: &Grid, rules: &Rules) -> bool {
    Size::new(3, 3).cells().all(|offset| {
        let near = Cell::new(cell.x + offset.x - 1, cell.y + offset.y - 1);
        grid.is_floor(rules.size.wrap(near, rules.edges))
    })
}
