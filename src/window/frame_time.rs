//! Keeps the time that the game spent asleep or stalled out of [`Time`], and so out of every timer.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use super::frame_rate::WasAsleep;
use crate::activity::STALL;

/// How many times longer than the frame before it a stalled frame is.
const STALL_RATIO: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, skip_interruptions.after(TimeSystems));
}

/// A sleep counts as no time, and a stall as one ordinary frame.
///
/// Bevy has advanced the clocks already, so this goes back to the last frame's and advances them again.
fn skip_interruptions(
    mut time: ResMut<Time>,
    mut game_clock: ResMut<Time<Virtual>>,
    real_clock: Res<Time<Real>>,
    was_asleep: Res<WasAsleep>,
    mut last_game_clock: Local<Time<Virtual>>,
    mut last_length: Local<Duration>,
) {
    let mut corrected_length = None;
    if was_asleep.0 {
        corrected_length = Some(Duration::ZERO);
    } else {
        let has_stalled = real_clock.delta() > STALL.max(*last_length * STALL_RATIO);
        if has_stalled {
            corrected_length = Some(STALL.min(*last_length));
        }
        *last_length = real_clock.delta();
    }
    if let Some(length) = corrected_length {
        *game_clock = *last_game_clock;
        game_clock.advance_by(length);
        *time = game_clock.as_generic();
    }
    *last_game_clock = *game_clock;
}
