//! How a square boss walks: it shows each step, and never takes one into a head's path.

use super::arena::Arena;
use crate::game::{
    board::{Act, Boss, Deed},
    cell::{Cell, Direction},
};

/// The cells of a square that are on its side towards `way`.
pub(super) fn side_of(cells: &[Cell], way: Direction) -> Vec<Cell> {
    let is_on_side = |cell: &Cell| !cells.contains(&cell.towards(way));
    cells.iter().copied().filter(is_on_side).collect()
}

pub(super) fn shifted(cells: &[Cell], way: Direction) -> Vec<Cell> {
    cells.iter().map(|cell| cell.towards(way)).collect()
}

/// The cells that a square takes if it moves one cell this `way`.
pub(super) fn row_ahead(cells: &[Cell], way: Direction) -> Vec<Cell> {
    shifted(&side_of(cells, way), way)
}

/// The columns and the rows that lie from the nearest of `cells` to `target`.
pub(super) fn gaps(cells: &[Cell], target: Cell) -> [u32; 2] {
    let across = cells.iter().map(|cell| cell.x.abs_diff(target.x)).min();
    let down = cells.iter().map(|cell| cell.y.abs_diff(target.y)).min();
    [across.unwrap_or(0), down.unwrap_or(0)]
}

pub(super) fn distance(cells: &[Cell], target: Cell) -> u32 {
    gaps(cells, target).iter().sum()
}

fn can_step(boss: &Boss, way: Direction, arena: &Arena) -> bool {
    let row = row_ahead(&boss.cells, way);
    row.into_iter().all(|cell| arena.can_enter(cell))
}

/// Takes the step that the boss has shown, if there still is room. It stands still to use its claws.
pub(super) fn finish_step(boss: &mut Boss, arena: &Arena) {
    if let Act::Stepping(way) = boss.act
        && boss.claws.is_none()
        && can_step(boss, way, arena)
    {
        boss.cells = shifted(&boss.cells, way);
        boss.deeds.push(Deed::Stepped);
    }
}

/// Shows the step that leads to the cells with the lowest `cost`.
pub(super) fn plan_step(boss: &mut Boss, arena: &Arena, cost: impl Fn(&[Cell]) -> u32) {
    boss.moves = boss.moves.saturating_add(1);
    let ways = Direction::ALL.into_iter();
    let best = ways
        .filter(|&way| can_step(boss, way, arena))
        // It turns back last, or it would rock to and fro behind a wall.
        .min_by_key(|&way| {
            let turns_back = boss.act == Act::Stepping(way.opposite());
            (turns_back, cost(&shifted(&boss.cells, way)))
        });
    let act = best.map_or(Act::Resting, Act::Stepping);
    boss.facing = best.unwrap_or(boss.facing);
    boss.begin(act, arena.phase.steps_per_move);
}
