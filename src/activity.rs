//! Whether anything is moving, and whether a player is there. The window sleeps when nothing moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

/// After this long with no input, decoration stops moving.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// A frame that is later than this has stalled, unless the one before it was slow too.
pub(crate) const STALL: Duration = Duration::from_millis(100);
/// Frames keep coming this long after the last movement, for the state changes that follow it.
const SETTLE_TIME: Duration = Duration::from_millis(300);

/// When there was last input, and last movement, on the real clock.
#[derive(Resource, Default)]
pub(crate) struct Activity {
    now: Duration,
    last_input: Duration,
    last_movement: Duration,
    is_in_background: bool,
    longest_sleep: Option<Duration>,
}

impl Activity {
    pub(crate) fn start_frame(&mut self, now: Duration, has_focus: bool, has_input: bool) {
        self.now = now;
        self.is_in_background = !has_focus;
        self.longest_sleep = None;
        if has_input {
            self.last_input = now;
            self.last_movement = now;
        }
    }

    /// Call this on every frame in which something is moving.
    pub(crate) fn keep_animating(&mut self) {
        self.last_movement = self.now;
    }

    /// Asks for a frame after `sleep`, if none comes sooner. Call this on every frame until then.
    ///
    /// Give the same time on each call, and not what is left of it: Bevy draws a frame whenever its wait changes.
    pub(crate) fn wake_after(&mut self, sleep: Duration) {
        self.longest_sleep = Some(self.longest_sleep().min(sleep));
    }

    /// Without input, nothing else happens until the music fades for want of a listener.
    pub(crate) fn longest_sleep(&self) -> Duration {
        self.longest_sleep.unwrap_or(IDLE_TIMEOUT)
    }

    /// Whether frames are coming steadily.
    pub(crate) fn is_animating(&self) -> bool {
        self.now - self.last_movement < SETTLE_TIME
    }

    pub(crate) fn has_fresh_input(&self) -> bool {
        self.now - self.last_input < SETTLE_TIME
    }

    /// Whether anyone is likely to be looking.
    pub(crate) fn is_player_present(&self) -> bool {
        !self.is_in_background && self.now - self.last_input < IDLE_TIMEOUT
    }
}

/// Lets another thread ask the sleeping window for a frame.
#[derive(Clone)]
pub(crate) struct Waker(EventLoopProxy<WinitUserEvent>);

impl Waker {
    /// `None` if the app has no real window.
    pub(crate) fn of(app: &App) -> Option<Self> {
        app.world().get_resource().map(Self::new)
    }

    pub(crate) fn new(event_loop: &EventLoopProxyWrapper) -> Self {
        Self((**event_loop).clone())
    }

    pub(crate) fn wake(&self) {
        // This fails only when the window has closed.
        let _ = self.0.send_event(WinitUserEvent::WakeUp);
    }
}
