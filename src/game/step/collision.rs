//! Collision: a move into something solid or another head is blocked, and the snake has crashed.
//!
//! Every move is judged against the board as it was before the step, so no seat has an advantage.

use bevy::prelude::*;

use super::{PlannedMove, StepSet};
use crate::game::{
    board::{Contact, Contacts, Crash, Segment, SnakeData, SnakeDataItem},
    cell::Cell,
    rules::{GrowthTiming, MeetingLength, Outcome, Rules, Seat, SwappingHeads},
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
    let thing = contacts.grid.entity_on(mover.target);
    let Some(segment) = thing.and_then(|thing| segments.get(thing).ok()) else {
        return Some(Crash::new(cause, mover.target));
    };
    let is_leaving_tail = all.iter().any(|other| other.leaving_tail == thing);
    let is_oncoming_head = all.iter().any(|other| mover.swaps_with(other, rules));
    if is_leaving_tail || is_oncoming_head {
        None
    } else if segment.seat == mover.seat {
        Some(Crash::new(cause, mover.target))
    } else {
        // A segment's `Contact` speaks to its own snake. To any other it is a rival.
        Some(Crash::into_snake(
            Outcome::Rival,
            mover.target,
            segment.seat,
        ))
    }
}

/// Of heads that meet, only one that is longer than all the rest survives.
fn lost_meeting(mover: &Mover, all: &[Mover], rules: &Rules) -> Option<Crash> {
    let winner = all
        .iter()
        .filter(|other| mover.meets(other, rules) && other.length >= mover.length)
        .max_by_key(|other| (other.length, other.seat))?;
    Some(Crash::into_snake(
        rules.lost_meeting(),
        mover.target,
        winner.seat,
    ))
}

/// A snake that means to move.
pub(crate) struct Mover {
    snake: Entity,
    seat: Seat,
    head: Cell,
    target: Cell,
    /// The length that decides a meeting of heads.
    length: usize,
    /// Its tail, if that will be out of the way by the end of the step.
    leaving_tail: Option<Entity>,
}

impl Mover {
    fn new(
        snake: &SnakeDataItem,
        target: Cell,
        contacts: &Contacts,
        rules: &Rules,
    ) -> Result<Self> {
        let grows_now =
            contacts.grid.is_food(target) && rules.growth_timing() == GrowthTiming::AtOnce;
        Ok(Self {
            snake: snake.entity,
            seat: *snake.seat,
            head: *contacts.cells.get(snake.body.head())?,
            target,
            length: match rules.meeting_length() {
                MeetingLength::OnBoard => snake.body.length(),
                MeetingLength::WithPendingGrowth => snake.body.length() + snake.pending.0,
            },
            leaving_tail: if grows_now {
                None
            } else {
                snake.free_tail(rules)
            },
        })
    }

    fn meets(&self, other: &Self, rules: &Rules) -> bool {
        let shares_target = other.seat != self.seat && other.target == self.target;
        shares_target || self.swaps_with(other, rules)
    }

    /// Whether the two heads meet by moving onto each other's cells.
    fn swaps_with(&self, other: &Self, rules: &Rules) -> bool {
        other.seat != self.seat
            && other.target == self.head
            && other.head == self.target
            && rules.swapping_heads() == SwappingHeads::Meet
    }
}
