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
    twists::HelmetBroke,
};

#[derive(QueryData)]
#[query_data(mutable)]
struct StoppedSnake {
    entity: Entity,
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

    /// Bounces the snakes that were about to move onto a cell of the one in `seat`.
    fn bounce_off(&mut self, seat: Seat) -> Result {
        let snakes = self.snakes.iter().sort::<&Seat>();
        for snake in Vec::from_iter(snakes.map(|it| it.entity)) {
            let (_, mut plan) = self.plans.get_mut(snake)?;
            if owner_of_target(&plan, &self.segments, &self.grid) == Some(seat) {
                plan.target = None;
                self.bounce(snake)?;
            }
        }
        Ok(())
    }
}

/// A snake that its helmet has saved stays put for a while, so whoever counted on its cell is turned aside.
pub(super) fn bounce_off_helmets(
    mut saved: MessageReader<HelmetBroke>,
    mut bouncer: Bouncer,
) -> Result {
    saved.read().try_for_each(|it| bouncer.bounce_off(it.0))
}

/// A head that counted on one of the `stopped` snakes to get out of its way must wait too.
pub(super) fn hold_up_followers(
    mut stopped: Vec<Seat>,
    plans: &mut Query<(&Seat, &mut PlannedMove)>,
    segments: &Query<(&Cell, &Segment)>,
    grid: &Grid,
) {
    while let Some(in_the_way) = stopped.pop() {
        for (&follower, mut plan) in plans.iter_mut() {
            if owner_of_target(&plan, segments, grid) == Some(in_the_way) {
                plan.target = None;
                stopped.push(follower);
            }
        }
    }
}

/// The seat of the snake that lies on the cell that `plan` is for.
fn owner_of_target(
    plan: &PlannedMove,
    segments: &Query<(&Cell, &Segment)>,
    grid: &Grid,
) -> Option<Seat> {
    let (_, segment) = segments.get(grid.entity_on(plan.target?)?).ok()?;
    Some(segment.seat)
}
