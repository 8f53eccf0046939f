//! Burrowing and swooping: the boss hunts where nothing can touch it, strikes, and in the end comes to the floor.

use super::{
    acts::{open, wind_up},
    arena::{Arena, spread},
};
use crate::game::{
    board::{Act, Boss, Deed, Height, Opening},
    cell::{Cell, Direction},
    rules::{Stalk, Trick},
};

/// A blow strikes this far round the boss's own cells.
const SPLASH: i32 = 1;
/// It looks this far for a place to come to the floor.
const LANDS_WITHIN: i32 = 5;

pub(super) fn play(boss: &mut Boss, numbers: Stalk, height: Height, arena: &Arena) {
    if boss.height == Height::Floor {
        leave_floor(boss, numbers, height, arena);
        return;
    }
    let needed = lanterns_needed(arena);
    boss.lanterns_wanted = needed.saturating_sub(arena.lit_lanterns.len());
    if needed > 0 && boss.lanterns_wanted == 0 && land(boss, Opening::Dazed, arena) {
        return;
    }
    match boss.act {
        Act::Hunting => hunt(boss, numbers, arena),
        Act::WindingUp if boss.wait > 0 => {}
        Act::WindingUp => {
            strike(boss, arena);
            let opening = match height {
                Height::Underground => Opening::Mound,
                _ => Opening::Landed,
            };
            let is_spent = needed == 0 && boss.attacks >= numbers.times;
            if !(is_spent && land(boss, opening, arena)) {
                boss.begin(Act::Hunting, numbers.hunts_for);
            }
        }
        _ => boss.begin(Act::Hunting, numbers.hunts_for),
    }
}

fn lanterns_needed(arena: &Arena) -> usize {
    let feared = arena.phase.tricks.iter().find_map(|trick| match *trick {
        Trick::FearLight { lanterns } => Some(usize::from(lanterns)),
        _ => None,
    });
    feared.unwrap_or(0).min(arena.lanterns)
}

/// Its wings put out the lanterns that brought it down. A player who missed the bite need light only one again.
fn leave_floor(boss: &mut Boss, numbers: Stalk, height: Height, arena: &Arena) {
    let needed = lanterns_needed(arena);
    if needed > 0 {
        let spared = match boss.act {
            Act::Recovering => needed - 1,
            _ => 0,
        };
        let put_out = arena.lit_lanterns.iter().skip(spared);
        boss.deeds.extend(put_out.map(|&cell| Deed::Snuffed(cell)));
    }
    boss.height = height;
    boss.deeds.push(Deed::Left);
    boss.begin(Act::Hunting, numbers.hunts_for);
}

/// The lantern that its dive numbered `dive` is for, if that one is not for a head.
fn lantern_to_snuff(dive: u8, arena: &Arena) -> Option<Cell> {
    let is_due = |trick: &Trick| match *trick {
        Trick::SnuffLanterns { every } => dive.is_multiple_of(every),
        _ => false,
    };
    let first = arena.lit_lanterns.first().copied()?;
    arena.phase.tricks.iter().any(is_due).then_some(first)
}

fn hunt(boss: &mut Boss, numbers: Stalk, arena: &Arena) {
    let lantern = lantern_to_snuff(boss.attacks.wrapping_add(1), arena);
    boss.aim = lantern.unwrap_or_else(|| arena.prey(boss, arena.fair(numbers.wind_up)));
    if boss.wait.is_multiple_of(arena.phase.steps_per_move) {
        glide(boss);
    }
    if boss.wait == 0 {
        let marked = arena.floor_round(&boss.cells, SPLASH);
        wind_up(boss, marked, numbers.wind_up, arena);
    }
}

/// Moves a cell towards its aim, over or under everything, and slantwise if that is shorter.
fn glide(boss: &mut Boss) {
    let first = boss.cells[0];
    let last = boss.cells[boss.cells.len() - 1];
    let across = (boss.aim.x - boss.aim.x.clamp(first.x, last.x)).signum();
    let down = (boss.aim.y - boss.aim.y.clamp(first.y, last.y)).signum();
    for cell in &mut boss.cells {
        *cell = Cell::new(cell.x + across, cell.y + down);
    }
    boss.facing = match (across, down) {
        (1, _) => Direction::Right,
        (-1, _) => Direction::Left,
        (_, -1) => Direction::Up,
        _ => Direction::Down,
    };
}

fn strike(boss: &mut Boss, arena: &Arena) {
    boss.deeds.push(Deed::Struck(boss.cells[0]));
    if let Some(lantern) = lantern_to_snuff(boss.attacks, arena)
        && boss.marked.contains(&lantern)
    {
        boss.deeds.push(Deed::Snuffed(lantern));
    }
}

/// Comes to the floor on the nearest place that has room, and if it can where a loop fits round it.
fn land(boss: &mut Boss, opening: Opening, arena: &Arena) -> bool {
    let Some(rules) = arena.rules.boss() else {
        return false;
    };
    let from = boss.cells[0];
    let is_cramped = |cells: &[Cell]| {
        let has_room = |cell| arena.is_clear(cell) || arena.grid.is_segment(cell);
        !spread(cells, 1).into_iter().all(has_room)
    };
    let place = from
        .square(LANDS_WITHIN)
        .map(|corner| rules.shape.cells_at(corner))
        .filter(|cells| cells.iter().all(|&cell| arena.can_enter(cell)))
        .min_by_key(|cells| (is_cramped(cells), cells[0].distance(from)));
    let Some(cells) = place else {
        return false;
    };
    boss.cells.clone_from(&cells);
    boss.height = Height::Floor;
    open(boss, opening, cells, arena);
    true
}
