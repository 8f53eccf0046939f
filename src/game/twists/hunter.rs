//! A fox chases the nearest head. It is slower than a snake, and cannot pass a body.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Contact, Grid, Heads, Item, Run, SnapshotApp, Strike},
    cell::Cell,
    extras::{Extras, strikes},
    rules::{Outcome, Rules, Twist},
    step::StepSet,
};
/// The cell that the fox will go to is marked for all of these steps.
const STEPS_PER_MOVE: u64 = 3;
/// The fox arrives at least this far from every head.
const ARRIVES_BEYOND: u32 = 6;
/// The most cells that the fox searches for a way, which bounds its time on the largest board.
const MOST_CELLS_SEARCHED: usize = 150;
/// The fox yips as it comes this near.
const YIPS_AT: u32 = 3;

const YIP: &str = "hunter";

const FOX: Item = Item {
    contact: Contact::Solid(Outcome::Hunter),
    picture: "hunter",
    sound: None,
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[FOX],
    sounds: &[YIP],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    let is_due = |run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_MOVE);
    extras
        .require(strikes::build)
        .add_set_up(spawn_hunter)
        .add(
            StepSet::Upkeep,
            (spawn_hunter, pounce, aim).chain().run_if(is_due),
        )
        .snapshot_component::<Hunter>();
}

/// The fox. It has a [`Strike`] on the cell that it will go to next.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Hunter;

/// The fox leaves a crowded board, and comes back if the closing walls have taken it.
fn spawn_hunter(
    mut board: BoardCommands,
    hunters: Query<(Entity, &Cell), With<Hunter>>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) {
    if board.grid.is_crowded() {
        board.despawn_all(hunters.iter().map(|(hunter, &cell)| (hunter, cell)));
    } else if hunters.is_empty() {
        let too_near = heads.surroundings(&rules);
        let is_far =
            |cell: &Cell| heads.distance(*cell) >= ARRIVES_BEYOND && !too_near.contains(cell);
        if let Some(cell) = random
            .of(Twist::Hunter)
            .pick_where(board.grid.free_cells(), is_far)
        {
            board.spawn_item(cell, FOX, Hunter);
        }
    }
}

fn pounce(
    mut board: BoardCommands,
    hunter: Single<(&Cell, &Strike), With<Hunter>>,
    heads: Heads,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let (&from, strike) = *hunter;
    let to = strike.cells[0];
    if board.grid.is_free(to)
        && let Some(direction) = rules.direction_between(from, to)
    {
        board.hop(from, to, direction, run.steps);
        if heads.distance(to) == YIPS_AT {
            board.play(YIP);
        }
    }
}

/// Marks the cell that the fox will go to next.
fn aim(
    mut commands: Commands,
    hunter: Single<(Entity, &Cell), With<Hunter>>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let (hunter, &from) = *hunter;
    if let Some(next) = first_step_of_chase(from, &heads, &grid, &rules) {
        let strike = Strike::after(STEPS_PER_MOVE, &run, vec![next], Outcome::Hunter);
        commands.entity(hunter).insert(strike);
    } else {
        commands.entity(hunter).remove::<Strike>();
    }
}

/// The first step of the shortest way to the free cell that is nearest to a head.
fn first_step_of_chase(from: Cell, heads: &Heads, grid: &Grid, rules: &Rules) -> Option<Cell> {
    let mut seen = BTreeSet::new();
    // Each cell comes with the first step of the way to it.
    let mut frontier = VecDeque::from(rules.neighbours(from).map(|cell| (cell, cell)));
    let mut reached = Vec::new();
    while reached.len() < MOST_CELLS_SEARCHED
        && let Some((cell, first_step)) = frontier.pop_front()
    {
        if grid.is_free(cell) && seen.insert(cell) {
            reached.push((cell, first_step));
            frontier.extend(rules.neighbours(cell).map(|next| (next, first_step)));
        }
    }
    let (_, first_step) = reached
        .into_iter()
        .min_by_key(|&(cell, _)| heads.distance(cell))?;
    Some(first_step)
}
