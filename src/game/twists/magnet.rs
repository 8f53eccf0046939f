//! Food drifts towards a head that is near.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{BoardCommands, Body, Crash, Food, Grid, LastMove, Locks, Run},
    cell::{Cell, Direction},
    extras::Extras,
    rules::Seat,
    step::StepSet,
};
/// A head pulls food that is this far from it.
const REACH: RangeInclusive<u32> = 2..=6;
const STEPS_PER_PULL: u64 = 2;
const PULLED: &str = "magnet";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[PULLED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    let is_due = |run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_PULL);
    extras.add(StepSet::Upkeep, pull_food.run_if(is_due));
}

fn pull_food(
    mut board: BoardCommands,
    food: Query<(&Cell, Locks), With<Food>>,
    snakes: Query<(&Seat, &Body, &LastMove), Without<Crash>>,
    cells: Query<&Cell>,
    run: Res<Run>,
) -> Result {
    let mut heads = Vec::new();
    for (_, body, last_move) in snakes.iter().sort::<&Seat>() {
        heads.push((*cells.get(body.head())?, last_move.0));
    }
    let mut pulled = Vec::new();
    for (&cell, locks) in &food {
        if !locks.has_any()
            && let Some(&(head, heading)) = heads.iter().min_by_key(|(head, _)| head.distance(cell))
            && REACH.contains(&head.distance(cell))
        {
            pulled.push((cell, head, heading));
        }
    }
    pulled.sort();
    for (cell, head, heading) in pulled {
        if let Some(way) = way_to_head(cell, head, heading, &board.grid) {
            board.hop(cell, cell.towards(way), way, run.steps);
            board.play(PULLED);
        }
    }
    Ok(())
}

/// Food makes for the line that the snake is on first, so that a well-aimed bite never misses.
pub(crate) fn way_to_head(
    food: Cell,
    head: Cell,
    heading: Direction,
    grid: &Grid,
) -> Option<Direction> {
    let leads_nearer = |&way: &Direction| {
        let next = food.towards(way);
        grid.is_free(next) && head.distance(next) < head.distance(food)
    };
    let is_lengthways = |&way: &Direction| way == heading || way == heading.opposite();
    Direction::ALL
        .into_iter()
        .filter(leads_nearer)
        .min_by_key(is_lengthways)
}
