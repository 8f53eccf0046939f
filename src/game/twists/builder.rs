//! Every second food leaves a wall.

use super::prelude::*;

const MEALS_PER_WALL: u32 = 2;

pub(super) const INFO: TwistInfo = TwistInfo::new("builder", build);

fn build(twist: &mut TwistBuilder) {
    twist.add(Step::Upkeep, build_walls);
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
        if scores.get(meal.snake)?.meals.is_multiple_of(MEALS_PER_WALL) {
            let too_near = heads.surroundings(&rules);
            let suits =
                |&cell: &Cell| !too_near.contains(&cell) && board.grid.stands_clear(cell, &rules);
            let mut sites = board.grid.free_cells().to_vec();
            sites.retain(suits);
            if let Some(&cell) = random.of(Twist::Builder).pick(&sites) {
                board.spawn(cell, Occupant::Wall, Wall);
            }
        }
    }
    Ok(())
}
