//! Plays for a long time, and prints a mark once warmed up and another at the end.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use snake::{
    Phase,
    game::{Mode, Rules, Size},
};

use super::{announce, engage_autopilot, phase, run_steps, tap};

/// Each run hits the top wall, is saved and is played again.
pub fn restarts(app: &mut App) {
    const WARM_UP: u32 = 100;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        250,
    )));
    app.add_systems(First, |world: &mut World, mut runs: Local<u32>| {
        world.write_message(RequestRedraw);
        match phase(world) {
            Phase::Waiting => {
                tap(world, KeyCode::ArrowUp);
                *runs += 1;
                if [WARM_UP, WARM_UP + 1000].contains(&runs) {
                    announce(*runs);
                }
            }
            Phase::Ended => tap(world, KeyCode::KeyY),
            _ => run_steps(world, 5),
        }
    });
}

/// The autopilot needs many millions of steps to fill this.
pub fn roomy() -> Rules {
    let mut rules = Mode::Classic.rules();
    rules.size = Size::new(128, 128);
    rules
}

/// One run, a thousand steps to a frame.
pub fn steps(app: &mut App) {
    const WARM_UP: u32 = 200;
    app.add_systems(
        PostUpdate,
        |world: &mut World, mut thousands: Local<u32>| {
            if engage_autopilot(world) {
                run_steps(world, 1000);
                *thousands += 1;
                if [WARM_UP, WARM_UP + 1000].contains(&thousands) {
                    announce(*thousands);
                }
            }
        },
    );
}
