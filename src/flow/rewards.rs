//! Turns finished runs into progress. Runs that were stored before, or cut off by a crash, count too.

use std::collections::BTreeSet;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Session, SessionStarted, Targets};
use crate::{
    activity::Activity, progress::Progress, replay::Replay, scores::Scores, storage::DataDir,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ProgressBefore>();
    app.add_observer(check_run);
    app.add_observer(start_session);
    app.add_systems(Startup, (add_stars, check_stored_runs));
    app.add_systems(
        Update,
        (add_stars.run_if(resource_changed::<Scores>), finish_checks),
    );
}

/// The progress when the run on the board began, so that its result can say what is new.
#[derive(Resource, Default)]
pub(crate) struct ProgressBefore(pub(crate) Progress);

/// A run has been added to the scores.
#[derive(Event)]
pub(super) struct RunRecorded(pub(super) Replay);

/// Playing a run again can take seconds, so it happens on another thread.
#[derive(Component)]
struct Check(Task<Progress>);

impl Check {
    fn spawn(commands: &mut Commands, work: impl FnOnce(&mut Progress) + Send + 'static) {
        let task = AsyncComputeTaskPool::get().spawn(async {
            let mut earned = Progress::default();
            work(&mut earned);
            earned
        });
        commands.spawn((Name::new("Check for achievements"), Self(task)));
    }
}

fn start_session(
    _: On<SessionStarted>,
    mut before: ResMut<ProgressBefore>,
    mut progress: ResMut<Progress>,
    session: Res<Session>,
) {
    before.0 = progress.clone();
    // The game may be closed before `check_run` has ruled an online round out.
    if session.is_online() {
        progress.checked_runs.insert(session.id);
    }
}

fn add_stars(mut progress: ResMut<Progress>, scores: Res<Scores>) {
    progress.add_stars(&scores);
}

fn check_run(run: On<RunRecorded>, mut commands: Commands, session: Option<Res<Session>>) {
    let replay = run.0.clone();
    let Some(details) = replay.details.clone().filter(|_| !replay.assisted) else {
        return;
    };
    // Achievements are about the first seat, which online may be anyone's.
    let is_online = session.is_some_and(|it| it.is_online() && it.id == details.id);
    Check::spawn(&mut commands, move |earned| {
        if !is_online {
            earned.add_run(&replay);
        }
        earned.checked_runs.insert(details.id);
        if let Some(day) = details.daily {
            earned.add_medal(day, Targets::of(day).medal(replay.end.score));
        }
    });
}

fn check_stored_runs(
    mut commands: Commands,
    scores: Res<Scores>,
    progress: Res<Progress>,
    folder: Res<DataDir>,
) {
    let unchecked = || {
        scores
            .entries()
            .filter(|it| !it.assisted && !progress.checked_runs.contains(&it.details.id))
    };
    let files: BTreeSet<_> = unchecked()
        .map(|entry| (entry.details.id, folder.replay_path(entry)))
        .collect();
    for (id, file) in files {
        Check::spawn(&mut commands, move |earned| {
            // A run whose replay has gone can earn nothing more.
            if let Ok(replay) = Replay::load(&file) {
                earned.add_run(&replay);
            }
            earned.checked_runs.insert(id);
        });
    }
    for (&day, &best) in &scores.days {
        if !progress.medals.contains_key(&day)
            || unchecked().any(|it| it.details.daily == Some(day))
        {
            Check::spawn(&mut commands, move |earned| {
                earned.add_medal(day, Targets::of(day).medal(best))
            });
        }
    }
}

fn finish_checks(
    mut commands: Commands,
    mut checks: Query<(Entity, &mut Check)>,
    mut progress: ResMut<Progress>,
    mut activity: ResMut<Activity>,
) {
    for (entity, mut check) in &mut checks {
        activity.keep_animating();
        if let Some(earned) = check_ready(&mut check.0) {
            progress.merge(earned);
            commands.entity(entity).despawn();
        }
    }
}
