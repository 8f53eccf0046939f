//! The one owner of the [`Phase`]. Everything else triggers a [`PhaseRequest`], and [`next_phase`] answers it.

use bevy::prelude::*;

use super::{
    current::Session,
    policy::{SessionPolicy, Start},
};
use crate::{
    autopilot::Autopilot,
    flow::navigation::{Phase, Screen},
    game::{Interlude, Run, Steering},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestPhase>()
        .add_observer(change_phase);
    app.add_systems(OnExit(Screen::Play), forget_phase);
}

/// Asks for another phase. A request that makes no sense in the present one is ignored.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum PhaseRequest {
    /// The run should start or go on: it is new, a menu has closed, a choice was made or the steering has changed hands.
    Play,
    /// The run has been brought back from a save.
    ShowSavedRun,
    /// The player has steered.
    FirstTurn,
    FinishCountdown,
    Pause,
    /// The player has lost the window or the gamepad.
    Interrupt,
    AskToEnd,
    ShowChoices,
    ShowResult,
}

/// The phase after all requests so far. Bevy's `State` catches up with it once a frame.
#[derive(Resource, Default)]
pub(crate) struct LatestPhase(Option<Phase>);

impl LatestPhase {
    pub(crate) fn get(&self) -> Option<Phase> {
        self.0
    }
}

/// What the choice of a phase depends on.
struct Situation<'a> {
    phase: Option<Phase>,
    run: &'a Run,
    policy: SessionPolicy,
    is_on_autopilot: bool,
    /// A puzzle waits for its player anyway, so it needs no countdown, and no pause when they are away.
    is_puzzle: bool,
}

/// Every transition there is. `None` leaves the phase as it is.
fn next_phase(request: PhaseRequest, now: &Situation) -> Option<Phase> {
    use Phase::*;
    use PhaseRequest::*;

    let is_under_way = now.run.outcome.is_none();
    let next = match (request, now.phase) {
        (Play, _) => phase_of_play(now),
        (ShowSavedRun, _) if has_choice(now.run) => Choosing,
        (ShowSavedRun, _) => Paused,
        (FirstTurn, Some(Waiting)) => Moving,
        (FinishCountdown, Some(Countdown)) => Moving,
        (Pause, Some(Waiting | Moving | Countdown | Choosing)) if is_under_way => Paused,
        (Interrupt, _) if now.is_puzzle => return None,
        (Interrupt, Some(Moving | Countdown)) if is_under_way && now.policy.pauses_when_away => {
            Paused
        }
        (AskToEnd, Some(Waiting | Moving | Countdown | Paused)) => AskingToEnd,
        (ShowChoices, Some(Moving)) => Choosing,
        (ShowResult, _) => Ended,
        _ => return None,
    };
    Some(next)
}

/// Where play starts or goes on. A countdown is only for a person whose snake is about to move.
fn phase_of_play(now: &Situation) -> Phase {
    let nobody_steers = now.is_on_autopilot || now.policy.start == Start::AtOnce;
    let host_has_not_waited = now.policy.follows_host && now.run.steps > 0;
    if has_choice(now.run) {
        Phase::Choosing
    } else if nobody_steers || host_has_not_waited || now.run.interlude.is_some() {
        Phase::Moving
    } else if now.run.is_board_new() && now.policy.start == Start::FirstTurn {
        Phase::Waiting
    } else if now.is_puzzle {
        Phase::Moving
    } else {
        Phase::Countdown
    }
}

fn has_choice(run: &Run) -> bool {
    matches!(run.interlude, Some(Interlude::Camp | Interlude::Cards(_)))
}

fn change_phase(
    request: On<PhaseRequest>,
    mut latest: ResMut<LatestPhase>,
    mut state: ResMut<NextState<Phase>>,
    run: Res<Run>,
    session: Res<Session>,
    snakes: Query<&Steering>,
) {
    let now = Situation {
        phase: latest.0,
        run: &run,
        policy: session.policy(),
        is_on_autopilot: snakes.iter().any(Steering::is::<Autopilot>),
        is_puzzle: session.game.rules.is_puzzle(),
    };
    if let Some(next) = next_phase(*request, &now) {
        latest.0 = Some(next);
        state.set(next);
    }
}

fn forget_phase(mut latest: ResMut<LatestPhase>) {
    latest.0 = None;
}
