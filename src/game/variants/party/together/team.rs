//! The hearts that the snakes share, and the end of the round.

use bevy::prelude::*;

use crate::game::{
    board::{Body, Boss, Crash, Egg, OnBoard, Run, RunEnded, SnapshotApp},
    extras::Extras,
    rules::{Outcome, Rules, Seat},
    step::StepSet,
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(spawn_team)
        .add_last(StepSet::Upkeep, end_round)
        .snapshot_component::<Team>();
}

/// One entity has this.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Team"), OnBoard)]
pub(crate) struct Team {
    /// A fall costs one, and a coil round the egg wins it back. Several eggs can take it below 0.
    pub(crate) hearts: i32,
}

impl Team {
    /// With no heart left, only a coil hatches an egg.
    pub(crate) fn is_on_last_chance(&self) -> bool {
        self.hearts <= 0
    }
}

fn spawn_team(mut commands: Commands, rules: Res<Rules>) {
    if let Some(together) = rules.together() {
        let hearts = together.hearts.into();
        commands.spawn(Team { hearts });
    }
}

fn end_round(
    team: Single<&Team>,
    snakes: Query<(&Seat, Option<&Crash>), With<Body>>,
    eggs: Query<&Egg>,
    bosses: Query<&Boss>,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    let have_all_fallen = snakes.iter().all(|(_, crash)| crash.is_some());
    let is_too_late = have_all_fallen || eggs.iter().any(|egg| egg.steps_left == 0);
    let first_crash = snakes.iter().sort::<&Seat>().find_map(|(_, crash)| crash);
    let most_steps = rules.together().map_or(0, |it| it.most_steps);
    let outcome = match first_crash {
        _ if bosses.iter().any(Boss::is_beaten) => Outcome::Won,
        Some(crash) if team.is_on_last_chance() && is_too_late => crash.cause,
        _ if run.steps >= most_steps.into() => Outcome::Time,
        _ => return,
    };
    endings.write_batch(run.end(outcome));
}
