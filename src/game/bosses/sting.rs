//! A sting: the boss walks into range, and stabs where a head is going. The last stab sticks.

use super::{
    acts::{open, wind_up},
    arena::Arena,
    walking::{distance, finish_step, plan_step},
};
use crate::game::{
    board::{Act, Boss, Deed, Opening},
    rules::Sting,
};

/// A stab strikes this far round its middle.
const SPLASH: i32 = 1;
/// It keeps about this far from where a head is going, so that a snake can get at the sting and not at the claws.
const STAND_OFF: u32 = 5;
const SHORTEST_STAB: u32 = 3;
/// After this many moves more than its `walks` it stabs at any range, since a wall may be in its way.
const PATIENCE: u8 = 12;

pub(super) fn play(boss: &mut Boss, numbers: Sting, arena: &Arena) {
    if boss.wait > 0 {
        return;
    }
    if boss.act == Act::WindingUp {
        stab(boss, numbers, arena);
        return;
    }
    finish_step(boss, arena);
    let prey = arena.prey(boss, arena.fair(numbers.wind_up));
    let is_in_range = (SHORTEST_STAB..=numbers.range.into()).contains(&distance(&boss.cells, prey));
    if boss.moves >= numbers.walks + PATIENCE || (boss.moves >= numbers.walks && is_in_range) {
        boss.aim = prey;
        let mut marked = arena.floor_round(&[prey], SPLASH);
        marked.retain(|cell| !boss.cells.contains(cell));
        wind_up(boss, marked, numbers.wind_up, arena);
    } else {
        plan_step(boss, arena, |cells| {
            distance(cells, prey).abs_diff(STAND_OFF)
        });
    }
}

fn stab(boss: &mut Boss, numbers: Sting, arena: &Arena) {
    boss.deeds.push(Deed::Struck(boss.aim));
    // It sticks away from the walls if it can, so that a bite has room to run out.
    let marked = boss.marked.iter().copied();
    let spot = marked
        .filter(|&cell| arena.is_clear(cell))
        .min_by_key(|&cell| {
            let is_by_a_wall = !arena.grid.stands_clear(cell, arena.rules);
            let is_by_the_claws = distance(&boss.cells, cell) < SHORTEST_STAB;
            (is_by_a_wall, is_by_the_claws, cell.distance(boss.aim))
        });
    match spot {
        Some(spot) if boss.attacks >= numbers.times => {
            open(boss, Opening::Stuck, vec![spot], arena);
            boss.sting = Some(spot);
        }
        _ => boss.begin(Act::Resting, 1),
    }
}
