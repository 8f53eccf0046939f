//! Saves a person's run as it goes, and records it in the scores when it ends.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, input::common_conditions::input_just_pressed, prelude::*,
    time::common_conditions::on_timer,
};
use jiff::Timestamp;

use super::{Phase, Saves, Screen, Session, SessionStarted, rewards::RunRecorded};
use crate::{
    game::{AfterStep, Body, Outcome, PlayerOne, Run, RunEnded, Score, Seat, SnapshotApp, Speed},
    replay::{Details, Ending, Recording, Replay, Summary},
    scores::{Ranking, Scores},
    storage::{Job, SavedRun, SavedRuns, StoreChanges, Writer},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>().init_resource::<Ranking>();
    app.add_observer(|_: On<SessionStarted>, mut ranking: ResMut<Ranking>| *ranking = default());
    app.snapshot_resource::<Splits>();
    app.add_systems(PreStartup, recover_saved_runs);
    app.add_systems(FixedUpdate, time_splits.in_set(AfterStep));
    app.add_systems(OnEnter(Phase::Moving), record_saved_run.run_if(is_new_run));
    app.add_systems(OnEnter(Phase::Paused), save_run);
    app.add_systems(OnEnter(Phase::AskingToEnd), save_run);
    app.add_systems(OnEnter(Phase::Choosing), save_run);
    // An expedition waits on each new board, and the card that led there must not be lost.
    app.add_systems(OnEnter(Phase::Waiting), save_run);
    app.add_systems(
        Update,
        save_run.run_if(in_state(Phase::Moving).and_then(on_timer(SAVE_INTERVAL))),
    );
    // Cmd+Q ends the process without another frame, so the Cmd is the last chance.
    if cfg!(target_os = "macos") {
        let command_key =
            input_just_pressed(KeyCode::SuperLeft).or_else(input_just_pressed(KeyCode::SuperRight));
        app.add_systems(
            Update,
            save_run.run_if(in_state(Phase::Moving).and_then(command_key)),
        );
    }
    app.add_systems(OnExit(Screen::Play), save_for_continue);
    app.add_systems(
        Last,
        (
            record_run.run_if(on_message::<RunEnded>),
            save_run.run_if(on_message::<AppExit>),
        )
            .in_set(StoreChanges),
    );
}

/// The game time, in milliseconds, at each of [`Splits::MEALS`] reached so far.
#[derive(Resource, Clone, Default)]
pub(crate) struct Splits(pub(crate) Vec<u64>);

impl Splits {
    pub(crate) const MEALS: [u32; 3] = [25, 50, 100];
}

/// The run on the board, ready to be written down.
#[derive(SystemParam)]
pub(crate) struct ReplayBuilder<'w, 's> {
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    splits: Res<'w, Splits>,
    snake: Query<'w, 's, (&'static Body, &'static Score), With<PlayerOne>>,
    recordings: Query<'w, 's, (&'static Seat, &'static Recording)>,
}

impl ReplayBuilder<'_, '_> {
    pub(crate) fn replay(&self) -> Option<Replay> {
        let (body, score) = self.snake.single().ok()?;
        let recordings = self.recordings.iter().sort::<&Seat>();
        Some(Replay {
            rules: self.session.game.rules.clone(),
            seed: self.run.seed,
            moves: recordings.map(|(_, recording)| recording.moves()).collect(),
            end: Summary::new(&self.run, body, score),
            assisted: self.session.policy().used_autopilot,
            details: Some(Details {
                id: self.session.id,
                date: Timestamp::now(),
                time_ms: self.run.time.as_millis() as u64,
                meals: score.meals,
                splits_ms: self.splits.0.clone(),
                daily: self.session.game.daily,
                level: self.session.game.level.clone(),
                world: self.session.game.world,
                with_assists: self.session.with_assists,
            }),
        })
    }

    /// A run in which the snake never moved was not played.
    fn kept_replay(&self) -> Option<Replay> {
        let is_recorded = self.session.policy().saves != Saves::Nothing;
        (is_recorded && self.run.steps > 0).then(|| self.replay())?
    }

    fn unfinished_run(&self) -> Option<SavedRun> {
        let replay = self.kept_replay().filter(|_| {
            self.session.policy().saves == Saves::Progress && self.run.outcome.is_none()
        })?;
        Some(SavedRun {
            replay,
            notch: self.speed.keyed_notch(),
            keeps_seed: self.session.game.seed.is_some(),
        })
    }
}

fn time_splits(mut splits: ResMut<Splits>, score: Single<&Score, With<PlayerOne>>, run: Res<Run>) {
    if Splits::MEALS
        .get(splits.0.len())
        .is_some_and(|&meals| score.meals >= meals)
    {
        splits.0.push(run.time.as_millis() as u64);
    }
}

fn save_run(builder: ReplayBuilder, mut writer: ResMut<Writer>) {
    if let Some(saved) = builder.unfinished_run() {
        writer.send(Job::SaveRun(saved));
    }
}

/// Keeps an unfinished run for the menu's Continue, before something else takes the board.
pub(super) fn save_for_continue(
    builder: ReplayBuilder,
    mut saved_runs: ResMut<SavedRuns>,
    mut writer: ResMut<Writer>,
) {
    if let Some(saved) = builder.unfinished_run() {
        writer.send(Job::SaveRun(saved.clone()));
        saved_runs.0.retain(|other| other.id() != saved.id());
        saved_runs.0.push(saved);
    }
}

fn record_run(
    mut commands: Commands,
    builder: ReplayBuilder,
    mut scores: ResMut<Scores>,
    mut ranking: ResMut<Ranking>,
    mut writer: ResMut<Writer>,
) {
    let Some(replay) = builder.kept_replay() else {
        return;
    };
    *ranking = scores.add_and_rank(&replay);
    commands.trigger(RunRecorded(replay.clone()));
    writer.send(Job::RecordRun(replay));
}

/// A board that is only looked at costs the player nothing, so a run is new until it moves.
fn is_new_run(session: Res<Session>, run: Res<Run>) -> bool {
    session.policy().saves == Saves::Progress && run.steps == 0
}

/// Ends the run that Continue offers, so that its score is not lost when another starts.
fn record_saved_run(
    mut commands: Commands,
    mut saved_runs: ResMut<SavedRuns>,
    mut scores: ResMut<Scores>,
    mut writer: ResMut<Writer>,
) {
    if let Some(SavedRun { mut replay, .. }) = saved_runs.0.pop() {
        replay.end.outcome = Ending::Finished(Outcome::Quit);
        scores.add(&replay);
        commands.trigger(RunRecorded(replay.clone()));
        writer.send(Job::RecordRun(replay));
    }
}

/// Finishes any recording that a crash cut short. A run that has ended must not come back to life.
fn recover_saved_runs(
    mut commands: Commands,
    mut saved_runs: ResMut<SavedRuns>,
    mut scores: ResMut<Scores>,
    mut writer: ResMut<Writer>,
) {
    let has_ended = |saved: &mut SavedRun| saved.replay.end.outcome != Ending::Unfinished;
    for SavedRun { replay, .. } in saved_runs.0.extract_if(.., has_ended) {
        scores.add(&replay);
        commands.trigger(RunRecorded(replay.clone()));
        writer.send(Job::RecordRun(replay));
    }
    let is_recorded = |saved: &mut SavedRun| {
        scores.entries().any(|entry| {
            entry.details.id == saved.id() && entry.end.steps >= saved.replay.end.steps
        })
    };
    for saved in saved_runs.0.extract_if(.., is_recorded) {
        writer.send(Job::ClearSavedRun(saved.id()));
    }
}
