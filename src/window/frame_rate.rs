//! Draws at the display's rate only while something moves, and otherwise sleeps until an event.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    activity::{Activity, IDLE_TIMEOUT},
    controls::{PressQueue, ReadControls, TakePresses},
    flow::Screen,
    storage::{StoreChanges, Writer},
};

/// The graphics driver takes a few frames to show the first picture.
const FIRST_FRAMES: u32 = 10;
const DEMO_FRAME: Duration = Duration::from_millis(40);
/// The writer cannot wake the window, and may have a failure to report.
const WRITER_POLL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>().init_resource::<WasAsleep>();
    app.add_systems(
        PreUpdate,
        track_input.after(ReadControls).before(TakePresses),
    );
    // This comes after everything that may give the writer a job.
    app.add_systems(Last, choose_frame_rate.after(StoreChanges));
}

/// Whether the last frame left nothing moving, and the window to wait for an event.
#[derive(Resource, Default)]
pub(super) struct WasAsleep(pub(super) bool);

/// Lets another thread ask the sleeping window for a frame.
pub(super) struct Waker(EventLoopProxy<WinitUserEvent>);

impl Waker {
    /// `None` if the app has no real window.
    pub(super) fn of(app: &App) -> Option<Self> {
        let event_loop = app.world().get_resource::<EventLoopProxyWrapper>()?;
        Some(Self((**event_loop).clone()))
    }

    pub(super) fn wake(&self) {
        // This fails only when the window has closed.
        let _ = self.0.send_event(WinitUserEvent::WakeUp);
    }
}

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
    frames: Res<bevy::diagnostic::FrameCount>,
) {
    let mode = if activity.has_fresh_input() || frames.0 < FIRST_FRAMES {
        UpdateMode::Continuous
    } else if activity.is_animating() {
        match screen.get() {
            Screen::Title => UpdateMode::reactive_low_power(DEMO_FRAME),
            _ => UpdateMode::Continuous,
        }
    } else if writer.is_busy() {
        UpdateMode::reactive_low_power(WRITER_POLL)
    } else {
        // Without input, nothing happens until the music fades for want of a listener.
        UpdateMode::reactive_low_power(IDLE_TIMEOUT)
    };
    was_asleep.0 = mode != UpdateMode::Continuous && !activity.is_animating();
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
}
