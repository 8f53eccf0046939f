//! Keeps a hidden window from holding up the game.
//!
//! On Linux, a frame that waits for the display waits for as long as the window is hidden, and the
//! round, the network and the signals wait with it. macOS and Windows drop such a frame at once.

use bevy::{
    prelude::*,
    window::{PresentMode, PrimaryWindow, RawHandleWrapper},
};
use winit::raw_window_handle::RawDisplayHandle;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_present_mode);
}

/// Mailbox never waits. Some X11 drivers lack it and would tear instead, so there it is only for the
/// background. Wayland always has it, and does not say beforehand that it will hide a window.
fn choose_present_mode(window: Single<(&mut Window, &RawHandleWrapper), With<PrimaryWindow>>) {
    let (mut window, handle) = window.into_inner();
    let is_wayland = matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_));
    let mode = if is_wayland || !window.focused {
        PresentMode::Mailbox
    } else {
        PresentMode::Fifo
    };
    if window.present_mode != mode {
        window.present_mode = mode;
    }
}
