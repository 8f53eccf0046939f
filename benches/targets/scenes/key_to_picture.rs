//! Counts the frames from a key to the first that differs, in pictures read back from the renderer.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Duration,
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::RequestRedraw,
};

use super::{announce, tap};

/// Each key has this many frames: the first half to settle with time running, the rest with
/// time stopped, so that only the key can change the picture.
const TRIAL: u32 = 60;
const KEY_AT: u32 = 50;
/// The first trial starts the run, and the second is the control.
const KEYS: [Option<KeyCode>; 5] = [
    Some(KeyCode::ArrowRight),
    None,
    Some(KeyCode::ArrowDown),
    Some(KeyCode::Space),
    Some(KeyCode::ArrowDown),
];

/// A hash of each frame's pixels.
#[derive(Resource, Default)]
struct Pictures(BTreeMap<u32, u64>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_systems(First, try_keys);
}

fn try_keys(world: &mut World) {
    let frame = world.resource::<FrameCount>().0;
    let trial = frame / TRIAL;
    let within = frame % TRIAL;
    let tick = Duration::from_millis(if within < TRIAL / 2 { 20 } else { 0 });
    world.insert_resource(TimeUpdateStrategy::ManualDuration(tick));
    world.write_message(RequestRedraw);
    world.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut pictures: ResMut<Pictures>| {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&shot.image.data);
            pictures.0.insert(frame, hash);
        },
    );
    match KEYS.get(trial as usize) {
        Some(&Some(key)) if within == KEY_AT => tap(world, key),
        None if within == KEY_AT => conclude(world),
        _ => {}
    }
}

fn conclude(world: &mut World) {
    let Pictures(pictures) = world.resource();
    for (trial, key) in (0..).zip(KEYS).skip(1) {
        let pressed = trial * TRIAL + KEY_AT;
        let mut changes = (pressed - 5..(trial + 1) * TRIAL)
            .filter(|&frame| pictures[&frame] != pictures[&(frame - 1)]);
        let Some(key) = key else {
            announce(changes.count());
            continue;
        };
        match changes.next() {
            Some(frame) if frame >= pressed => announce(frame - pressed + 1),
            _ => panic!("the picture changed before {key:?}, or not at all"),
        }
    }
    world.write_message(AppExit::Success);
}
