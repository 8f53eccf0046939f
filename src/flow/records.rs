//! Writes down the run on the board, and records it in the scores when it ends.

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::Timestamp;

use super::{Match, Saves, Session, SessionStarted, rewards::RunRecorded};
use crate::{
    game::{
        AfterStep, Body, Crash, Outcome, PlayerOne, Run, RunEnded, Score, Seat, SnapshotApp, Speed,
    },
    player::scores::{Ranking, Scores},
    replay::{Details, Ending, Part, Recording, Replay, Summary},
    storage::{Job, SavedRun, SavedRuns, StoreChanges, Writer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>().init_resource::<Ranking>();
    app.add_observer(|_: On<SessionStarted>, mut ranking: ResMut<Ranking>| *ranking = default());
    app.snapshot_resource::<Splits>();
    app.add_systems(PreStartup, recover_saved_runs);
    app.add_systems(FixedUpdate, time_splits.in_set(AfterStep));
    app.add_systems(
        Last,
        record_ended_run
            .run_if(on_message::<RunEnded>)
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
    party: Option<Res<'w, Match>>,
    seats: Query<
        'w,
        's,
        (
            &'static Seat,
            &'static Body,
            &'static Score,
            Option<&'static Crash>,
        ),
    >,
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
            used_autopilot: self.session.policy().used_autopilot,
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
                part: self.part(),
                ghost: self.session.game.ghost.as_ref().map(|ghost| ghost.end),
            }),
        })
    }

    fn part(&self) -> Option<Part> {
        if !self.session.is_online() {
            return (self.session.policy().saves == Saves::Match).then_some(Part::Local);
        }
        let Some(seat) = self.party.as_ref()?.first_seat_here() else {
            return Some(Part::Watched);
        };
        let (_, body, score, crash) = self.seats.iter().find(|(own, ..)| **own == seat)?;
        let outcome = match (crash, self.run.outcome) {
            (Some(crash), _) => Ending::Finished(crash.cause),
            (None, Some(Outcome::Quit)) => Ending::Finished(Outcome::Quit),
            (None, Some(_)) => Ending::Finished(Outcome::Won),
            (None, None) => Ending::Unfinished,
        };
        let end = Summary {
            outcome,
            ..Summary::new(&self.run, body, score)
        };
        Some(Part::Online { seat: seat.0, end })
    }

    /// A run in which the snake never moved was not played.
    fn kept_replay(&self) -> Option<Replay> {
        let is_recorded = self.session.policy().saves != Saves::Nothing;
        (is_recorded && self.run.steps > 0).then(|| self.replay())?
    }

    pub(super) fn unfinished_run(&self) -> Option<SavedRun> {
        if self.session.policy().saves != Saves::Progress || self.run.outcome.is_some() {
            return None;
        }
        Some(SavedRun {
            replay: self.kept_replay()?,
            notch: self.speed.keyed_notch(),
            keeps_seed: self.session.game.seed.is_some(),
            ghost: self.session.game.ghost.as_deref().cloned(),
        })
    }
}

/// Where finished runs go.
#[derive(SystemParam)]
pub(super) struct Records<'w, 's> {
    commands: Commands<'w, 's>,
    scores: ResMut<'w, Scores>,
    saved_runs: ResMut<'w, SavedRuns>,
    writer: ResMut<'w, Writer>,
}

impl Records<'_, '_> {
    fn add(&mut self, replay: Replay) -> Ranking {
        let ranking = self.scores.add_and_rank(&replay);
        if let Some(details) = &replay.details {
            self.saved_runs.forget(details.id);
        }
        self.commands.trigger(RunRecorded(replay.clone()));
        self.writer.send(Job::RecordRun(Box::new(replay)));
        ranking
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

fn record_ended_run(builder: ReplayBuilder, mut records: Records, mut ranking: ResMut<Ranking>) {
    if let Some(replay) = builder.kept_replay() {
        *ranking = records.add(replay);
    }
}

/// Ends a run that is being restarted, so that its score is not lost.
pub(super) fn record_restarted_run(builder: ReplayBuilder, mut records: Records) {
    if let Some(SavedRun { mut replay, .. }) = builder.unfinished_run() {
        replay.end.outcome = Ending::Finished(Outcome::Quit);
        records.add(replay);
    }
}

/// Finishes any recording that a crash cut short. A run that has ended must not come back to life.
fn recover_saved_runs(mut records: Records) {
    for saved in std::mem::take(&mut records.saved_runs.0) {
        let is_recorded = records.scores.entries().any(|entry| {
            entry.details.id == saved.id() && entry.end.steps >= saved.replay.end.steps
        });
        if saved.replay.end.outcome != Ending::Unfinished {
            records.add(saved.replay);
        } else if is_recorded {
            records.writer.send(Job::ClearSave(saved.id()));
        } else {
            records.saved_runs.keep(saved);
        }
    }
}
