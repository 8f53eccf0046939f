//! What a snake can run into and live: a team-mate, and the horn of a player's beetle.

use bevy::prelude::*;

use crate::game::{
    board::{
        ClosingWalls, Crash, Creature, CreatureNews, Doing, Grid, Happening, Run, Steered, Strike,
    },
    cell::Cell,
    rules::{Outcome, Rules, Seat, Species},
    variants::{elimination::Eliminated, party::bouncing::Bouncer},
};

type NewCrashes<'w, 's> =
    Query<'w, 's, (Entity, &'static Seat, &'static Crash), Without<Eliminated>>;

/// A snake waits for a team-mate who is in its way.
pub(super) fn bump_team_mates(
    mut commands: Commands,
    crashes: NewCrashes,
    mut bouncer: Bouncer,
    strikes: Query<&Strike>,
    grid: Res<Grid>,
    rules: Res<Rules>,
    run: Res<Run>,
) -> Result {
    let closing = ClosingWalls::of(&rules, &run);
    for (snake, &seat, crash) in crashes.iter().sort::<&Seat>() {
        let is_by_mate = crash
            .by
            .is_some_and(|by| rules.side_of(by) == rules.side_of(seat));
        // Team-mates could otherwise lean on each other for ever, and the round would never end.
        let is_too_late = closing.is_some_and(|it| it.has_closed(crash.cell));
        if !is_by_mate || is_too_late {
            continue;
        }
        // Of two equals who want the same cell, one must go first, unless a blow falls there.
        let target = Some(crash.cell);
        let is_empty = grid.is_free(crash.cell) || grid.is_food(crash.cell);
        let is_struck = strikes.iter().any(|it| it.falls_on(crash.cell, &run));
        if is_empty && !is_struck && bouncer.plans.iter().all(|(_, plan)| plan.target != target) {
            bouncer.plans.get_mut(snake)?.1.target = target;
            commands.entity(snake).remove::<Crash>();
        } else {
            bouncer.stop(snake)?;
        }
    }
    Ok(())
}

/// The horn shoves a snake aside. That dazes the beetle, so a snake with nowhere to turn bites it next.
pub(super) fn butt_heads(
    mut beetles: Query<(Entity, &Cell, &mut Creature, &Species, &mut Steered)>,
    crashes: NewCrashes,
    mut bouncer: Bouncer,
    mut news: MessageWriter<CreatureNews>,
    rules: Res<Rules>,
) -> Result {
    let Some(numbers) = rules.beetles() else {
        return Ok(());
    };
    for (snake, _, crash) in crashes.iter().sort::<&Seat>() {
        let met = beetles
            .iter_mut()
            .find(|(_, cell, ..)| **cell == crash.cell);
        if crash.cause == Outcome::Creature
            && let Some((entity, &cell, mut creature, species, mut steered)) = met
        {
            bouncer.bounce(snake)?;
            creature.begin(Doing::Dazed, numbers.dazed_for);
            steered.owes_a_step = false;
            news.write(CreatureNews {
                creature: entity,
                species: species.name.clone(),
                cell,
                happening: Happening::Blocked,
            });
        }
    }
    Ok(())
}
