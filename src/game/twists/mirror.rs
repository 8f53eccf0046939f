//! A second snake does as yours does, on the board turned upside down. Both must live.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{
        BoardCommands, Crash, Heading, Occupant, PendingGrowth, PlaySound, PlayerOne, Run, SetUp,
        SnapshotApp, Wall,
    },
    cell::Cell,
    extras::Extras,
    rules::{Outcome, Rules, Seat, Start},
    step::{Ate, PickedUp, PlannedMove, StepSet},
};

const TWIN_ATE: &str = "mirror";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[TWIN_ATE],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_set_up_in(SetUp::BeforeFood, spawn_twin)
        .add(StepSet::Input, steer_twin)
        .add_last(StepSet::Collision, stop_together)
        .add_last(StepSet::Growth, share_meals)
        .add_at_start_of_upkeep(crash_together)
        .snapshot_component::<Twin>();
}

/// The second snake. It has no controller, and all that it earns goes to player one.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Twin;

fn spawn_twin(mut board: BoardCommands, rules: Res<Rules>, run: Res<Run>) {
    let size = rules.size;
    for start in rules.starts(run.seed) {
        let twin = Start {
            cells: start
                .cells
                .iter()
                .map(|&cell| size.opposite(cell))
                .collect(),
            heading: start.heading.opposite(),
            ..start
        };
        board.spawn_snake(&twin, Seat(1), &rules).insert(Twin);
    }
    // Both heads would meet on the middle cell, so no food may go there.
    let middle = Cell::new(size.width / 2, size.height / 2);
    if size.opposite(middle) == middle && board.grid.is_free(middle) {
        board.spawn(middle, Occupant::Wall, Wall);
    }
}

fn steer_twin(
    player: Single<&Heading, With<PlayerOne>>,
    mut twin: Single<&mut Heading, (With<Twin>, Without<PlayerOne>)>,
) {
    twin.0 = player.0.opposite();
}

fn stop_together(mut moves: Query<&mut PlannedMove>) {
    if moves.iter().any(|planned| planned.target.is_none()) {
        for mut planned in &mut moves {
            planned.target = None;
        }
    }
}

/// Whichever snake eats, both grow and player one scores.
fn share_meals(
    mut meals: MessageMutator<Ate>,
    mut pickups: MessageMutator<PickedUp>,
    mut snakes: Query<(Entity, &mut PendingGrowth)>,
    player: Single<Entity, With<PlayerOne>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for meal in meals.read() {
        for (snake, mut pending) in &mut snakes {
            if snake != meal.eater {
                pending.0 += 1;
            }
        }
        if meal.eater != *player {
            sounds.write(PlaySound(TWIN_ATE));
        }
        meal.snake = *player;
    }
    for pickup in pickups.read() {
        pickup.snake = *player;
    }
}

/// When either snake crashes, so does the other.
fn crash_together(mut commands: Commands, snakes: Query<(Entity, &Seat, Option<&Crash>)>) {
    let Some(&first) = snakes.iter().sort::<&Seat>().find_map(|(.., crash)| crash) else {
        return;
    };
    for (snake, _, own) in &snakes {
        // A snake that only shares the other's crash has no death of its own to announce.
        let shared = Crash {
            is_new: false,
            ..first
        };
        let mut crash = own.copied().unwrap_or(shared);
        // Running into the other snake is biting yourself.
        if crash.cause == Outcome::Rival {
            crash.cause = Outcome::OwnBody;
        }
        crash.by = None;
        commands.entity(snake).insert(crash);
    }
}
