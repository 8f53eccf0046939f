//! Times whole frames, and the part of each that is systems and not drawing.

use std::{
    mem,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use snake::game::{Cell, Direction, Mode, Rules, Score, Size};

use super::{
    announce, engage_autopilot, length, run_steps,
    stopwatch::{self, Stopwatch},
};
use crate::report::percentile;

const WARM_UP_FRAMES: usize = 60;
/// The span is long enough to hold several saves, which come every three seconds.
const SPAN: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
pub struct FrameTimes {
    pub mean_frame: Duration,
    pub median_systems: Duration,
    pub slow_systems: Duration,
    pub meals: u32,
}

struct Sample {
    at: Instant,
    systems: Duration,
    meals: u32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_systems(PostUpdate, sample);
}

/// Times the frames and their systems, once the autopilot has grown the snake this long.
pub fn at_length(wanted: usize) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((plugin, stopwatch::plugin));
        app.add_systems(PostUpdate, move |world: &mut World| {
            while engage_autopilot(world) && length(world) < wanted {
                run_steps(world, 100);
            }
        });
    }
}

/// A snake that winds through the top of the largest board, with a corner in every fourth cell,
/// and is about to set off down the rest.
pub fn ten_thousand() -> Rules {
    const DEPTH: i32 = 8;
    const COLUMNS: i32 = 255;
    let mirrored = |place: i32, count: i32, turn: i32| {
        if turn % 2 == 0 {
            place
        } else {
            count - 1 - place
        }
    };
    let cell = |index: i32| {
        let band = index / DEPTH / COLUMNS;
        let column = index / DEPTH % COLUMNS;
        Cell::new(
            mirrored(column, COLUMNS, band),
            band * DEPTH + mirrored(index % DEPTH, DEPTH, column),
        )
    };
    let mut rules = Mode::Classic.rules();
    rules.size = Size::new(256, 256);
    rules.heading = Direction::Down;
    rules.snake = (DEPTH..DEPTH + 10_000).rev().map(cell).collect();
    rules
}

fn sample(
    mut samples: Local<Vec<Sample>>,
    mut stopwatch: ResMut<Stopwatch>,
    scores: Query<&Score>,
    mut exit: MessageWriter<AppExit>,
) {
    samples.push(Sample {
        at: Instant::now(),
        systems: mem::take(&mut stopwatch.0),
        meals: scores.iter().map(|score| score.meals).sum(),
    });
    if let Some(all @ [first, .., last]) = samples.get(WARM_UP_FRAMES..)
        && last.at - first.at > SPAN
    {
        let mut systems: Vec<_> = all.iter().map(|sample| sample.systems).collect();
        announce(FrameTimes {
            mean_frame: (last.at - first.at) / (all.len() - 1) as u32,
            median_systems: percentile(&mut systems, 50),
            slow_systems: percentile(&mut systems, 99),
            meals: last.meals - first.meals,
        });
        exit.write(AppExit::Success);
    }
}
