//! Biting and coiling a boss. While it is open or pausing, a head that runs into it never crashes.

use bevy::prelude::*;

use super::slither::shed_pieces;
use crate::game::{
    board::{Body, Boss, Coiled, Deed, Grid, Heading, Prowess, Speed, Verb},
    cell::{Cell, Direction},
    creatures::Earners,
    extras::resting::Resting,
    rules::{Rules, Seat},
    step::{Awarded, PlannedMove},
};

/// A snake that bounces off rests this long, so that its player can choose a way.
const RECOIL_MS: u32 = 400;
/// It looks this many steps to each side, to find the clearer.
const LOOKS_AHEAD: usize = 8;
/// A hit is worth this many foods.
const HIT_WORTH: i64 = 5;

/// This runs before Collision, which then finds a free cell or a snake that stays where it is.
pub(super) fn bite_boss(
    mut commands: Commands,
    mut boss: Single<&mut Boss>,
    mut snakes: Query<(&Seat, Entity, &Body, &mut Heading, &mut PlannedMove)>,
    prowess: Query<&Prowess>,
    cells: Query<&Cell>,
    earners: Earners,
    mut grid: ResMut<Grid>,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    if !boss.is_safe_to_touch() {
        return Ok(());
    }
    for (_, snake, body, mut heading, mut planned) in snakes.iter_mut().sort::<&Seat>() {
        let Some(cell) = planned.target else {
            continue;
        };
        if boss.soft.contains(&cell) {
            boss.hit(Verb::Bite, cell, prowess.get(snake).map_or(0, |it| it.bite));
            shed_pieces(&mut boss, &rules);
            commands.write_message(earners.award(snake, cell, HIT_WORTH));
        } else if boss.solid_cells().contains(&cell) {
            boss.deeds.push(Deed::Bumped(cell));
        }
        // A sting that is pulled out, or a piece that is bitten off, leaves the way clear.
        if boss.solid_cells().contains(&cell) {
            let head = *cells.get(body.head())?;
            planned.target = None;
            heading.0 = clearest_way(head, heading.0, &grid, &rules);
            // On ice it could not turn away.
            grid.thaw(head);
            let steps = RECOIL_MS.div_ceil(speed.step_ms()).min(u8::MAX.into());
            commands.entity(snake).insert(Resting(steps as u8));
        }
    }
    Ok(())
}

/// The longest clear way from `head`. The way back never is, since the neck lies there.
fn clearest_way(head: Cell, blocked: Direction, grid: &Grid, rules: &Rules) -> Direction {
    let clear_steps = |&way: &Direction| {
        let line = rules.cells_ahead(head, way).take(LOOKS_AHEAD);
        line.take_while(|&cell| grid.is_free(cell) || grid.is_food(cell))
            .count()
    };
    let ways = Direction::ALL.into_iter();
    let clear_ways = ways.filter(|way| clear_steps(way) > 0);
    clear_ways.max_by_key(clear_steps).unwrap_or(blocked)
}

/// A boss that can be coiled counts among what a loop squeezes, by its first cell.
pub(super) fn coil_boss(
    mut boss: Single<&mut Boss>,
    mut coils: MessageReader<Coiled>,
    mut awards: MessageWriter<Awarded>,
    prowess: Query<&Prowess>,
    earners: Earners,
) {
    for coil in coils.read() {
        let cell = boss.cells[0];
        if boss.can_be_coiled && coil.squeezed.contains(&cell) {
            boss.hit(
                Verb::Coil,
                cell,
                prowess.get(coil.snake).map_or(0, |it| it.squeeze),
            );
            awards.write(earners.award(coil.snake, cell, HIT_WORTH));
        }
    }
}
