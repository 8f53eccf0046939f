//! What a boss does besides its attack: it summons, snips, leaves ice and puts out lanterns.

use bevy::prelude::*;

use super::arena::{Surroundings, spread, tricks_of};
use crate::game::{
    board::{
        BoardCommands, Body, Boss, Claws, Crash, Creature, Deed, Grid, Height, Lantern, Prowess,
        Speed,
    },
    cell::Cell,
    creatures::{LANTERN, Scene, Segments, snip, spawn_creature},
    random::RandomStream,
    rules::{Outcome, Rules, Seat, Species, Trick},
};

/// A minion appears within this many cells of the boss, and at least this far from every head.
const SUMMONS_WITHIN: i32 = 4;
const ROOM_ROUND_HEADS: u32 = 6;

pub(super) fn summon(
    mut board: BoardCommands,
    mut boss: Single<&mut Boss>,
    creatures: Query<(&Creature, &Species)>,
    surroundings: Surroundings,
) -> Result {
    let Surroundings { rules, run, .. } = &surroundings;
    for trick in tricks_of(&boss, rules) {
        let Trick::Summon {
            species,
            every,
            most,
        } = trick
        else {
            continue;
        };
        let present = creatures.iter().filter(|(_, it)| it.name == *species);
        if !run.steps.is_multiple_of((*every).into()) || present.count() >= (*most).into() {
            continue;
        }
        let arena = surroundings.arena(&boss, &board.grid)?;
        let near = spread(&boss.cells[..1], SUMMONS_WITHIN);
        let suits = |&cell: &Cell| {
            arena.grid.is_free(cell)
                && arena.distance_to_heads(cell) >= ROOM_ROUND_HEADS
                && !arena.is_in_a_path(cell)
        };
        let mut random = RandomStream::new(run.board_seed() ^ run.steps, "minion");
        if let Some(cell) = random.pick_where(&near, suits)
            && let Some(species) = rules.boss().and_then(|it| it.minion(species))
        {
            // The fox of the twist `hunter` has the highest number of all, and is passed over.
            let numbers = creatures.iter().map(|(it, _)| it.number);
            let number = numbers
                .filter_map(|it| it.checked_add(1))
                .max()
                .unwrap_or(0);
            let wait = arena.fair(species.steps_per_move);
            let minion = Creature::new(number, species, boss.facing, wait);
            spawn_creature(&mut board, cell, minion, species.clone(), Outcome::Creature);
            boss.deeds.push(Deed::Summoned(cell));
            // A second in this step would get the same number.
            break;
        }
    }
    Ok(())
}

pub(super) fn snip_bodies(
    mut board: BoardCommands,
    mut boss: Single<&mut Boss>,
    mut snakes: Query<(&Seat, &mut Body, Option<&Prowess>), Without<Crash>>,
    segments: Segments,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    let mut tricks = tricks_of(&boss, &rules).iter();
    let trick = tricks.find(|trick| matches!(trick, Trick::Snip { .. }));
    let (Some(&Trick::Snip { reach, wind_up }), Height::Floor) = (trick, boss.height) else {
        boss.claws = None;
        return Ok(());
    };
    let Some(mut claws) = boss.claws.take() else {
        let steps = wind_up.max(Scene::least_warning(&rules, speed.step_ms()));
        raise_claws(&mut boss, reach, steps, &board.grid);
        return Ok(());
    };
    claws.wait -= 1;
    if claws.wait > 0 {
        boss.claws = Some(claws);
        return Ok(());
    }
    for (_, mut body, prowess) in snakes.iter_mut().sort::<&Seat>() {
        // Of the segments in reach it cuts the last, which costs the least.
        let mut from_tail = segments.iter_many(body.segments().iter().skip(1).rev());
        let Some((&cell, _)) = from_tail.find(|(cell, _)| claws.cells.contains(cell)) else {
            continue;
        };
        let length = body.length();
        snip(cell, prowess, &mut body, &mut board, &segments)?;
        if body.length() < length {
            boss.deeds.push(Deed::Snipped(cell));
        }
    }
    Ok(())
}

fn raise_claws(boss: &mut Boss, reach: u8, steps: u8, grid: &Grid) {
    let mut cells = spread(&boss.cells, reach.into());
    cells.retain(|&cell| grid.is_floor(cell) && !boss.cells.contains(&cell));
    if cells.iter().any(|&cell| grid.is_segment(cell)) {
        boss.deeds.push(Deed::RaisedClaws);
        boss.claws = Some(Claws {
            cells,
            wait: steps,
            duration: steps,
        });
    }
}

/// No ice forms in a head's path, or beside a wall, so a slide always ends with a cell on which to turn.
pub(super) fn leave_ice(
    boss: Single<&Boss>,
    mut grid: ResMut<Grid>,
    surroundings: Surroundings,
) -> Result {
    grid.melt_a_little();
    if boss.stride.step != surroundings.run.steps {
        return Ok(());
    }
    for trick in tricks_of(&boss, &surroundings.rules) {
        let &Trick::LeaveIce { lasts } = trick else {
            continue;
        };
        let arena = surroundings.arena(&boss, &grid)?;
        let mut left = boss.stride.from.clone();
        left.retain(|&cell| {
            grid.is_free(cell) && grid.stands_clear(cell, arena.rules) && !arena.is_in_a_path(cell)
        });
        for cell in left {
            grid.freeze(cell, lasts);
        }
    }
    Ok(())
}

pub(super) fn put_out_lanterns(
    mut commands: Commands,
    boss: Single<&Boss>,
    mut lanterns: Query<(Entity, &Cell, &mut Lantern)>,
) {
    for (entity, &cell, mut lantern) in &mut lanterns {
        if boss.deeds.contains(&Deed::Snuffed(cell)) {
            lantern.is_lit = false;
            commands.entity(entity).insert(LANTERN);
        }
    }
}
