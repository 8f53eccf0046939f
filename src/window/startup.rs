//! Starts the engine, and explains itself on a machine that cannot show a window.

use std::{io, num::NonZero, panic, process, thread};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    core_pipeline::CorePipelinePlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin, tracing_subscriber},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::WinitPlugin,
};

use crate::{levels::journey_levels, text::terminal::print_error};

const NO_DISPLAY: &str =
    "cannot open a window: there is no display, or a library for it is missing.
Start the game from a desktop (on Linux, with DISPLAY or WAYLAND_DISPLAY set, and libxkbcommon-x11-0
installed). `snake simulate` needs no display.";

const NO_GRAPHICS: &str = "cannot draw: no graphics driver was found.
The game needs Vulkan, Metal or DirectX 12. On Debian or Ubuntu, install mesa-vulkan-drivers, which
works even without a graphics card.";

/// The game in a real window, ready to run.
pub(crate) fn open(game: impl Plugin) -> App {
    let window = Window {
        title: "Snake".into(),
        // This is the application id, which must be the name of the desktop entry.
        name: Some("snake".into()),
        // The first frame shows the window, once it has been fitted to its screen.
        visible: false,
        // Each frame in flight is a frame between a key and its picture.
        desired_maximum_frame_latency: Some(NonZero::<u32>::MIN),
        ..default()
    };
    let mut engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            // The usual layer panics when it cannot write, as it cannot once the terminal has gone.
            fmt_layer: |_| {
                let layer = tracing_subscriber::fmt::layer().with_writer(io::stderr);
                Some(Box::new(layer.log_internal_errors(false)))
            },
            ..default()
        })
        .set(task_pools())
        // Pipelined rendering would show every key a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler neither wakes a sleeping window nor lets the game save.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add_before::<WinitPlugin>(explain_missing_display)
        .add_before::<RenderPlugin>(explain_missing_graphics);
    // A program that depends on this crate may have turned on parts of Bevy that need the 3D half.
    if option_env!("CARGO_PRIMARY_PACKAGE").is_some() {
        engine = engine
            .disable::<CorePipelinePlugin>()
            .add_after::<CorePipelinePlugin>(super::pipeline_2d::plugin);
    }

    // The engine starts on one core, so the Journey's levels are read on another meanwhile.
    thread::spawn(journey_levels);
    let usual_hook = panic::take_hook();
    let mut app = App::new();
    app.add_plugins(engine);
    panic::set_hook(usual_hook);
    app.add_plugins((game, super::desktop_plugin));
    run_systems_on_one_thread(&mut app);
    app
}

/// Shaders are compiled on the pool for background work, where two cores would get only one thread.
fn task_pools() -> TaskPoolPlugin {
    let mut plugin = TaskPoolPlugin::default();
    plugin.task_pool_options.async_compute.min_threads = 2;
    plugin
}

/// A frame is hundreds of tiny systems. Handing them to other threads takes longer than running them.
fn run_systems_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn explain_missing_display(_: &mut App) {
    fail_with(NO_DISPLAY);
}

fn explain_missing_graphics(_: &mut App) {
    fail_with(NO_GRAPHICS);
}

/// Bevy reports a missing display or driver only by panicking, so this speaks in its place.
fn fail_with(explanation: &'static str) {
    panic::set_hook(Box::new(move |failure| {
        print_error(format_args!("error: {explanation}"));
        // The engine's report nests errors and places in its source. The last thing that it quotes is the cause.
        if let Some(report) = failure.payload_as_str() {
            let cause = report.rsplit('"').nth(1).unwrap_or(report);
            print_error(format_args!("Cause: {cause}"));
        }
        process::exit(1);
    }));
}
