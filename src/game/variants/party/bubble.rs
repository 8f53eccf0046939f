//! A snake that starts, or comes back, cannot die for three seconds. It bounces off instead.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{PartyEvent, PartyNews};
use crate::game::{
    board::{Body, Bubble, Crash, Grid, Heading, LastMove, Segment, SnapshotApp, Speed},
    cell::Cell,
    extras::{Extras, resting::clearest_way},
    rules::{Rules, Seat},
    step::{PlannedMove, StepSet},
};

const LIFETIME_MS: u32 = 3000;

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(blow_bubbles)
        .add_last(StepSet::Collision, bounce)
        .add_at_start_of_upkeep(pop_bubbles)
        .snapshot_component::<Bubble>();
}

impl Bubble {
    pub(super) fn new(speed: &Speed) -> Self {
        Self {
            steps_left: LIFETIME_MS.div_ceil(speed.step_ms()),
        }
    }
}

fn blow_bubbles(mut commands: Commands, snakes: Query<Entity, With<Body>>, speed: Res<Speed>) {
    for snake in &snakes {
        commands.entity(snake).insert(Bubble::new(&speed));
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct BouncingSnake {
    entity: Entity,
    seat: &'static Seat,
    body: &'static Body,
    last_move: &'static LastMove,
    heading: &'static mut Heading,
}

/// The move stays blocked, so without its crash the snake has simply not moved. It turns to where there is room.
fn bounce(
    mut commands: Commands,
    mut snakes: Query<BouncingSnake, (With<Bubble>, With<Crash>)>,
    mut plans: Query<(&Seat, &mut PlannedMove)>,
    segments: Query<(&Cell, &Segment)>,
    grid: Res<Grid>,
    rules: Res<Rules>,
) -> Result {
    let mut stopped = Vec::new();
    for mut snake in &mut snakes {
        let (&cell, _) = segments.get(snake.body.head())?;
        if let Some(way) = clearest_way(cell, &grid, &rules)
            && way != snake.last_move.0.opposite()
        {
            snake.heading.0 = way;
        }
        commands.entity(snake.entity).remove::<Crash>();
        commands.write_message(PartyNews {
            seat: *snake.seat,
            cell,
            event: PartyEvent::Bounced,
        });
        stopped.push(*snake.seat);
    }
    hold_back_followers(stopped, &mut plans, &segments, &grid);
    Ok(())
}

/// A head that counted on one of the `stopped` snakes to get out of its way must wait too.
pub(super) fn hold_back_followers(
    mut stopped: Vec<Seat>,
    plans: &mut Query<(&Seat, &mut PlannedMove)>,
    segments: &Query<(&Cell, &Segment)>,
    grid: &Grid,
) {
    let owner = |cell| Some(segments.get(grid.entity_on(cell)?).ok()?.1.seat);
    while let Some(in_the_way) = stopped.pop() {
        for (&seat, mut plan) in plans.iter_mut() {
            if plan.target.and_then(owner) == Some(in_the_way) {
                plan.target = None;
                stopped.push(seat);
            }
        }
    }
}

fn pop_bubbles(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &Body, &mut Bubble)>,
    cells: Query<&Cell>,
) -> Result {
    for (snake, &seat, body, mut bubble) in &mut snakes {
        bubble.steps_left -= 1;
        if bubble.steps_left == 0 {
            commands.entity(snake).remove::<Bubble>();
            commands.write_message(PartyNews {
                seat,
                cell: *cells.get(body.head())?,
                event: PartyEvent::BubblePopped,
            });
        }
    }
    Ok(())
}
