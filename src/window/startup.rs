//! Starts the engine: Bevy's default plugins, set up for a game that must answer a key at once.

use std::{num::NonZero, thread};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};

use crate::{
    levels::journey_levels,
    third_party::{bevy_logging, bevy_startup_panics::add_engine_or_exit},
};

/// The game in a real window, ready to run.
pub(crate) fn open(game: impl Plugin) -> App {
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(primary_window()),
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            fmt_layer: bevy_logging::layer_that_never_panics,
            ..default()
        })
        .set(task_pools())
        // Pipelined rendering would show every key a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler neither wakes a sleeping window nor lets the game save. `signals.rs` does both.
        .disable::<TerminalCtrlCHandlerPlugin>();

    // The engine starts on one core, so the Journey's levels are read on another meanwhile.
    thread::spawn(journey_levels);
    let mut app = App::new();
    add_engine_or_exit(&mut app, engine);
    app.add_plugins(game);
    run_systems_on_one_thread(&mut app);
    app
}

fn primary_window() -> Window {
    Window {
        title: "Snake".into(),
        // The name is the application id, which must be the name of the desktop entry.
        name: Some("snake".into()),
        // The first frame shows the window, once it has been fitted to its screen.
        visible: false,
        // Each frame in flight is a frame between a key and its picture.
        desired_maximum_frame_latency: Some(NonZero::<u32>::MIN),
        ..default()
    }
}

/// Shaders are compiled on the pool for background work, where two cores would get only one thread.
fn task_pools() -> TaskPoolPlugin {
    let mut plugin = TaskPoolPlugin::default();
    plugin.task_pool_options.async_compute.min_threads = 2;
    plugin
}

/// A frame is hundreds of tiny systems. Handing them to other threads takes longer than running them.
fn run_systems_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
