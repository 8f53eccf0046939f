//! Stops a snake short of a crash. A bubble, a team-mate and a beetle's horn all do that.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{PartyEvent, PartyNews};
use crate::game::{
    board::{Body, Crash, Grid, Heading, LastMove, Segment},
    cell::Cell,
    extras::resting::clearest_of,
    rules::{Rules, Seat},
    step::PlannedMove,
};

#[derive(QueryData)]
#[query_data(mutable)]
struct StoppedSnake {
    seat: &'static Seat,
    body: &'static Body,
    last_move: &'static LastMove,
    heading: &'static mut Heading,
}

/// This is for systems in Collision, once a snake has its [`Crash`].
#[derive(SystemParam)]
pub(super) struct Bouncer<'w, 's> {
    commands: Commands<'w, 's>,
    snakes: Query<'w, 's, StoppedSnake>,
    pub(super) plans: Query<'w, 's, (&'static Seat, &'static mut PlannedMove)>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
}

impl Bouncer<'_, '_> {
    /// Stops `snake`, and turns it to where there is room.
    pub(super) fn bounce(&mut self, snake: Entity) -> Result {
        let mut it = self.snakes.get_mut(snake)?;
        let (&head, _) = self.segments.get(it.body.head())?;
        let blocked = it.heading.0;
        let others = it.last_move.0.ways_on().filter(|&way| way != blocked);
        it.heading.0 = clearest_of(others, head, &self.grid, &self.rules).unwrap_or(blocked);
        self.stop(snake)
    }

    /// The move stays blocked, so without its crash `snake` has simply not moved.
    pub(super) fn stop(&mut self, snake: Entity) -> Result {
        let it = self.snakes.get(snake)?;
        let seat = *it.seat;
        let (&cell, _) = self.segments.get(it.body.head())?;
        let event = PartyEvent::Bounced;
        self.commands.entity(snake).remove::<Crash>();
        self.commands.write_message(PartyNews { seat, cell, event });
        hold_up_followers(vec![seat], &mut self.plans, &self.segments, &self.grid);
        Ok(())
    }
}

/// A head that counted on one of the `stopped` snakes to get out of its way must wait too.
pub(super) fn hold_up_followers(
    mut stopped: Vec<Seat>,
    plans: &mut Query<(&Seat, &mut PlannedMove)>,
    segments: &Query<(&Cell, &Segment)>,
    grid: &Grid,
) {
    let owner = |cell| Some(segments.get(grid.entity_on(cell)?).ok()?.1.seat);
    while let Some(in_the_way) = stopped.pop() {
        for (&follower, mut plan) in plans.iter_mut() {
            if plan.target.and_then(owner) == Some(in_the_way) {
                plan.target = None;
                stopped.push(follower);
            }
        }
    }
}
