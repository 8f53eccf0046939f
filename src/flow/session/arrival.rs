//! Holds back the news of a bite until the snake's mouth is seen to arrive.
//!
//! A step is played first and drawn afterwards, so the game eats a food while the head is still a
//! cell away on the screen. So sounds wait for `Arrived<Ate>`, and sparks for `Arrived<Awarded>`.
//! The HUD takes the [`Pending`] points off the score, and a pending item is still drawn.

use bevy::prelude::*;

use super::{
    clock::ClockSet,
    step_progress::{BoardJumped, StepProgress},
};
use crate::{
    game::{
        Ate, Awarded, BoardLaidOut, Coiled, CreatureNews, PickedUp, PlaySound, Run, Wound,
        expedition::{CharmFired, CharmStruck, CoinCollected},
        party::PartyNews,
    },
    theme::{SnakeStyle, Theme},
};

/// This far through a step, the mouth is over the middle of the cell.
pub(crate) const BITE_AT: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        delay::<Ate>,
        delay::<Awarded>,
        delay::<CharmFired>,
        delay::<CharmStruck>,
        delay::<Coiled>,
        delay::<CoinCollected>,
        delay::<CreatureNews>,
        delay::<PartyNews>,
        delay::<PickedUp>,
        delay::<PlaySound>,
        delay::<Wound>,
    ));
}

/// A message of the game's, passed on at the moment when it is seen to happen.
#[derive(Message, Deref)]
pub(crate) struct Arrived<M: Message>(pub(crate) M);

/// The messages that have not arrived yet.
#[derive(Resource, Deref)]
pub(crate) struct Pending<M: Message>(Vec<M>);

fn delay<M: Message + Clone>(app: &mut App) {
    app.add_message::<Arrived<M>>()
        .insert_resource(Pending::<M>(Vec::new()));
    app.add_observer(|_: On<BoardLaidOut>, mut pending: ResMut<Pending<M>>| pending.0.clear());
    app.add_observer(|_: On<BoardJumped>, mut pending: ResMut<Pending<M>>| pending.0.clear());
    app.add_systems(RunFixedMainLoop, pass_on::<M>.in_set(ClockSet::AfterSteps));
}

fn pass_on<M: Message + Clone>(
    mut written: MessageReader<M>,
    mut pending: ResMut<Pending<M>>,
    mut arrived: MessageWriter<Arrived<M>>,
    progress: Res<StepProgress>,
    theme: Res<Theme>,
    run: Res<Run>,
    mut last_step: Local<u64>,
) {
    // What an earlier step has left is overdue.
    if *last_step != run.steps {
        *last_step = run.steps;
        arrived.write_batch(pending.0.drain(..).map(Arrived));
    }
    pending.0.extend(written.read().cloned());
    if progress.fraction >= BITE_AT || theme.snake.style != SnakeStyle::Smooth {
        arrived.write_batch(pending.0.drain(..).map(Arrived));
    }
}
