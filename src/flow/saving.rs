//! Saves a person's run or a local match as it goes, so that it can be continued.

use std::time::Duration;

use bevy::{
    input::common_conditions::input_just_pressed, prelude::*, time::common_conditions::on_timer,
};

use super::{Match, Phase, ReplayBuilder, Saves, Screen, Session};
use crate::{
    game::{Run, RunEnded},
    storage::{Job, SavedRuns, StoreChanges, UnfinishedMatch, Writer},
};

const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    // An expedition waits on each new board, and the card that led there must not be lost.
    for phase in [
        Phase::Paused,
        Phase::AskingToEnd,
        Phase::Choosing,
        Phase::Waiting,
    ] {
        app.add_systems(OnEnter(phase), save_for_continue);
    }
    app.add_systems(
        Update,
        save_for_continue.run_if(in_state(Phase::Moving).and_then(on_timer(SAVE_INTERVAL))),
    );
    // Cmd+Q ends the process without another frame, so the Cmd is the last chance.
    if cfg!(target_os = "macos") {
        let command_key =
            input_just_pressed(KeyCode::SuperLeft).or_else(input_just_pressed(KeyCode::SuperRight));
        app.add_systems(
            Update,
            save_for_continue.run_if(in_state(Phase::Moving).and_then(command_key)),
        );
    }
    app.add_systems(OnExit(Screen::Play), save_for_continue);
    app.add_systems(
        Last,
        save_for_continue
            .run_if(on_message::<AppExit>.or_eager(on_message::<RunEnded>))
            .in_set(StoreChanges),
    );
}

/// Run this before anything else takes the board.
pub(super) fn save_for_continue(
    builder: ReplayBuilder,
    session: Res<Session>,
    run: Res<Run>,
    current: Option<Res<Match>>,
    mut saved_runs: ResMut<SavedRuns>,
    mut saved_match: ResMut<UnfinishedMatch>,
    mut writer: ResMut<Writer>,
) {
    match (session.policy().saves, current) {
        (Saves::Progress, _) => {
            if let Some(saved) = builder.unfinished_run() {
                writer.send(Job::SaveRun(Box::new(saved.clone())));
                saved_runs.keep(saved);
            }
        }
        (Saves::Match, Some(current)) => {
            let round = match run.outcome {
                None => builder.replay(),
                Some(_) => None,
            };
            let saved = current.to_saved(round);
            if let Some(saved) = &saved {
                writer.send(Job::SaveMatch(Box::new(saved.clone())));
            }
            // The earlier match has been won or restarted.
            if let Some(earlier) = std::mem::replace(&mut saved_match.0, saved)
                && (earlier.id != current.id || saved_match.0.is_none())
            {
                writer.send(Job::ClearSave(earlier.id));
            }
        }
        _ => {}
    }
}
