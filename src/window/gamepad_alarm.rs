//! Wakes the sleeping window for a gamepad, as the system does for a key.
//!
//! Bevy reads gamepads only during a frame, and frames drawn just to ask would keep a core busy.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{prelude::*, window::PrimaryWindow};
use gilrs::{EventType, GilrsBuilder};

use super::{Wakefulness, Waker};

pub(super) fn plugin(app: &mut App) {
    let Some(waker) = Waker::of(app) else { return };
    let alarm = Alarm::default();
    app.insert_resource(alarm.clone());
    thread::spawn(move || listen(&alarm, &waker));
    app.add_systems(Update, reset_alarm);
}

#[derive(Resource, Clone, Default)]
struct Alarm {
    has_focus: Arc<AtomicBool>,
    has_rung: Arc<AtomicBool>,
}

impl Alarm {
    /// Says whether `event` should wake the window, which is once a frame at most.
    fn rings_for(&self, event: EventType) -> bool {
        // In the background, presses are for another program. But gilrs reads only one plugging
        // for each time that it is woken, so Bevy must hear of each before the next.
        let is_plugging = matches!(event, EventType::Connected | EventType::Disconnected);
        (is_plugging || self.has_focus.load(Relaxed)) && !self.has_rung.swap(true, Relaxed)
    }
}

/// The presses themselves still come through Bevy, which has a connection of its own.
fn listen(alarm: &Alarm, waker: &Waker) {
    // If this fails then so has Bevy's, which says why.
    let Ok(mut gamepads) = GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        match gamepads.next_event_blocking(None) {
            Some(input) if alarm.rings_for(input.event) => waker.wake(),
            Some(_) => {}
            // The wait failed, and may again at once.
            None => thread::sleep(Duration::from_millis(20)),
        }
    }
}

fn reset_alarm(
    alarm: Res<Alarm>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    alarm.has_focus.store(window.focused, Relaxed);
    if alarm.has_rung.swap(false, Relaxed) {
        // Bevy's copy of the event may be a little behind.
        wakefulness.keep_animating();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_the_background_only_plugging_wakes_the_window() {
        assert!(!Alarm::default().rings_for(EventType::Dropped));
        assert!(Alarm::default().rings_for(EventType::Connected));
        assert!(Alarm::default().rings_for(EventType::Disconnected));
    }
}
