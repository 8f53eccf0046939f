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

use bevy::{
    prelude::*,
    window::PrimaryWindow,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use gilrs::GilrsBuilder;

use super::Wakefulness;

pub(super) fn plugin(app: &mut App) {
    let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() else {
        return;
    };
    let (event_loop, alarm) = ((**event_loop).clone(), Alarm::default());
    app.insert_resource(alarm.clone());
    thread::spawn(move || listen(&alarm, &event_loop));
    app.add_systems(Update, set_alarm);
}

/// Whether it is set. Ringing unsets it, so it rings once a frame at most.
#[derive(Resource, Clone, Default)]
struct Alarm(Arc<AtomicBool>);

/// The presses themselves still come through Bevy, which has a connection of its own.
fn listen(alarm: &Alarm, event_loop: &EventLoopProxy<WinitUserEvent>) {
    // If this fails then so has Bevy's, which says why.
    let Ok(mut gamepads) = GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        match gamepads.next_event_blocking(None) {
            Some(_) if alarm.0.swap(false, Relaxed) => {
                _ = event_loop.send_event(WinitUserEvent::WakeUp)
            }
            Some(_) => {}
            // The wait failed, and may again at once.
            None => thread::sleep(Duration::from_millis(20)),
        }
    }
}

/// In the background it stays unset: the gamepad is being used for something else.
fn set_alarm(
    alarm: Res<Alarm>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut wakefulness: ResMut<Wakefulness>,
    mut was_set: Local<bool>,
) {
    let is_still_set = alarm.0.swap(window.focused, Relaxed);
    if std::mem::replace(&mut *was_set, window.focused) && !is_still_set {
        // Bevy's copy of the event may be a little behind.
        wakefulness.keep_animating();
    }
}
