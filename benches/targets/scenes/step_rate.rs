//! Counts steps against the wall clock, at a held frame rate.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use snake::{
    Phase,
    game::{Mode, Speed},
};

use super::{announce, phase, play, steps, tap};

const SPAN: Duration = Duration::from_secs(60);
const WARM_UP_STEPS: u64 = 20;

#[derive(Serialize, Deserialize)]
pub struct StepRate {
    pub frames_per_second: f64,
    pub intended_step: Duration,
    pub mean_step: Duration,
}

/// In `wrap`, a snake can go straight on for ever.
pub fn app(frames_per_second: u32) -> App {
    let mut app = play(Mode::Wrap.rules());
    let mut next_frame = Instant::now();
    let hold_frame_rate = move || {
        next_frame = (next_frame + Duration::from_secs(1) / frames_per_second).max(Instant::now());
        thread::sleep(next_frame.saturating_duration_since(Instant::now()));
    };
    // The software renderer cannot draw 144 frames a second.
    app.add_systems(PostStartup, |mut camera: Single<&mut Camera>| {
        camera.is_active = false
    });
    app.add_systems(Last, (count_steps, hold_frame_rate).chain());
    app
}

fn count_steps(world: &mut World, mut began: Local<Option<Instant>>, mut frames: Local<u32>) {
    if phase(world) == Phase::Waiting {
        tap(world, KeyCode::ArrowRight);
    }
    let Some(counted) = steps(world).checked_sub(WARM_UP_STEPS) else {
        return;
    };
    let elapsed = began.get_or_insert_with(Instant::now).elapsed();
    if elapsed >= SPAN {
        announce(StepRate {
            frames_per_second: f64::from(*frames) / elapsed.as_secs_f64(),
            intended_step: Duration::from_millis(world.resource::<Speed>().step_ms().into()),
            mean_step: elapsed / counted as u32,
        });
        world.write_message(AppExit::Success);
    }
    *frames += 1;
}
