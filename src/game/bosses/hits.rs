//! Biting and coiling a boss. While it is open or pausing, a head that runs into it never crashes.

use bevy::prelude::*;

use super::slither::shed_pieces;
use crate::game::{
    board::{Body, Boss, Coiled, Deed, Grid, Heading, Prowess, Segment, Speed, Verb},
    cell::Cell,
    creatures::Earners,
    extras::resting::{Resting, clearest_way},
    rules::{Rules, Seat},
    step::{Awarded, PlannedMove},
};

/// A snake that bounces off rests this long, so that its player can choose a way.
const RECOIL_MS: u32 = 400;
/// A hit is worth this many foods.
const HIT_WORTH: i64 = 5;

/// This runs before Collision, which then finds a free cell or a snake that stays where it is.
pub(super) fn bite_boss(
    mut boss: Single<&mut Boss>,
    snakes: Query<(&Seat, Entity, &PlannedMove, Option<&Prowess>)>,
    mut awards: MessageWriter<Awarded>,
    earners: Earners,
    rules: Res<Rules>,
) {
    if !boss.is_safe_to_touch() {
        return;
    }
    for (_, snake, planned, prowess) in snakes.iter().sort::<&Seat>() {
        let Some(cell) = planned.target else {
            continue;
        };
        if boss.soft.contains(&cell) {
            boss.hit(Verb::Bite, cell, prowess.map_or(0, |it| it.bite));
            shed_pieces(&mut boss, &rules);
            awards.write(earners.award(snake, cell, HIT_WORTH));
        } else if boss.solid_cells().contains(&cell) {
            boss.deeds.push(Deed::Bumped(cell));
        }
    }
}

/// This runs after the bites, since a sting that is pulled out or a piece that is bitten off leaves the way clear.
pub(super) fn bounce_off_boss(
    mut commands: Commands,
    boss: Single<&Boss>,
    mut snakes: Query<(Entity, &Body, &mut Heading, &mut PlannedMove)>,
    mut segments: Query<(&Cell, &mut Segment)>,
    mut grid: ResMut<Grid>,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    if !boss.is_safe_to_touch() {
        return Ok(());
    }
    for (snake, body, mut heading, mut planned) in &mut snakes {
        let is_boss = |cell: &mut Cell| boss.solid_cells().contains(cell);
        if planned.target.take_if(is_boss).is_none() {
            continue;
        }
        let (&head, mut segment) = segments.get_mut(body.head())?;
        heading.0 = clearest_way(head, &grid, &rules).unwrap_or(heading.0);
        // Ice would send it straight back at the boss.
        grid.thaw(head);
        if rules.is_ice(head) {
            segment.entered = heading.0;
        }
        let rest = Resting::for_ms(RECOIL_MS, &speed);
        commands.entity(snake).insert(rest);
    }
    Ok(())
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
            awards.write_batch(coil.makers().map(|it| earners.award(it, cell, HIT_WORTH)));
        }
    }
}
