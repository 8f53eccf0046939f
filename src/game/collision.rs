//! Collision: a stride into a wall, a body or another head is vetoed, and the snake has crashed.
//!
//! Every stride is judged against the board as it was before the step, so no seat has an edge.

use bevy::prelude::*;

use super::{
    Body, Cell, Grid, Occupant, Outcome, Rules, Seat, Segment, SnapshotApp, Step, Stride, TailRule,
    Twists, Unrolling,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        veto_fatal_strides
            .in_set(Step::Collision)
            .before(Twists(Step::Collision)),
    );
    app.snapshot_component::<Crash>();
}

/// On a snake that has died. It stays on the board at its whole length.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) cause: Outcome,
    /// The cell that did it.
    pub(crate) cell: Cell,
}

/// A snake that means to move.
pub(super) struct Mover {
    snake: Entity,
    seat: Seat,
    length: usize,
    head: Cell,
    target: Cell,
    /// The segment that will be out of the way by the end of the step.
    leaving: Option<Entity>,
}

pub(super) fn veto_fatal_strides(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &Body, &Unrolling, &mut Stride)>,
    segments: Query<(&Cell, &Segment)>,
    (grid, rules): (Res<Grid>, Res<Rules>),
    mut movers: Local<Vec<Mover>>,
) -> Result {
    movers.clear();
    for (snake, &seat, body, unrolling, stride) in &snakes {
        let Some(target) = stride.target else {
            continue;
        };
        let grows = unrolling.0 > 0 || matches!(grid.get(target), Some(Occupant::Food(_)));
        let leaving = (rules.tail == TailRule::Free && !grows).then(|| body.tail());
        let head = *segments.get(body.head())?.0;
        movers.push(Mover {
            snake,
            seat,
            length: body.length(),
            head,
            target,
            leaving,
        });
    }
    for mover in &*movers {
        let owner = |segment| segments.get(segment).ok().map(|(_, segment)| segment.seat);
        if let Some(cause) = fate(mover, &movers, grid.get(mover.target), owner) {
            snakes.get_mut(mover.snake)?.4.target = None;
            commands.entity(mover.snake).insert(Crash {
                cause,
                cell: mover.target,
            });
        }
    }
    Ok(())
}

/// What kills `mover`, if anything does.
fn fate(
    mover: &Mover,
    all: &[Mover],
    ahead: Option<Occupant>,
    owner: impl Fn(Entity) -> Option<Seat>,
) -> Option<Outcome> {
    let others = || all.iter().filter(|other| other.seat != mover.seat);
    let swaps_with = |other: &Mover| other.target == mover.head && other.head == mover.target;
    let makes_way =
        |segment| all.iter().any(|any| any.leaving == Some(segment)) || others().any(swaps_with);
    match ahead {
        Some(Occupant::Wall(_)) => Some(Outcome::Wall),
        Some(Occupant::Obstacle(_)) => Some(Outcome::OwnBody),
        Some(Occupant::Segment(segment)) if !makes_way(segment) => {
            Some(if owner(segment) == Some(mover.seat) {
                Outcome::OwnBody
            } else {
                Outcome::Rival
            })
        }
        // Of heads that meet or swap cells, only one that is longer than all the rest survives.
        _ => others()
            .any(|other| {
                (other.target == mover.target || swaps_with(other)) && other.length >= mover.length
            })
            .then_some(Outcome::Rival),
    }
}
