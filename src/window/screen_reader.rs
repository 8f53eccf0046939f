//! Notices a screen reader. Bevy notes that one has come, or has asked for something, but lets the window sleep on.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use crate::{
    activity::{Activity, Waker},
    storage::StoreChanges,
};

/// Bevy offers nothing to wait on, so a thread looks this often: with no reader, and with one.
const POLLS: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(50)];

pub(super) fn plugin(app: &mut App) {
    let Some(waker) = Waker::of(app) else { return };
    let mut waker = Some(waker);
    let start = move |handlers: Res<WinitActionRequestHandlers>,
                      requested: Res<AccessibilityRequested>| {
        if let Some(queue) = handlers.values().next().cloned()
            && let Some(waker) = waker.take()
        {
            let requested = requested.clone();
            thread::spawn(move || {
                let has_request = || queue.lock().is_ok_and(|it| !it.is_empty());
                let mut had_reader = false;
                loop {
                    thread::sleep(POLLS[usize::from(had_reader)]);
                    if std::mem::replace(&mut had_reader, requested.get()) != had_reader
                        || has_request()
                    {
                        waker.wake();
                    }
                }
            });
        }
    };
    app.add_systems(
        PreUpdate,
        (start, describe_only_to_a_reader).before(EguiPreUpdateSet::BeginPass),
    );
    // Bevy passes a request on late in the frame, so the widgets need another.
    let stay_awake = |mut activity: ResMut<Activity>| activity.keep_animating();
    app.add_systems(
        Last,
        stay_awake
            .run_if(on_message::<ActionRequest>)
            .before(StoreChanges),
    );
}

/// egui would otherwise build its tree of widgets on every frame.
fn describe_only_to_a_reader(
    mut egui: Single<&mut EguiContext>,
    requested: Res<AccessibilityRequested>,
) {
    match requested.get() {
        true => egui.get_mut().enable_accesskit(),
        false => egui.get_mut().disable_accesskit(),
    }
}
