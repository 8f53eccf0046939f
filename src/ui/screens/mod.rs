//! One file for each view of the panel.

mod controls;
mod custom;
mod editor;
mod help;
mod hud;
mod levels;
mod lobby;
mod modes;
mod party;
mod pause;
mod result;
mod resuming;
mod scores;
mod settings;
mod statistics;
mod title;
mod twists;
mod viewer;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{Panel, UiLayer};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        twists::plugin,
        levels::plugin,
        editor::plugin,
        lobby::plugin,
        party::plugin,
    ));
    app.add_plugins((
        title::plugin,
        modes::plugin,
        custom::plugin,
        help::plugin,
        settings::plugin,
        controls::plugin,
        scores::plugin,
        statistics::plugin,
        hud::plugin,
        pause::plugin,
        result::plugin,
        viewer::plugin,
        resuming::plugin,
    ));
}

/// Has `system` draw the panel while `panel` is showing.
fn add_panel<M>(app: &mut App, panel: Panel, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(
        EguiPrimaryContextPass,
        system.run_if(in_state(panel)).in_set(UiLayer::Panel),
    );
}
