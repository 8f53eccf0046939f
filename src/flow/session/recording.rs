//! Records a run in the scores when it ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{board::SessionStarted, replay_builder::ReplayBuilder};
use crate::{
    flow::sets::FlowSet,
    game::{Outcome, RunEnded},
    player::scores::{Ranking, Scores},
    replay::{Ending, Replay},
    storage::{Job, SavedRun, SavedRuns, Writer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ranking>().add_observer(forget_ranking);
    app.add_systems(PreStartup, recover_saved_runs);
    app.add_systems(
        Last,
        record_ended_run
            .run_if(on_message::<RunEnded>)
            .in_set(FlowSet::Session),
    );
}

/// Triggered when a run has been added to the scores.
#[derive(Event)]
pub(crate) struct RunRecorded(pub(crate) Replay);

/// Where finished runs go.
#[derive(SystemParam)]
pub(super) struct Recorder<'w, 's> {
    commands: Commands<'w, 's>,
    scores: ResMut<'w, Scores>,
    saved_runs: ResMut<'w, SavedRuns>,
    writer: ResMut<'w, Writer>,
}

impl Recorder<'_, '_> {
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

fn forget_ranking(_: On<SessionStarted>, mut ranking: ResMut<Ranking>) {
    *ranking = default();
}

pub(super) fn record_ended_run(
    builder: ReplayBuilder,
    mut recorder: Recorder,
    mut ranking: ResMut<Ranking>,
) {
    if let Some(replay) = builder.kept_replay() {
        *ranking = recorder.add(replay);
    }
}

/// Ends a run that is being restarted, so that its score is not lost.
pub(super) fn record_restarted_run(builder: ReplayBuilder, mut recorder: Recorder) {
    if let Some(SavedRun { mut replay, .. }) = builder.unfinished_run() {
        replay.end.outcome = Ending::Finished(Outcome::Quit);
        recorder.add(replay);
    }
}

/// Finishes any recording that a crash cut short. A run that has ended must not come back to life.
fn recover_saved_runs(mut recorder: Recorder) {
    for saved in std::mem::take(&mut recorder.saved_runs.0) {
        let is_recorded = recorder.scores.entries().any(|entry| {
            entry.details.id == saved.id() && entry.end.steps >= saved.replay.end.steps
        });
        if saved.replay.end.outcome != Ending::Unfinished {
            recorder.add(saved.replay);
        } else if is_recorded {
            recorder.writer.send(Job::ClearSave(saved.id()));
        } else {
            recorder.saved_runs.keep(saved);
        }
    }
}
