//! A rival crows when it has knocked someone out. Its call on a win belongs to the result.

use std::time::Duration;

use bevy::prelude::*;

use super::{audibility::Audibility, sounds::Sound};
use crate::{
    autopilot::Character,
    flow::SeatLooks,
    game::{Crash, Died, Rules, Run, Seat},
};

/// A call waits for the crash to be heard.
const AFTER_CRASH: Duration = Duration::from_millis(500);
const BETWEEN_CALLS: Duration = Duration::from_secs(8);

/// The latest call, and when it is heard.
#[derive(Default)]
pub(super) struct LatestCall {
    at: Option<Duration>,
    waiting: Option<Character>,
}

pub(super) fn sound_knock_outs(
    mut deaths: MessageReader<Died>,
    mut sounds: MessageWriter<Sound>,
    crashes: Query<(&Seat, &Crash)>,
    audibility: Audibility,
    looks: Res<SeatLooks>,
    rules: Res<Rules>,
    run: Res<Run>,
    time: Res<Time<Real>>,
    mut latest: Local<LatestCall>,
) {
    let now = time.elapsed();
    let result_is_next = rules.is_party() && run.outcome.is_some();
    if !audibility.plays_steps() || result_is_next {
        deaths.clear();
        latest.waiting = None;
        return;
    }
    for death in deaths.read() {
        let crash = crashes.iter().find(|(seat, _)| **seat == death.seat);
        if let Some(by) = crash.and_then(|(_, crash)| crash.by)
            && let Some(rival) = looks.get(by).character()
            && rules.side_of(by) != rules.side_of(death.seat)
            && latest.at.is_none_or(|at| now >= at + BETWEEN_CALLS)
        {
            latest.at = Some(now + AFTER_CRASH);
            latest.waiting = Some(rival);
        }
    }
    let is_due = latest.at.is_some_and(|at| now >= at);
    if is_due && let Some(rival) = latest.waiting.take() {
        sounds.write(Sound::Party(rival.id()));
    }
}
