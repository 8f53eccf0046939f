//! The window: opening it, its place on the desktop, how often it is drawn, and closing it.

mod frame_rate;
mod frame_time;
mod placement;
mod screen_saver;
mod signals;
mod startup;

use bevy::prelude::*;

pub(crate) use self::{signals::on_stop_signal, startup::open};

/// The systems that move and size the window, and remember where it is.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ManageWindow;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        placement::plugin,
        frame_rate::plugin,
        frame_time::plugin,
        screen_saver::plugin,
        signals::plugin,
    ));
}
