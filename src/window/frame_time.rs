//! Keeps the time that the game spent asleep or stalled out of [`Time`], and so out of every timer.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimeReceiver, TimeSystems},
};

use super::frame_rate::WasAsleep;
use crate::activity::STALL;

/// How many times longer than the frame before it a stalled frame is.
const STALL_RATIO: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    // With this, Bevy dates a frame from the end of the render before it, so a sleep would land
    // in the second frame after waking. Without it, Bevy reads the clock as each frame begins.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_systems(First, skip_interruptions.after(TimeSystems));
}

/// A sleep counts as no time, and a stall as one ordinary frame.
fn skip_interruptions(
    mut time: ResMut<Time>,
    mut played: ResMut<Time<Virtual>>,
    real: Res<Time<Real>>,
    was_asleep: Res<WasAsleep>,
    mut previous: Local<Time<Virtual>>,
    mut previous_length: Local<Duration>,
) {
    let counted = if was_asleep.0 {
        Some(Duration::ZERO)
    } else {
        let ordinary = std::mem::replace(&mut *previous_length, real.delta());
        (real.delta() > STALL.max(ordinary * STALL_RATIO)).then(|| ordinary.min(STALL))
    };
    if let Some(counted) = counted {
        *played = *previous;
        played.advance_by(counted);
        *time = played.as_generic();
    }
    *previous = *played;
}
