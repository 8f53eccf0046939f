//! The window: opening it, its place on the desktop, how often it is drawn, and closing it.

mod frame_rate;
mod frame_time;
mod gamepad_wake;
mod icon;
mod pipeline_2d;
mod placement;
#[cfg(target_os = "linux")]
mod presenting;
mod screen_reader;
mod screen_saver;
mod signals;
mod startup;
#[cfg(target_os = "linux")]
mod x11_layout;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::signals::on_stop_signal;
pub(crate) use self::startup::open;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        placement::plugin,
        frame_rate::plugin,
        frame_time::plugin,
        gamepad_wake::plugin,
        icon::plugin,
        screen_reader::plugin,
    ));
}

/// What concerns the whole process, and so is left out of an app that someone else has set up.
fn desktop_plugin(app: &mut App) {
    app.add_plugins((signals::plugin, screen_saver::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins((presenting::plugin, x11_layout::plugin));
}
