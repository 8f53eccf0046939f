//! The phases that end by themselves: the countdown, and a run that is over.

use std::time::Duration;

use bevy::prelude::*;

use super::{current::Session, finale::Finale, phase::PhaseRequest};
use crate::{
    activity::Activity,
    flow::{
        navigation::{Phase, Screen},
        sets::FlowSet,
    },
    game::{ROUND_COUNTDOWN, Run},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>();
    app.add_systems(OnEnter(Phase::Countdown), restart_countdown);
    app.add_systems(
        Update,
        (
            count_down.run_if(in_state(Phase::Countdown)),
            show_result.run_if(in_state(Screen::Play).and_then(not(in_state(Phase::Ended)))),
        )
            .chain()
            .in_set(FlowSet::Session),
    );
}

/// The count of 3, 2, 1 before the snakes move.
#[derive(Resource, Default)]
pub(crate) struct Countdown {
    beats_gone: f32,
}

impl Countdown {
    pub(crate) const BEATS: u32 = 3;
    /// The length of the whole countdown after a pause. A round opens with a longer one.
    const AFTER_PAUSE: Duration = Duration::from_millis(1050);

    /// The number to show.
    pub(crate) fn beats_left(&self) -> u32 {
        Self::BEATS.saturating_sub(self.beats_gone as u32).max(1)
    }

    pub(crate) fn beats_gone(&self) -> f32 {
        self.beats_gone
    }
}

fn restart_countdown(mut countdown: ResMut<Countdown>) {
    *countdown = default();
}

fn count_down(
    mut commands: Commands,
    mut countdown: ResMut<Countdown>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    run: Res<Run>,
    session: Res<Session>,
) {
    activity.keep_animating();
    let length = if run.steps == 0 {
        ROUND_COUNTDOWN
    } else {
        Countdown::AFTER_PAUSE
    };
    let beats = Countdown::BEATS as f32;
    countdown.beats_gone += beats * time.delta().div_duration_f32(length);
    let host_has_started = session.policy().follows_host && run.steps > 0;
    if countdown.beats_gone >= beats || host_has_started {
        commands.trigger(PhaseRequest::FinishCountdown);
    }
}

fn show_result(mut commands: Commands, run: Res<Run>, finales: Query<(), With<Finale>>) {
    if run.outcome.is_some() && finales.is_empty() {
        commands.trigger(PhaseRequest::ShowResult);
    }
}
