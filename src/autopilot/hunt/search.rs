//! A best-first search for steps that use a verb on a quarry, and leave a way out.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use super::{
    quarry::{Next, Quarry},
    trial::{Position, Trial},
};
use crate::{
    autopilot::camp::prefers_loops,
    game::{BoardView, Cell, Direction, Occupant},
};

/// The most positions that one search looks on from, which bounds its time on any board.
const MOST_POSITIONS: usize = 250;
/// Further than this from the quarry, it does not matter which way the head came to a cell.
const NEAR: u32 = 3;
/// A larger pen would take too long a snake. The rim of this one still has a bit for each cell in a `u64`.
const LARGEST_PEN: usize = 16;

// What a way costs. A turn can come late, and steps still to go count for more, which hurries the search.
const STEP: u32 = 2;
const TURN: u32 = 1;
const STEP_TO_GO: u32 = 3;

type Steps = Vec<(Direction, Cell)>;

/// What a search steers by. Any verb that it comes across on the way will do.
pub(super) enum Guide {
    /// It makes for an open side.
    Bite,
    /// It covers these cells, which are the rim of a pen round the quarry.
    Coil(Vec<Cell>),
}

/// The guides that are worth trying, the most promising first. With none, the snake is too short.
pub(super) fn guides(board: &BoardView, quarry: &Quarry) -> Vec<Guide> {
    let distance = quarry.cell.distance(board.head()) as usize;
    let mut guides = Vec::new();
    let is_open = |way| quarry.is_open_to(way, distance, false);
    if Direction::ALL.into_iter().any(is_open) {
        guides.push(Guide::Bite);
    }
    if !quarry.can_be_coiled(board) {
        return guides;
    }
    let mut pens = match quarry.next {
        Next::Step { to, after, .. } if after < distance => vec![vec![to]],
        Next::Step { to, .. } => vec![vec![quarry.cell], vec![to]],
        Next::Nothing => vec![vec![quarry.cell]],
        Next::Charge { .. } => return guides,
    };
    // Ice or other things may leave no way to hug the quarry.
    pens.push(quarry.cell.square(1).collect());
    let length = board.length() + board.you.pending.0;
    // A loop also covers the corners between the rim's sides, but for the one where it closes.
    let is_long_enough = |rim: &Vec<Cell>| rim.len() + rim.len().min(4) <= length + 1;
    let rims = pens
        .into_iter()
        .filter_map(|pen| rim_of(pen, quarry, board));
    guides.extend(rims.filter(is_long_enough).map(Guide::Coil));
    if prefers_loops(board) {
        guides.sort_by_key(|guide| matches!(guide, Guide::Bite));
    }
    guides
}

/// The floor round `pen`. Anything solid that touches the pen is taken in too, since it closes no loop.
fn rim_of(mut pen: Vec<Cell>, quarry: &Quarry, board: &BoardView) -> Option<Vec<Cell>> {
    let rules = board.rules();
    let grid = &board.contacts().grid;
    pen.retain(|&cell| grid.is_floor(cell));
    let mut rim = Vec::new();
    let mut looked_round = 0;
    while let Some(&cell) = pen.get(looked_round) {
        for way in Direction::ALL {
            let next = rules.size.neighbour(cell, way, rules.edges);
            if !grid.is_floor(next) || pen.contains(&next) || rim.contains(&next) {
                continue;
            }
            let is_solid = matches!(grid.get(next), Some(Occupant::Obstacle(_)));
            if is_solid && next != quarry.cell {
                pen.push(next);
            } else {
                rim.push(next);
            }
        }
        if pen.len() > LARGEST_PEN {
            return None;
        }
        looked_round += 1;
    }
    Some(rim)
}

impl Guide {
    /// A guess at the steps that are still to go, and a bit for each cell of a rim that is still open.
    fn progress(&self, trial: &Trial, position: &Position) -> (u32, u64) {
        let head = position.head;
        match self {
            Self::Bite => (steps_to_bite(trial, position), 0),
            Self::Coil(rim) => {
                let mut gaps = 0_u64;
                let mut nearest = None;
                for (index, &cell) in rim.iter().enumerate() {
                    if trial.is_open(position, cell) {
                        gaps |= 1 << index;
                        let distance = cell.distance(head);
                        nearest = Some(distance.min(nearest.unwrap_or(distance)));
                    }
                }
                let others = gaps.count_ones().saturating_sub(1);
                (nearest.unwrap_or(0) + 2 * others, gaps)
            }
        }
    }
}

fn steps_to_bite(trial: &Trial, position: &Position) -> u32 {
    let quarry = trial.quarry;
    let cell = position.quarry.unwrap_or(quarry.cell);
    if cell == position.head {
        return 0;
    }
    let steps = position.steps.len() + 1;
    let open_ways = Direction::ALL
        .into_iter()
        .filter(|&way| quarry.is_open_to(way, steps, cell != quarry.cell));
    let approaches = open_ways.map(|way| cell.towards(way.opposite()).distance(position.head));
    1 + approaches.min().unwrap_or(cell.distance(position.head))
}

/// Steps that use a verb on the quarry, and leave `room` cells to go on in.
pub(super) fn find(trial: &Trial, room: usize) -> Option<Steps> {
    let guides = guides(trial.terrain.board, trial.quarry);
    guides.iter().find_map(|guide| search(trial, guide, room))
}

fn search(trial: &Trial, guide: &Guide, room: usize) -> Option<Steps> {
    // Each position comes with the cost of the way to it.
    let mut positions = vec![(trial.start(), 0)];
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    let mut seen = BTreeSet::new();
    for _ in 0..MOST_POSITIONS {
        let (_, index) = queue.pop()?;
        let (from, cost) = positions[index].clone();
        if trial.uses_a_verb(&from) && trial.has_room(&from, room) {
            return Some(from.steps);
        }
        if trial.bites(&from) {
            continue;
        }
        for step in trial.terrain.steps(from.head, from.heading) {
            let Some(next) = trial.step(&from, step) else {
                continue;
            };
            let (to_go, gaps) = guide.progress(trial, &next);
            let heading = (next.head.distance(trial.quarry.cell) <= NEAR).then_some(next.heading);
            if seen.insert((next.head, heading, next.quarry, gaps)) {
                let cost = cost + STEP + TURN * u32::from(next.heading != from.heading);
                queue.push((Reverse(cost + STEP_TO_GO * to_go), positions.len()));
                positions.push((next, cost));
            }
        }
    }
    None
}

/// As many of `steps` as it takes to use a verb, if they still do and still leave `room`.
pub(super) fn check(trial: &Trial, steps: &[(Direction, Cell)], room: usize) -> Option<Steps> {
    let mut position = trial.start();
    for &step in steps {
        let mut possible = trial.terrain.steps(position.head, position.heading);
        position = trial.step(&position, possible.find(|&it| it == step)?)?;
        if trial.uses_a_verb(&position) {
            return trial.has_room(&position, room).then_some(position.steps);
        }
    }
    None
}
