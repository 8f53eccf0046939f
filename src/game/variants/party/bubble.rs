//! A snake that starts, or comes back, cannot die for three seconds. It bounces off instead.

use bevy::prelude::*;

use super::{PartyEvent, PartyNews, bouncing::Bouncer};
use crate::game::{
    board::{Body, Bubble, Crash, SnapshotApp, Speed},
    cell::Cell,
    extras::Extras,
    rules::Seat,
    step::StepSet,
};

const LIFETIME_MS: u32 = 3000;

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(blow_bubbles)
        .add_last(StepSet::Collision, bounce)
        .add_last(StepSet::Growth, shrug_off_poison)
        .add_at_start_of_upkeep(pop_bubbles)
        .snapshot_component::<Bubble>();
}

impl Bubble {
    pub(crate) fn new(speed: &Speed) -> Self {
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

fn bounce(snakes: Query<Entity, (With<Bubble>, With<Crash>)>, mut bouncer: Bouncer) -> Result {
    snakes.iter().try_for_each(|snake| bouncer.bounce(snake))
}

/// Poison is fatal only once it has been swallowed, which is after Collision.
fn shrug_off_poison(mut commands: Commands, snakes: Query<Entity, (With<Bubble>, With<Crash>)>) {
    for snake in &snakes {
        commands.entity(snake).remove::<Crash>();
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
