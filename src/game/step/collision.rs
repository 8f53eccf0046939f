//! Collision: a move into something solid or another head is blocked, and the snake has crashed.
//!
//! Every move is judged against the board as it was before the step, so no seat has an advantage.

use bevy::prelude::*;

use super::{
    PlannedMove, StepSet,
    meeting::{Mover, lost_meeting},
};
use crate::game::{
    board::{Contact, Contacts, Crash, Segment, SnakeData},
    rules::{Outcome, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, block_fatal_moves.in_set(StepSet::Collision));
}

pub(crate) fn block_fatal_moves(
    mut commands: Commands,
    mut snakes: Query<(SnakeData, &mut PlannedMove)>,
    segments: Query<&Segment>,
    contacts: Contacts,
    rules: Res<Rules>,
    // A `Local` keeps the list's memory from one step to the next.
    mut movers: Local<Vec<Mover>>,
) -> Result {
    movers.clear();
    for (snake, planned) in &snakes {
        if let Some(target) = planned.target {
            movers.push(Mover::new(&snake, target, &contacts, &rules)?);
        }
    }
    for mover in movers.iter() {
        let crash = hit_something_solid(mover, &movers, &contacts, &segments, &rules)
            .or_else(|| lost_meeting(mover, &movers, &rules));
        if let Some(crash) = crash {
            let (_, mut planned) = snakes.get_mut(mover.snake)?;
            planned.target = None;
            commands.entity(mover.snake).insert(crash);
        }
    }
    Ok(())
}

fn hit_something_solid(
    mover: &Mover,
    all: &[Mover],
    contacts: &Contacts,
    segments: &Query<&Segment>,
    rules: &Rules,
) -> Option<Crash> {
    let Contact::Solid(cause) = contacts.at(mover.target) else {
        return None;
    };
    // Beyond the edge of the floor there is no entity.
    let Some(thing) = contacts.grid.entity_on(mover.target) else {
        return Some(Crash::new(cause, mover.target));
    };
    // A tail that moves on is out of the way in time, and two heads are left to `lost_meeting`.
    let is_leaving_tail = all.iter().any(|other| other.leaving_tail == Some(thing));
    let is_oncoming_head = all.iter().any(|other| mover.swaps_with(other, rules));
    match segments.get(thing) {
        Ok(_) if is_leaving_tail || is_oncoming_head => None,
        // A segment's `cause` is always `OwnBody`, which is wrong if it is another snake's.
        Ok(segment) if segment.seat != mover.seat => Some(Crash::into_snake(
            Outcome::Rival,
            mover.target,
            segment.seat,
        )),
        _ => Some(Crash::new(cause, mover.target)),
    }
}
