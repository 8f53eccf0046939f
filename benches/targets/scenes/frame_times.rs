//! Times whole frames, and the part of each that is systems and not drawing.

use std::time::{Duration, Instant};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use serde::{Deserialize, Serialize};

use super::{announce, engage_autopilot, length};
use crate::report::percentile;

const WARM_UP_FRAMES: usize = 60;
/// Long enough for several saves and many meals.
const SPAN: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
pub struct FrameTimes {
    pub mean_frame: Duration,
    /// The 99th percentile of `First` to `Last`, which holds Bevy's and egui's systems with ours.
    pub slow_systems: Duration,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Stopwatch {
    Start,
    Stop,
}

#[derive(Resource, Default)]
struct Samples {
    starts: Vec<Instant>,
    systems: Vec<Duration>,
}

pub fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Stopwatch::Start);
    order.insert_after(Last, Stopwatch::Stop);
    for label in [Stopwatch::Start, Stopwatch::Stop] {
        let mut schedule = Schedule::new(label);
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        app.add_schedule(schedule);
    }
    app.init_resource::<Samples>();
    app.add_systems(Stopwatch::Start, |mut samples: ResMut<Samples>| {
        samples.starts.push(Instant::now());
    });
    app.add_systems(Stopwatch::Stop, stop);
}

/// The same, once the autopilot has grown the snake this long.
pub fn at_length(wanted: usize) -> impl Plugin {
    move |app: &mut App| {
        let grow = move |world: &mut World| {
            while engage_autopilot(world) && length(world) < wanted {
                (0..100).for_each(|_| world.run_schedule(FixedUpdate));
            }
        };
        plugin(app);
        app.add_systems(Stopwatch::Stop, grow.after(stop));
    }
}

fn stop(mut samples: ResMut<Samples>, mut exit: MessageWriter<AppExit>) {
    let Samples { starts, systems } = &mut *samples;
    systems.extend(starts.last().map(Instant::elapsed));
    if let Some([first, .., last]) = starts.get(WARM_UP_FRAMES..)
        && *last - *first > SPAN
    {
        announce(FrameTimes {
            mean_frame: (*last - *first) / (starts.len() - WARM_UP_FRAMES - 1) as u32,
            slow_systems: percentile(&mut systems[WARM_UP_FRAMES..], 99),
        });
        exit.write(AppExit::Success);
    }
}
