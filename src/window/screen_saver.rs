//! Keeps the display on while a snake moves, since the desktop does not see a gamepad being used.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use bevy::{prelude::*, winit::WinitPlugin};

use crate::flow::{Phase, Viewer};

pub(super) fn plugin(app: &mut App) {
    // An app with no real window has no display to keep on.
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(Update, keep_display_on);
    }
}

fn keep_display_on(
    phase: Option<Res<State<Phase>>>,
    viewer: Option<Res<Viewer>>,
    mut request: Local<Option<Sender<()>>>,
) {
    let is_moving = phase.is_some_and(|phase| *phase == Phase::Moving)
        || viewer.is_some_and(|viewer| viewer.is_playing);
    if !is_moving {
        *request = None;
    } else if request.is_none() {
        *request = Some(ask_the_desktop());
    }
}

/// The request lasts until the sender is dropped. It has a thread because the desktop may be slow.
fn ask_the_desktop() -> Sender<()> {
    let (request, released) = mpsc::channel();
    thread::spawn(move || {
        // A desktop with no screen saver refuses, which needs no message.
        let _awake = keepawake::Builder::default()
            .display(true)
            .reason("A game is being played")
            .app_name("Snake")
            .app_reverse_domain("snake")
            .create();
        let _ = released.recv();
    });
    request
}
