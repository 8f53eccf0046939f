//! Turns leave arrows that steer whoever crosses them.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{
        Arrow, Body, Contacts, Crash, Grid, Heading, Heads, LastMove, PlaySound, Run, Segment,
        SnapshotApp,
    },
    cell::Direction,
    extras::Extras,
    rules::Rules,
    step::{PlannedMove, StepSet},
};

/// An arrow lasts this many steps.
const LIFETIME: u64 = 30;
const STEERED: &str = "arrow";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[STEERED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Input, follow_arrows)
        .add(StepSet::Upkeep, (despawn_faded, leave_arrows).chain())
        .snapshot_component::<Arrow>()
        .snapshot_component::<TailHeading>();
}

/// The way that the tail's cell was entered, as of the step before.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct TailHeading(Direction);

/// An arrow steers once, and is then gone.
fn follow_arrows(
    mut commands: Commands,
    mut snakes: Query<(&Body, &LastMove, &mut Heading), Without<Crash>>,
    arrows: Query<(Entity, &Arrow)>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for (body, last_move, mut heading) in &mut snakes {
        let head = *contacts.cells.get(body.head())?;
        if let Some((entity, arrow)) = arrows.iter().find(|(_, arrow)| arrow.cell == head)
            && let Some(way) = arrow.steers(last_move.0, &contacts, &rules)
        {
            heading.0 = way;
            commands.entity(entity).try_despawn();
            commands.write_message(PlaySound(STEERED));
        }
    }
    Ok(())
}

fn despawn_faded(mut commands: Commands, arrows: Query<(Entity, &Arrow)>, run: Res<Run>) {
    for (entity, arrow) in &arrows {
        if arrow.last_step <= run.steps {
            commands.entity(entity).despawn();
        }
    }
}

/// An arrow appears as the tail leaves a corner, since under the body it could not be seen.
fn leave_arrows(
    mut commands: Commands,
    snakes: Query<(Entity, &Body, &PlannedMove, Option<&TailHeading>)>,
    segments: Query<&Segment>,
    arrows: Query<(Entity, &Arrow)>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    run: Res<Run>,
) -> Result {
    for (snake, body, planned, before) in &snakes {
        let way = segments.get(body.tail())?.entered;
        commands.entity(snake).insert(TailHeading(way));
        let Some(cell) = planned.vacated else {
            continue;
        };
        let is_corner = before.is_some_and(|before| before.0 != way);
        if !is_corner || !grid.is_free(cell) || heads.surroundings(&rules).contains(&cell) {
            continue;
        }
        for (old, arrow) in &arrows {
            if arrow.cell == cell {
                commands.entity(old).try_despawn();
            }
        }
        commands.spawn(Arrow {
            cell,
            way,
            last_step: run.steps + LIFETIME,
        });
    }
    Ok(())
}
