//! Draws at the display's rate only while something moves, and otherwise sleeps until an event.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    controls::{Presses, ReadControls, TakePresses},
    flow::Screen,
    storage::{StoreChanges, Writer},
};

/// After this long with no input, decoration stops moving.
const ATTENTION_SPAN: Duration = Duration::from_secs(30);
/// Frames keep coming this long after the last movement, for the state changes that follow it.
const AFTERGLOW: Duration = Duration::from_millis(300);
/// The graphics driver takes a few frames to show the first picture.
const FIRST_FRAMES: u32 = 10;
const DEMO_FRAME: Duration = Duration::from_millis(25);
/// The writer cannot wake the window, and may have a failure to report.
const WRITER_POLL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wakefulness>();
    app.add_systems(
        PreUpdate,
        notice_player.after(ReadControls).before(TakePresses),
    );
    // After everything that may give the writer a job.
    app.add_systems(Last, choose_frame_rate.after(StoreChanges));
}

#[derive(Resource, Default)]
pub(crate) struct Wakefulness {
    now: Duration,
    last_input: Duration,
    last_movement: Duration,
    is_in_background: bool,
    was_asleep: bool,
}

impl Wakefulness {
    /// Call this on every frame in which something is moving.
    pub(crate) fn keep_animating(&mut self) {
        self.last_movement = self.now;
    }

    /// Whether frames are coming steadily.
    pub(crate) fn is_animating(&self) -> bool {
        self.now - self.last_movement < AFTERGLOW
    }

    /// Whether the last frame left nothing moving, and the window to wait for an event.
    pub(super) fn was_asleep(&self) -> bool {
        self.was_asleep
    }

    /// Whether anyone is likely to be looking.
    pub(crate) fn is_attended(&self) -> bool {
        !self.is_in_background && self.now - self.last_input < ATTENTION_SPAN
    }
}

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

fn notice_player(
    mut wakefulness: ResMut<Wakefulness>,
    mut events: MessageReader<WindowEvent>,
    (presses, time): (Res<Presses>, Res<Time<Real>>),
    window: Single<&Window, With<PrimaryWindow>>,
) {
    wakefulness.now = time.elapsed();
    wakefulness.is_in_background = !window.focused;
    if events.read().count() > 0 || !presses.is_empty() {
        wakefulness.last_input = time.elapsed();
        wakefulness.keep_animating();
    }
}

fn choose_frame_rate(
    mut commands: Commands,
    mut wakefulness: ResMut<Wakefulness>,
    writer: Res<Writer>,
    screen: Res<State<Screen>>,
    frames: Res<bevy::diagnostic::FrameCount>,
) {
    let mode = if wakefulness.now - wakefulness.last_input < AFTERGLOW || frames.0 < FIRST_FRAMES {
        UpdateMode::Continuous
    } else if wakefulness.is_animating() {
        match screen.get() {
            Screen::Title => UpdateMode::reactive_low_power(DEMO_FRAME),
            _ => UpdateMode::Continuous,
        }
    } else if writer.is_busy() {
        UpdateMode::reactive_low_power(WRITER_POLL)
    } else {
        // Without input, nothing happens until the music fades for want of a listener.
        UpdateMode::reactive_low_power(ATTENTION_SPAN)
    };
    wakefulness.was_asleep = mode != UpdateMode::Continuous && !wakefulness.is_animating();
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
}
