//! Turns leave arrows that steer whoever crosses them.

use super::prelude::*;

const LIFETIME: u64 = 30;
const STEERED: &str = "arrow";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[STEERED],
    ..TwistInfo::new("arrows", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .add(Step::Input, follow_arrows)
        .add(Step::Upkeep, (despawn_faded, leave_arrows).chain())
        .snapshot_component::<Arrow>()
        .snapshot_component::<TailHeading>();
}

/// An arrow is painted on the floor, so it does not take up its cell.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Arrow"), PartOfRun)]
pub(crate) struct Arrow {
    pub(crate) cell: Cell,
    pub(crate) way: Direction,
    /// It is gone once this step has been played.
    pub(crate) last_step: u64,
}

impl Arrow {
    /// The way that it sends a head which came `heading`. It never sends one back, or into something solid.
    pub(crate) fn steers(
        &self,
        heading: Direction,
        contacts: &Contacts,
        rules: &Rules,
    ) -> Option<Direction> {
        let is_open = !contacts.at(rules.neighbour(self.cell, self.way)).is_solid();
        (is_open && self.way != heading.opposite()).then_some(self.way)
    }
}

/// The way that the tail's cell was entered, as of the step before.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct TailHeading(Direction);

/// An arrow steers once.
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
            commands.write_message(SoundCue(STEERED));
        }
    }
    Ok(())
}

fn despawn_faded(mut commands: Commands, arrows: Query<(Entity, &Arrow)>, run: Res<Run>) {
    for (entity, _) in arrows.iter().filter(|(_, it)| it.last_step <= run.steps) {
        commands.entity(entity).despawn();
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
        if let Some(cell) = planned.vacated.filter(|&cell| grid.is_free(cell))
            && before.is_some_and(|before| before.0 != way)
            && !heads.surroundings(&rules).contains(&cell)
        {
            for (old, _) in arrows.iter().filter(|(_, it)| it.cell == cell) {
                commands.entity(old).try_despawn();
            }
            commands.spawn(Arrow {
                cell,
                way,
                last_step: run.steps + LIFETIME,
            });
        }
    }
    Ok(())
}
