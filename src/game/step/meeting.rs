//! A part of Collision: what one moving snake is to the others that move in the same step.

use bevy::prelude::*;

use crate::game::{
    board::{Contacts, Crash, SnakeDataItem},
    cell::Cell,
    rules::{GrowthTiming, MeetingLength, Rules, Seat, SwappingHeads},
};

/// A snake that means to move.
pub(crate) struct Mover {
    pub(super) snake: Entity,
    pub(super) seat: Seat,
    head: Cell,
    pub(super) target: Cell,
    /// The length that decides a meeting of heads.
    length: usize,
    /// Its tail, if that will be out of the way by the end of the step.
    pub(super) leaving_tail: Option<Entity>,
}

impl Mover {
    pub(super) fn new(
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
    pub(super) fn swaps_with(&self, other: &Self, rules: &Rules) -> bool {
        other.seat != self.seat
            && other.target == self.head
            && other.head == self.target
            && rules.swapping_heads() == SwappingHeads::Meet
    }
}

/// Of heads that meet, only one that is longer than all the rest survives.
pub(super) fn lost_meeting(mover: &Mover, all: &[Mover], rules: &Rules) -> Option<Crash> {
    // A crash into a team-mate is pardoned, so a foe is blamed if there is one.
    let is_foe = |other: &Mover| rules.side_of(other.seat) != rules.side_of(mover.seat);
    let winner = all
        .iter()
        .filter(|other| mover.meets(other, rules) && other.length >= mover.length)
        .max_by_key(|other| (is_foe(other), other.length, other.seat))?;
    Some(Crash::into_snake(
        rules.lost_meeting(),
        mover.target,
        winner.seat,
    ))
}
