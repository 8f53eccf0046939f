//! Upkeep: all that happens between two moves and is no snake's doing.

use bevy::prelude::*;

use super::{PickedUp, Score, StepSet};
use crate::game::{
    board::{
        Body, Crash, Grid, Item, PlaySound, PlayerOne, Run, RunEnded, Segment, Speed,
        StepMessageApp, ToClear, Wall, spawn_food,
    },
    cell::Cell,
    rules::{EndRule, Goal, Outcome, Rules, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<Died>();
    app.add_systems(
        FixedUpdate,
        (
            count_step,
            announce_deaths,
            end_finished_run,
            despawn_picked_up,
            spawn_food,
        )
            // None of these needs the commands of the one before it.
            .chain_ignore_deferred()
            .in_set(StepSet::Upkeep),
    );
}

/// A snake died on `cell`, and nothing saved it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Died {
    pub(crate) cell: Cell,
    pub(crate) seat: Seat,
}

pub(crate) fn count_step(mut run: ResMut<Run>, speed: Res<Speed>) {
    run.steps += 1;
    run.time += speed.step_duration();
}

fn announce_deaths(mut crashes: Query<(&mut Crash, &Seat)>, mut deaths: MessageWriter<Died>) {
    for (mut crash, &seat) in &mut crashes {
        if crash.is_new {
            crash.is_new = false;
            let cell = crash.cell;
            deaths.write(Died { cell, seat });
        }
    }
}

fn end_finished_run(
    player_one: Single<(&Score, &Body, Option<&Crash>), With<PlayerOne>>,
    living: Query<(), (With<Body>, Without<Crash>)>,
    food_and_items: Query<(), (With<Cell>, Without<Segment>, Without<Wall>)>,
    to_clear: Query<(), With<ToClear>>,
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    if run.is_board_over() {
        return;
    }
    let (score, body, crash) = *player_one;
    let is_over = match rules.end_rule() {
        EndRule::CrashOrGoal => {
            let covers_floor = grid.free_cells().is_empty() && food_and_items.is_empty();
            let has_reached_goal = match rules.goal() {
                Some(Goal::Foods(foods)) => score.meals >= foods,
                Some(Goal::Length(length)) => body.length() >= length as usize,
                Some(Goal::Survive(seconds)) => run.time.as_secs() >= seconds.into(),
                Some(Goal::Clear) => to_clear.is_empty(),
                // Outlasting rivals has an end rule of its own.
                Some(Goal::Outlast(_)) | None => false,
            };
            crash.is_some() || covers_floor || has_reached_goal
        }
        EndRule::CrashOrLastAlive => crash.is_some() || living.count() <= 1,
        EndRule::Survivors(most) => living.count() <= most,
        EndRule::Variant => false,
    };
    if is_over {
        let outcome = crash.map_or(Outcome::Won, |crash| crash.cause);
        endings.write_batch(run.end(outcome));
    }
}

fn despawn_picked_up(
    mut commands: Commands,
    mut pickups: MessageReader<PickedUp>,
    items: Query<&Item>,
) -> Result {
    for pickup in pickups.read() {
        if let Some(sound) = items.get(pickup.item)?.sound {
            commands.write_message(PlaySound(sound));
        }
        commands.entity(pickup.item).despawn();
    }
    Ok(())
}
