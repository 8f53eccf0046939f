//! The start of a fight, the pause between two phases, and the boss's death.

use bevy::prelude::*;

use super::rocks::{FallingRock, Rock};
use crate::game::{
    board::{Act, BoardCommands, Body, Boss, Crash, Creature, Deed, PendingGrowth, ToClear},
    cell::Cell,
    rules::{BossPhase, Rules},
};

const RALLYING_STEPS: u8 = 16;

type Snakes<'w, 's> = Query<'w, 's, (&'static Body, &'static mut PendingGrowth), Without<Crash>>;

pub(super) fn place_boss(mut commands: Commands, mut snakes: Snakes, rules: Res<Rules>) {
    let mark = rules.maze().and_then(|maze| maze.boss_marks().next());
    if let Some((boss, corner)) = rules.boss().zip(mark) {
        commands.spawn((Boss::new(boss, corner), ToClear));
        lengthen(&mut snakes, &boss.phases[boss.from_phase]);
    }
}

fn lengthen(snakes: &mut Snakes, phase: &BossPhase) {
    for (body, mut pending) in snakes {
        let lacking = usize::from(phase.least_length).saturating_sub(body.length());
        pending.0 = pending.0.max(lacking);
    }
}

/// Once a phase's health has gone, every threat goes too, and the boss rallies or dies.
pub(super) fn end_phase(
    mut board: BoardCommands,
    boss: Single<(Entity, &mut Boss)>,
    mut snakes: Snakes,
    threats: Query<(Entity, &Cell), Or<(With<Rock>, With<Creature>)>>,
    falling: Query<Entity, With<FallingRock>>,
    rules: Res<Rules>,
) {
    let (entity, mut boss) = boss.into_inner();
    let Some(kind) = rules.boss() else {
        return;
    };
    if boss.health > 0 || boss.act == Act::Dead {
        return;
    }
    // A creature that is in the air or under the floor has no cell of its own to free.
    let (on_grid, away): (Vec<_>, Vec<_>) = threats
        .iter()
        .map(|(entity, &cell)| (entity, cell))
        .partition(|&(entity, cell)| board.grid.entity_on(cell) == Some(entity));
    board.despawn_all(on_grid);
    for entity in away.into_iter().map(|(it, _)| it).chain(&falling) {
        board.commands.entity(entity).despawn();
    }
    board.grid.thaw_all();

    let next = boss.phase + 1;
    if let Some(phase) = kind.phases.get(next) {
        boss.phase = next;
        boss.health = kind.health_in(next);
        boss.phase_health = boss.health;
        boss.begin(Act::Rallying, RALLYING_STEPS);
        boss.deeds.push(Deed::PhaseBegan(next));
        lengthen(&mut snakes, phase);
    } else {
        boss.begin(Act::Dead, 0);
        boss.deeds.push(Deed::Died);
        board.commands.entity(entity).remove::<ToClear>();
    }
}
