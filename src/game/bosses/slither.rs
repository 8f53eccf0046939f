//! A boss that is a snake: it races to cut a head off, may run rings round it, and then tires.

use super::{
    acts::{open, wind_up},
    arena::Arena,
};
use crate::game::{
    board::{Act, Boss, Deed, Opening},
    cell::{Cell, Direction},
    rules::{BossShape, Rules, Slither, Trick},
};

/// This many pieces of its tail can be bitten, so that a bite need not be exact.
const SOFT_PIECES: usize = 4;
/// It makes for the cell this far ahead of a head.
const LEAD: u8 = 7;
/// It keeps out of a space with fewer cells than this, if it can.
const ROOM: usize = 12;
/// Each of its own pieces beside a cell costs as much as this many steps, so that it ties no knot round its tail.
const KNOT: u32 = 3;
/// A ring's middle is this far ahead of a head, and it squeezes this far round that.
const RING_LEAD: u8 = 3;
const RING_REACH: i32 = 2;
const RING_CELLS_PER_STEP: usize = 2;
/// It begins no ring from further off than this.
const RINGS_WITHIN: u32 = 8;

pub(super) fn play(boss: &mut Boss, numbers: Slither, arena: &Arena) {
    match boss.act {
        Act::Hunting => hunt(boss, numbers, arena),
        Act::WindingUp => circle(boss, numbers, arena),
        Act::Open(Opening::Tired) => crawl(boss, arena),
        Act::Open(_) => {}
        _ => {
            if is_cornered(boss, arena) {
                boss.cells.reverse();
            }
            boss.begin(Act::Hunting, numbers.hunts_for);
        }
    }
}

fn hunt(boss: &mut Boss, numbers: Slither, arena: &Arena) {
    if is_cornered(boss, arena) {
        let mut beside = Direction::ALL
            .map(|way| boss.cells[0].towards(way))
            .into_iter();
        let by_snake = beside.any(|cell| arena.grid.is_segment(cell));
        boss.deeds.push(Deed::Blocked { by_snake });
        // Its tail may be buried in its own coils, so every piece can be bitten.
        open(boss, Opening::Dazed, boss.cells.clone(), arena);
        return;
    }
    let prey = arena.prey(boss, LEAD);
    advance(boss, arena, |cell| cell.distance(prey));
    if boss.wait > 0 {
        return;
    }
    let ring = arena.phase.tricks.iter().find_map(|trick| match *trick {
        Trick::Encircle { times, wind_up } if boss.attacks < times => Some(wind_up),
        _ => None,
    });
    boss.aim = arena.prey(boss, RING_LEAD);
    match ring {
        Some(steps) if boss.aim.distance(boss.cells[0]) <= RINGS_WITHIN => {
            let inside = arena.floor_round(&[boss.aim], RING_REACH);
            wind_up(boss, inside, steps, arena);
        }
        Some(_) => {
            boss.attacks += 1;
            boss.begin(Act::Hunting, numbers.hunts_for);
        }
        None => open(boss, Opening::Tired, tail(boss), arena),
    }
}

/// Runs round the marked cells, and squeezes them when the time is up.
fn circle(boss: &mut Boss, numbers: Slither, arena: &Arena) {
    let middle = boss.aim;
    for _ in 0..RING_CELLS_PER_STEP {
        advance(boss, arena, |cell| {
            let out = (cell.x - middle.x).abs().max((cell.y - middle.y).abs());
            out.abs_diff(RING_REACH + 1)
        });
    }
    if boss.wait == 0 {
        boss.deeds.push(Deed::Struck(middle));
        boss.begin(Act::Hunting, numbers.hunts_for);
    }
}

/// A tired snake makes for the far side of the board, which trails its tail towards the player.
fn crawl(boss: &mut Boss, arena: &Arena) {
    if boss.wait.is_multiple_of(arena.phase.steps_per_move) {
        let refuge = arena.rules.size.opposite(arena.prey(boss, 0));
        advance(boss, arena, |cell| cell.distance(refuge));
    }
    if !boss.soft.is_empty() {
        boss.soft = tail(boss);
    }
}

fn tail(boss: &Boss) -> Vec<Cell> {
    let pieces = boss.cells.iter().rev().take(SOFT_PIECES);
    pieces.copied().collect()
}

/// A snake loses half its pieces in the course of a phase, and grows them back for the next.
pub(super) fn shed_pieces(boss: &mut Boss, rules: &Rules) {
    if let Some(BossShape::Snake(length)) = rules.boss().map(|it| it.shape) {
        let half = u32::from(length) / 2;
        let lost = half - half * boss.health / boss.phase_health;
        boss.cells.truncate(usize::from(length) - lost as usize);
    }
}

fn is_clear(cell: Cell, boss: &Boss, arena: &Arena) -> bool {
    arena.is_clear(cell) && !boss.cells.contains(&cell)
}

fn is_cornered(boss: &Boss, arena: &Arena) -> bool {
    let beside = Direction::ALL.map(|way| boss.cells[0].towards(way));
    !beside.into_iter().any(|cell| is_clear(cell, boss, arena))
}

/// Moves onto the cell with the lowest `cost`. It waits if every way is into a head's path.
fn advance(boss: &mut Boss, arena: &Arena, cost: impl Fn(Cell) -> u32) {
    let steps = Direction::ALL.map(|way| (way, boss.cells[0].towards(way)));
    let best = steps
        .into_iter()
        .filter(|&(_, cell)| is_clear(cell, boss, arena) && !arena.is_in_a_path(cell))
        .min_by_key(|&(way, cell)| {
            let lack_of_room = ROOM.saturating_sub(room_from(cell, boss, arena));
            // It leaves a lane along the walls, since nobody could dodge being pinned to one.
            let is_by_a_wall = !arena.grid.stands_clear(cell, arena.rules);
            let cost = cost(cell) + KNOT * pieces_beside(cell, boss);
            (lack_of_room, is_by_a_wall, cost, way != boss.facing)
        });
    if let Some((way, cell)) = best {
        boss.facing = way;
        boss.cells.insert(0, cell);
        shed_pieces(boss, arena.rules);
    }
}

fn pieces_beside(cell: Cell, boss: &Boss) -> u32 {
    let beside = boss.cells.iter().filter(|piece| piece.distance(cell) == 1);
    beside.count() as u32
}

/// How many cells can be reached from `start`, counted until there are enough.
fn room_from(start: Cell, boss: &Boss, arena: &Arena) -> usize {
    let mut room = vec![start];
    let mut looked_round = 0;
    while looked_round < room.len() && room.len() < ROOM {
        for next in Direction::ALL.map(|way| room[looked_round].towards(way)) {
            if is_clear(next, boss, arena) && !room.contains(&next) {
                room.push(next);
            }
        }
        looked_round += 1;
    }
    room.len()
}
