//! Saves a person's run or a local match as it goes, so that it can be continued.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{
    current::Session, current_match::Match, policy::Saves, recording::record_ended_run,
    replay_builder::ReplayBuilder,
};
use crate::{
    flow::{
        navigation::{Phase, Screen},
        sets::FlowSet,
    },
    game::{Run, RunEnded},
    storage::{Job, SavedMatch, SavedRuns, UnfinishedMatch, Writer},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    // An expedition waits on each new board, and the choice that led there must not be lost.
    for phase in [
        Phase::Paused,
        Phase::AskingToEnd,
        Phase::Choosing,
        Phase::Waiting,
    ] {
        app.add_systems(OnEnter(phase), save_for_continue);
    }
    let is_due = on_timer(SAVE_INTERVAL).or_eager(may_be_quitting_on_macos);
    app.add_systems(
        Update,
        save_for_continue
            .run_if(in_state(Phase::Moving).and_then(is_due))
            .in_set(FlowSet::Session),
    );
    app.add_systems(OnExit(Screen::Play), save_for_continue);
    app.add_systems(
        Last,
        save_for_continue
            .run_if(on_message::<AppExit>.or_eager(on_message::<RunEnded>))
            .after(record_ended_run)
            .in_set(FlowSet::Session),
    );
}

/// Cmd+Q ends the process without another frame, so the Cmd is the last chance to save.
fn may_be_quitting_on_macos(keys: Res<ButtonInput<KeyCode>>) -> bool {
    cfg!(target_os = "macos") && keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight])
}

/// Run this before anything else takes the board.
pub(crate) fn save_for_continue(
    builder: ReplayBuilder,
    session: Res<Session>,
    run: Res<Run>,
    current: Option<Res<Match>>,
    mut saved_runs: ResMut<SavedRuns>,
    mut unfinished_match: ResMut<UnfinishedMatch>,
    mut writer: ResMut<Writer>,
) {
    if let Some(saved) = builder.unfinished_run() {
        writer.send(Job::SaveRun(Box::new(saved.clone())));
        saved_runs.keep(saved);
    } else if session.policy().saves == Saves::Match
        && let Some(current) = current
    {
        let round = match run.outcome {
            None => builder.replay(),
            Some(_) => None,
        };
        replace_match(&mut unfinished_match, current.to_saved(round), &mut writer);
    }
}

/// Only one match is kept. An earlier one has been won or restarted, so its file goes.
fn replace_match(unfinished: &mut UnfinishedMatch, saved: Option<SavedMatch>, writer: &mut Writer) {
    if let Some(saved) = &saved {
        writer.send(Job::SaveMatch(Box::new(saved.clone())));
    }
    if let Some(earlier) = &unfinished.0
        && saved.as_ref().is_none_or(|saved| saved.id != earlier.id)
    {
        writer.send(Job::ClearSave(earlier.id));
    }
    unfinished.0 = saved;
}
