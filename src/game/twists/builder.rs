//! Every second food leaves a wall.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Heads, Occupant, Wall},
    extras::Extras,
    rules::{Rules, Twist},
    step::{Ate, Score, StepSet},
};

const MEALS_PER_WALL: u32 = 2;

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras.add(StepSet::Upkeep, build_walls);
}

fn build_walls(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    scores: Query<&Score>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) -> Result {
    for meal in meals.read() {
        if !scores.get(meal.snake)?.meals.is_multiple_of(MEALS_PER_WALL) {
            continue;
        }
        let too_near = heads.surroundings(&rules);
        let mut sites = board.grid.free_cells().to_vec();
        sites.retain(|&cell| !too_near.contains(&cell) && board.grid.stands_clear(cell, &rules));
        if let Some(&cell) = random.of(Twist::Builder).pick(&sites) {
            board.spawn(cell, Occupant::Wall, Wall);
        }
    }
    Ok(())
}
