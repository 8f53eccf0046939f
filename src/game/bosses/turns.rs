//! Gives the boss its turn, once the snakes have moved.

use bevy::prelude::*;

use super::{
    arena::{Arena, Surroundings},
    charge, slither, stalk, sting,
};
use crate::game::{
    board::{Act, Boss, BossStride, Deed, Grid, HeartLost, Height},
    rules::BossAttack,
};

/// A snake that has lost a heart gets this long to unroll in peace.
const MERCY_STEPS: u8 = 16;
const RECOVERING_STEPS: u8 = 5;

pub(super) fn take_turn(
    mut boss: Single<&mut Boss>,
    mut losses: MessageReader<HeartLost>,
    surroundings: Surroundings,
    grid: Res<Grid>,
) -> Result {
    let arena = surroundings.arena(&boss, &grid)?;
    let is_heart_lost = losses.read().count() > 0;
    if is_heart_lost && !boss.is_safe_to_touch() {
        boss.begin(Act::Resting, MERCY_STEPS);
    }
    let from = boss.cells.clone();
    play(&mut boss, &arena);
    if boss.cells != from {
        let step = surroundings.run.steps;
        boss.stride = BossStride { from, step };
    }
    Ok(())
}

fn play(boss: &mut Boss, arena: &Arena) {
    boss.wait = boss.wait.saturating_sub(1);
    let is_waiting = boss.wait > 0 && (boss.is_pausing() || boss.act == Act::Resting);
    if is_waiting || boss.act == Act::Dead {
        return;
    }
    if boss.is_open() && boss.wait == 0 {
        boss.begin(Act::Recovering, arena.fair(RECOVERING_STEPS));
        boss.deeds.push(Deed::Recovered);
        return;
    }
    match arena.phase.attack {
        BossAttack::Slither(numbers) => slither::play(boss, numbers, arena),
        _ if boss.is_open() => {}
        BossAttack::Charge(numbers) => charge::play(boss, numbers, arena),
        BossAttack::Sting(numbers) => sting::play(boss, numbers, arena),
        BossAttack::Burrow(numbers) => stalk::play(boss, numbers, Height::Underground, arena),
        BossAttack::Swoop(numbers) => stalk::play(boss, numbers, Height::Air, arena),
    }
}
