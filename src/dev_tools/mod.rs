//! For whoever works on the game: an overlay on F9, stepping on F10, and assets that reload.

mod overlay;
mod reloading;

use bevy::{input::common_conditions::input_just_pressed, prelude::*};

use crate::{player::settings::Settings, window::ManageWindow};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((overlay::plugin, reloading::plugin));
    app.add_systems(
        Update,
        toggle_stepping
            .run_if(input_just_pressed(KeyCode::F10))
            .before(ManageWindow),
    );
}

fn toggle_stepping(mut settings: ResMut<Settings>) {
    settings.assists.step_on_key = !settings.assists.step_on_key;
}
