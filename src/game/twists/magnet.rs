//! Food drifts towards a head that is near.

use super::prelude::*;

const REACH: u32 = 6;
const STEPS_PER_PULL: u64 = 2;
const PULLED: &str = "magnet";

pub(super) const INFO: TwistInfo = TwistInfo {
    clashes: &[(Twist::Runaway, "the food cannot both come and go")],
    sounds: &[PULLED],
    ..TwistInfo::new("magnet", build)
};

fn build(twist: &mut TwistBuilder) {
    let is_due = |run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_PULL);
    twist.add(Step::Upkeep, pull_food.run_if(is_due));
}

/// Food makes for the line that the snake is on first, so that a well-aimed bite never misses.
fn pull_food(
    mut board: BoardCommands,
    food: Query<(&Cell, super::Locks), With<Food>>,
    snakes: Query<(&Seat, &Body, &LastMove), Without<Crash>>,
    cells: Query<&Cell>,
    run: Res<Run>,
) -> Result {
    let mut heads = Vec::new();
    for (_, body, last_move) in snakes.iter().sort::<&Seat>() {
        heads.push((*cells.get(body.head())?, last_move.0));
    }
    let nearest = |cell: Cell| heads.iter().min_by_key(|(head, _)| head.distance(cell));
    let loose = food.iter().filter(|(_, locks)| !locks.has_any());
    let mut pulled: Vec<_> = loose
        .filter_map(|(&cell, _)| Some((cell, *nearest(cell)?)))
        .collect();
    pulled.retain(|(cell, (head, _))| (2..=REACH).contains(&head.distance(*cell)));
    pulled.sort();
    for (from, (head, heading)) in pulled {
        let helps = |&way: &Direction| {
            board.grid.is_free(from.towards(way))
                && head.distance(from.towards(way)) < head.distance(from)
        };
        let is_lengthways = |&way: &Direction| way == heading || way == heading.opposite();
        if let Some(direction) = Direction::ALL
            .into_iter()
            .filter(helps)
            .min_by_key(is_lengthways)
        {
            board.hop(
                from,
                from.towards(direction),
                Hop {
                    direction,
                    step: run.steps,
                },
            );
            board.play(PULLED);
        }
    }
    Ok(())
}
