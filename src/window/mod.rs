//! The window: opening it, its size, and how often it is drawn.

mod gamepad_alarm;
mod icon;
mod startup;
mod wakefulness;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResized},
};

pub(crate) use self::{startup::open, wakefulness::Wakefulness};
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    // Done now, so that the window opens at its right size and does not jump to it.
    let _ = app.world_mut().run_system_cached(apply_settings);
    app.add_systems(
        Update,
        (
            remember_size,
            apply_settings.run_if(resource_changed::<Settings>),
        )
            .chain(),
    );
    app.add_plugins((wakefulness::plugin, gamepad_alarm::plugin, icon::plugin));
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
) {
    if resizes.read().count() > 0 && window.mode == WindowMode::Windowed && !settings.full_screen {
        let size = size_of(&window);
        if size != settings.window_size {
            settings.window_size = size;
        }
    }
}

fn apply_settings(mut window: Single<&mut Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
    if !settings.full_screen && size_of(&window) != settings.window_size {
        let [width, height] = settings.window_size;
        window.resolution.set(width as f32, height as f32);
    }
}

/// Tiling window managers ignore the smallest size, but the settings must stay within it.
fn size_of(window: &Window) -> [u32; 2] {
    let size = window.size().round().as_uvec2();
    size.clamp(
        Settings::SMALLEST_WINDOW.into(),
        UVec2::splat(Settings::LONGEST_WINDOW_SIDE),
    )
    .into()
}
