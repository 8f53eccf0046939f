//! Rocks that a boss shakes down. No two touch, none touches a wall, and all crumble, so they seal nothing off.

use bevy::prelude::*;

use super::{
    arena::{Surroundings, spread, tricks_of},
    walking::distance,
};
use crate::game::{
    board::{BoardCommands, Boss, Contact, Deed, Expiry, Grid, Item, OnBoard, Run, Strike},
    cell::Cell,
    random::RandomStream,
    rules::{Outcome, Trick},
};

/// Rocks fall within this many cells of where a head is going.
const SCATTER: i32 = 5;
/// They keep further than this from the boss, which leaves room to bite it or go round it.
const ROOM_ROUND_BOSS: u32 = 3;

const ROCK: Item = Item {
    contact: Contact::Solid(Outcome::Wall),
    picture: "rock",
    sound: None,
};

#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Rock;

/// A rock that lands on `cell` when its entity's [`Strike`] falls.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Falling rock"), OnBoard)]
pub(crate) struct FallingRock {
    pub(crate) cell: Cell,
    lasts: u8,
}

pub(super) fn shake_rocks(
    mut commands: Commands,
    boss: Single<&Boss>,
    lying: Query<&Cell, With<Rock>>,
    falling: Query<&FallingRock>,
    surroundings: Surroundings,
    grid: Res<Grid>,
) -> Result {
    let shakes_floor = |deed: &Deed| matches!(deed, Deed::Blocked { .. } | Deed::Struck(_));
    if !boss.deeds.iter().any(shakes_floor) {
        return Ok(());
    }
    let arena = surroundings.arena(&boss, &grid)?;
    let run = &surroundings.run;
    let mut random = RandomStream::new(run.board_seed() ^ run.steps, "rocks");
    let mut rocks: Vec<Cell> = lying.iter().copied().collect();
    rocks.extend(falling.iter().map(|rock| rock.cell));
    for trick in tricks_of(&boss, arena.rules) {
        let &Trick::ShakeRocks {
            count,
            warning,
            lasts,
        } = trick
        else {
            continue;
        };
        let warning = arena.fair(warning);
        let near = arena.floor_round(&[arena.prey(&boss, warning)], SCATTER);
        for _ in 0..count {
            let crowded = spread(&rocks, 1);
            let suits = |&cell: &Cell| {
                grid.stands_clear(cell, arena.rules)
                    && !crowded.contains(&cell)
                    && distance(&boss.cells, cell) > ROOM_ROUND_BOSS
            };
            if let Some(cell) = random.pick_where(&near, suits) {
                let strike = Strike::after(warning.into(), run, vec![cell], Outcome::Boss);
                commands.spawn((FallingRock { cell, lasts }, strike));
                rocks.push(cell);
            }
        }
    }
    Ok(())
}

/// A rock that falls on a body, or on anything else, shatters.
pub(super) fn land_rocks(
    mut board: BoardCommands,
    mut boss: Single<&mut Boss>,
    falling: Query<(Entity, &FallingRock, &Strike)>,
    run: Res<Run>,
) {
    let mut landing = Vec::from_iter(falling.iter().filter(|(.., it)| it.step <= run.steps));
    landing.sort_by_key(|(_, rock, _)| rock.cell);
    for (entity, rock, _) in landing {
        board.commands.entity(entity).despawn();
        boss.deeds.push(Deed::RockFell(rock.cell));
        if board.grid.is_free(rock.cell) {
            board.spawn_item(rock.cell, ROCK, (Rock, Expiry::after(rock.lasts.into())));
        }
    }
}
