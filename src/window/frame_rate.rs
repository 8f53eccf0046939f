//! Draws at the display's rate only while something moves, and otherwise sleeps until an event.
//!
//! A timer keeps that rate, since the display does not hold back the frames of a hidden window.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::renderer::RenderAdapterInfo,
    window::{Monitor, PrimaryWindow, RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use wgpu_types::DeviceType;

use crate::{
    activity::Activity,
    controls::{PressQueue, ReadControls},
    flow::{FlowSet, Screen},
    graphics::OfStep,
    moment::{Held, Moment},
    player::settings::Settings,
    storage::{StoreChanges, Writer},
};

/// The rate of a display that does not report its own.
const USUAL_MILLIHERTZ: u32 = 60_000;
/// The graphics driver takes a few frames to show the first picture.
const FIRST_FRAMES: u32 = 10;
/// The time between two frames of the demo beside a page.
const DEMO_FRAME: Duration = Duration::from_millis(40);
/// A software renderer's frames cost far more, so it draws the demo less often.
const DEMO_FRAME_IN_SOFTWARE: Duration = Duration::from_millis(120);
/// The writer cannot wake the window, and may have a failure to report.
const WRITER_POLL: Duration = Duration::from_millis(100);

/// A page's own moment needs every frame, where those on the demo's board do not.
type IsStaged = (Without<OfStep>, Without<Held>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>().init_resource::<WasAsleep>();
    app.add_systems(
        PreUpdate,
        track_input.after(ReadControls).before(FlowSet::SeatPlayers),
    );
    // The rate is chosen after everything that may give the writer a job.
    app.add_systems(Last, choose_frame_rate.after(StoreChanges));
}

/// Whether the last frame left nothing moving, and the window to wait for an event.
#[derive(Resource, Default)]
pub(super) struct WasAsleep(pub(super) bool);

fn track_input(
    mut activity: ResMut<Activity>,
    mut events: MessageReader<WindowEvent>,
    presses: Res<PressQueue>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let has_input = events.read().count() > 0 || !presses.is_empty();
    activity.start_frame(time.elapsed(), window.focused, has_input);
}

fn choose_frame_rate(
    mut commands: Commands,
    mut was_asleep: ResMut<WasAsleep>,
    activity: Res<Activity>,
    writer: Res<Writer>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    monitors: Query<&Monitor>,
    staged: Query<&Moment, IsStaged>,
    mut redraws: MessageReader<RequestRedraw>,
    adapter: Option<Res<RenderAdapterInfo>>,
    frames: Res<FrameCount>,
) {
    let steady = match settings.frame_limit {
        0 => every(refresh_interval(&monitors)),
        limit => every(Duration::from_secs(1) / limit),
    };
    let is_awake = activity.has_fresh_input() || frames.0 < FIRST_FRAMES;
    // egui asks for frames too. They come at the steady rate, where a sleeping window would draw each at once.
    let wants_redraw = redraws.read().count() > 0;
    let mode = if is_awake || wants_redraw {
        steady
    } else if activity.is_animating() {
        match screen.get() {
            Screen::Title if staged.iter().all(Moment::is_over) => {
                UpdateMode::reactive_low_power(demo_frame(adapter.as_deref()))
            }
            _ => steady,
        }
    } else if writer.is_busy() {
        UpdateMode::reactive_low_power(WRITER_POLL)
    } else {
        UpdateMode::reactive_low_power(activity.longest_sleep())
    };
    was_asleep.0 = !is_awake && !activity.is_animating();
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
}

fn demo_frame(adapter: Option<&RenderAdapterInfo>) -> Duration {
    if adapter.is_some_and(|adapter| adapter.device_type == DeviceType::Cpu) {
        DEMO_FRAME_IN_SOFTWARE
    } else {
        DEMO_FRAME
    }
}

/// The window may lie across several monitors, so the fastest counts.
fn refresh_interval(monitors: &Query<&Monitor>) -> Duration {
    let rates = monitors.iter().filter_map(|it| it.refresh_rate_millihertz);
    let fastest = rates.filter(|&rate| rate > 0).max();
    Duration::from_secs(1000) / fastest.unwrap_or(USUAL_MILLIHERTZ)
}

/// A frame after each `wait`. Events wait for the next frame, or a moving mouse would beat the limit.
fn every(wait: Duration) -> UpdateMode {
    UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    }
}
