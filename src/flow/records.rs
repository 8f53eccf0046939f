//! Saves a person's run as it goes, and files it with the scores when it ends.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, input::common_conditions::input_just_pressed, prelude::*,
    time::common_conditions::on_timer,
};
use jiff::Timestamp;

use super::{Phase, Role, RunBegan, Screen, Session};
use crate::{
    game::{AfterStep, Body, Outcome, PlayerOne, Run, RunEnded, Score, Seat, Speed},
    replay::{Details, Ending, Recording, Replay, Summary},
    storage::{Entry, Job, SavedRun, SavedRuns, Scores, StoreChanges, Writer},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>().init_resource::<Placing>();
    app.add_observer(|_: On<RunBegan>, mut placing: ResMut<Placing>| *placing = default());
    app.add_systems(PreStartup, settle_saves);
    app.add_systems(FixedUpdate, time_splits.in_set(AfterStep));
    app.add_systems(OnEnter(Phase::Paused), save_run);
    app.add_systems(OnEnter(Phase::AskingToEnd), save_run);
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
    app.add_systems(OnExit(Screen::Play), put_run_by);
    app.add_systems(
        Last,
        (
            file_run.run_if(on_message::<RunEnded>),
            save_run.run_if(on_message::<AppExit>),
        )
            .in_set(StoreChanges),
    );
}

/// The game time, in milliseconds, at each of [`Splits::MEALS`] reached so far.
#[derive(Resource, Default)]
pub(crate) struct Splits(pub(crate) Vec<u64>);

impl Splits {
    pub(crate) const MEALS: [u32; 3] = [25, 50, 100];
}

/// How the run that has just ended compares with earlier ones.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Placing {
    #[default]
    Unranked,
    /// Its place in the table, from 1.
    Rank(usize),
    NewBest,
}

/// The run on the board, ready to be written down.
#[derive(SystemParam)]
pub(super) struct Chronicle<'w, 's> {
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    splits: Res<'w, Splits>,
    snake: Query<'w, 's, (&'static Body, &'static Score), With<PlayerOne>>,
    recordings: Query<'w, 's, (&'static Seat, &'static Recording)>,
}

impl Chronicle<'_, '_> {
    pub(super) fn replay(&self) -> Option<Replay> {
        let (body, score) = self.snake.single().ok()?;
        let recordings = self.recordings.iter().sort::<&Seat>();
        Some(Replay {
            rules: self.session.game.rules.clone(),
            seed: self.run.seed,
            moves: recordings.map(|(_, recording)| recording.moves()).collect(),
            end: Summary::new(&self.run, body, score),
            assisted: matches!(self.session.role, Role::Assisted | Role::Spectator),
            details: Some(Details {
                id: self.session.id,
                date: Timestamp::now(),
                time_ms: self.run.time.as_millis() as u64,
                meals: score.meals,
                splits_ms: self.splits.0.clone(),
                daily: self.session.game.daily,
                level: self.session.game.level.clone(),
            }),
        })
    }

    /// A run in which the snake never moved was not played.
    fn kept_replay(&self) -> Option<Replay> {
        let is_filed = self.session.role.is_kept() || self.session.role == Role::Party;
        (is_filed && self.run.steps > 0).then(|| self.replay())?
    }

    fn unfinished_run(&self) -> Option<SavedRun> {
        let replay = self
            .kept_replay()
            .filter(|_| self.session.role.is_kept() && self.run.outcome.is_none())?;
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

fn save_run(chronicle: Chronicle, mut writer: ResMut<Writer>) {
    if let Some(saved) = chronicle.unfinished_run() {
        writer.send(Job::SaveRun(saved));
    }
}

/// Keeps an unfinished run for the menu's Continue, before something else takes the board.
pub(super) fn put_run_by(
    chronicle: Chronicle,
    mut saved_runs: ResMut<SavedRuns>,
    mut writer: ResMut<Writer>,
) {
    if let Some(saved) = chronicle.unfinished_run() {
        writer.send(Job::SaveRun(saved.clone()));
        saved_runs.0.retain(|other| other.id() != saved.id());
        saved_runs.0.push(saved);
    }
}

fn file_run(
    chronicle: Chronicle,
    mut scores: ResMut<Scores>,
    mut placing: ResMut<Placing>,
    mut writer: ResMut<Writer>,
) {
    let Some(replay) = chronicle.kept_replay() else {
        return;
    };
    scores.add(&replay);
    let entry = Entry::of(&replay);
    *placing = match scores
        .best(&replay.rules)
        .iter()
        .position(|listed| Some(listed) == entry.as_ref())
    {
        Some(0) if replay.end.score > 0 => Placing::NewBest,
        Some(place) if replay.end.score > 0 => Placing::Rank(place + 1),
        _ => Placing::Unranked,
    };
    writer.send(Job::FileRun(replay));
}

/// Ends the run that Continue offers, so that its score is not lost when another starts.
pub(super) fn file_saved_run(world: &mut World) {
    if let Some(SavedRun { mut replay, .. }) = world.resource_mut::<SavedRuns>().0.pop() {
        replay.end.outcome = Ending::Finished(Outcome::Quit);
        world.resource_mut::<Scores>().add(&replay);
        world.resource_mut::<Writer>().send(Job::FileRun(replay));
    }
}

/// Finishes any filing that a crash cut short. A run that has ended must not come back to life.
fn settle_saves(
    mut saved_runs: ResMut<SavedRuns>,
    mut scores: ResMut<Scores>,
    mut writer: ResMut<Writer>,
) {
    let has_ended = |saved: &mut SavedRun| saved.replay.end.outcome != Ending::Unfinished;
    for SavedRun { replay, .. } in saved_runs.0.extract_if(.., has_ended) {
        scores.add(&replay);
        writer.send(Job::FileRun(replay));
    }
    let is_filed = |saved: &mut SavedRun| {
        scores.entries().any(|entry| {
            entry.details.id == saved.id() && entry.end.steps >= saved.replay.end.steps
        })
    };
    for saved in saved_runs.0.extract_if(.., is_filed) {
        writer.send(Job::ClearSavedRun(saved.id()));
    }
}
