//! A charge: the boss lines up with a head, shows its lane, and rushes down it until something stops it.

use super::{
    acts::{open, wind_up},
    arena::Arena,
    walking::{distance, finish_step, gaps, plan_step, row_ahead, shifted, side_of},
};
use crate::game::{
    board::{Act, Boss, Deed, Opening},
    cell::{Cell, Direction},
    rules::{Charge, Trick},
};

pub(crate) const CELLS_PER_STEP: usize = 2;
/// After a turn at a wall it aims only this far ahead of a head, which brings it onto the body.
const LEAD: u8 = 3;
/// It wants this many clear cells to run over.
const RUN_UP: u32 = 3;
/// After this many moves more than its `walks`, it charges without having lined up.
const PATIENCE: u8 = 8;

pub(super) fn play(boss: &mut Boss, numbers: Charge, arena: &Arena) {
    match boss.act {
        Act::WindingUp if boss.wait > 0 => {}
        Act::WindingUp => {
            boss.deeds.push(Deed::Charged);
            dash(boss, arena);
        }
        Act::Charging => dash(boss, arena),
        _ => prowl(boss, numbers, arena),
    }
}

fn prowl(boss: &mut Boss, numbers: Charge, arena: &Arena) {
    // A snake that keeps on lies across the lane, and one that turns away sends the boss into a wall.
    let prey = arena.prey(boss, numbers.wind_up);
    let way = way_to(boss, prey, arena);
    let lane = lane(&boss.cells, way, arena);
    let mut run_up = lane
        .iter()
        .filter(|&&cell| distance(&boss.cells, cell) <= RUN_UP);
    let is_lined_up = lane.contains(&prey)
        && distance(&boss.cells, prey) > RUN_UP
        && run_up.all(|&cell| arena.is_clear(cell));
    if boss.moves > numbers.walks + PATIENCE || (boss.moves > numbers.walks && is_lined_up) {
        boss.facing = way;
        wind_up(boss, lane, numbers.wind_up, arena);
    } else if boss.wait == 0 {
        finish_step(boss, arena);
        plan_step(boss, arena, |cells| {
            let [across, down] = gaps(cells, prey);
            let crowding = (2 * RUN_UP).saturating_sub(across + down);
            across.min(down) + crowding
        });
    }
}

/// Of the ways that have a lane, the one that passes nearest to `prey`.
fn way_to(boss: &Boss, prey: Cell, arena: &Arena) -> Direction {
    let miss = |&way: &Direction| {
        let cells = lane(&boss.cells, way, arena).into_iter();
        let nearest = cells.map(|cell| cell.distance(prey)).min();
        nearest.unwrap_or(u32::MAX)
    };
    let best = Direction::ALL.into_iter().min_by_key(miss);
    best.unwrap_or(boss.facing)
}

/// Only a wall ends a lane, since anything else may have gone by the time of the charge.
fn lane(cells: &[Cell], way: Direction, arena: &Arena) -> Vec<Cell> {
    let mut lane = Vec::new();
    let mut row = row_ahead(cells, way);
    while row.iter().all(|&cell| arena.grid.is_floor(cell)) {
        lane.extend(&row);
        for cell in &mut row {
            *cell = cell.towards(way);
        }
    }
    lane
}

/// The cells that the next step of a charge runs over, as the board stands now.
pub(super) fn next_dash(boss: &Boss, arena: &Arena) -> Vec<Cell> {
    let rows = boss.marked.chunks(boss.cells.len().isqrt());
    let is_clear = |row: &&[Cell]| row.iter().all(|&cell| arena.is_clear(cell));
    let passed = rows.take(CELLS_PER_STEP).take_while(is_clear);
    passed.flatten().copied().collect()
}

fn dash(boss: &mut Boss, arena: &Arena) {
    let rows = next_dash(boss, arena).len() / boss.cells.len().isqrt();
    for _ in 0..rows {
        boss.cells = shifted(&boss.cells, boss.facing);
    }
    if rows < CELLS_PER_STEP {
        crash(boss, arena);
    } else {
        boss.begin(Act::Charging, 1);
        boss.marked = lane(&boss.cells, boss.facing, arena);
    }
}

fn crash(boss: &mut Boss, arena: &Arena) {
    let hit = row_ahead(&boss.cells, boss.facing);
    let by_snake = hit.into_iter().any(|cell| arena.grid.is_segment(cell));
    boss.deeds.push(Deed::Blocked { by_snake });
    let mut tricks = arena.phase.tricks.iter();
    match tricks.find(|trick| matches!(trick, Trick::TurnAtWalls { .. })) {
        Some(&Trick::TurnAtWalls { times, wind_up }) if !by_snake => {
            turn_round(boss, times, wind_up, arena);
        }
        _ => {
            let tail = side_of(&boss.cells, boss.facing.opposite());
            open(boss, Opening::Dazed, tail, arena);
        }
    }
}

/// After its last turn it walks again, or it would never leave the walls.
fn turn_round(boss: &mut Boss, times: u8, steps: u8, arena: &Arena) {
    if boss.attacks > times {
        boss.attacks = 0;
        boss.begin(Act::Resting, arena.phase.steps_per_move);
    } else {
        boss.facing = way_to(boss, arena.prey(boss, LEAD), arena);
        wind_up(boss, lane(&boss.cells, boss.facing, arena), steps, arena);
    }
}
