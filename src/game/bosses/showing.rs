//! Puts a boss's cells in the grid, its blow in a [`Strike`], and its deeds in [`BossNews`].

use bevy::prelude::*;

use super::{arena::Surroundings, charge::next_dash};
use crate::game::{
    board::{Act, BoardCommands, Boss, BossNews, BossPart, Grid, Occupant, Strike},
    cell::Cell,
    rules::{BossAttack, Outcome},
};

pub(in crate::game) fn take_up_cells(
    mut board: BoardCommands,
    boss: Single<&Boss>,
    parts: Query<(Entity, &Cell), With<BossPart>>,
) {
    let solid = boss.solid_cells();
    let left = parts.iter().filter(|(_, cell)| !solid.contains(cell));
    board.despawn_all(left.map(|(part, &cell)| (part, cell)));
    for cell in solid {
        if let Some(Occupant::Food(trampled)) = board.grid.get(cell) {
            board.despawn(trampled, cell);
        }
        if board.grid.is_free(cell) {
            board.spawn(cell, Occupant::Obstacle, BossPart);
        }
    }
}

/// Gives the boss a [`Strike`] for as long as a blow of its own is on the way.
pub(super) fn mark_blow(
    mut commands: Commands,
    boss: Single<(Entity, &Boss, Has<Strike>)>,
    surroundings: Surroundings,
    grid: Res<Grid>,
) -> Result {
    let (entity, boss, has_strike) = *boss;
    if matches!(boss.act, Act::WindingUp | Act::Charging) {
        let arena = surroundings.arena(boss, &grid)?;
        let cells = match arena.phase.attack {
            BossAttack::Charge(_) => next_dash(boss, &arena),
            _ => boss.marked.clone(),
        };
        let run = &surroundings.run;
        let mut strike = Strike::after(boss.duration.into(), run, cells, Outcome::Boss);
        strike.step = run.steps + u64::from(boss.wait);
        commands.entity(entity).insert(strike);
    } else if has_strike {
        commands.entity(entity).remove::<Strike>();
    }
    Ok(())
}

pub(super) fn send_news(mut boss: Single<&mut Boss>, mut news: MessageWriter<BossNews>) {
    news.write_batch(boss.deeds.drain(..).map(BossNews));
}
