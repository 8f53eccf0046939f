//! One file for each thing that the panel can show.

mod accessibility;
mod arena;
mod cards;
mod controls;
mod custom;
mod daily;
mod earnings;
mod editor;
mod ending;
mod expedition;
mod gauges;
mod help;
mod hud;
mod journey;
mod journey_map;
mod levels;
mod lobby;
mod modes;
#[cfg(feature = "online")]
mod online;
mod party;
mod party_result;
mod pause;
mod result;
mod resuming;
mod run_prompts;
mod run_status;
mod score_chart;
mod scores;
mod seats;
mod settings;
mod share;
mod statistics;
mod title;
mod twists;
mod unfinished;
mod viewer;
mod wardrobe;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

#[cfg(feature = "online")]
pub(super) use self::online::OpenJoining;
pub(super) use self::title::title_demo_area;
use super::{Panel, UiLayer};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, help::plugin, resuming::plugin));
    app.add_plugins((modes::plugin, custom::plugin, twists::plugin));
    app.add_plugins((
        journey::plugin,
        ending::plugin,
        daily::plugin,
        wardrobe::plugin,
        share::plugin,
    ));
    app.add_plugins((expedition::plugin, cards::plugin));
    app.add_plugins((levels::plugin, editor::plugin));
    app.add_plugins((
        seats::plugin,
        lobby::plugin,
        party::plugin,
        party_result::plugin,
        arena::plugin,
    ));
    app.add_plugins((
        hud::plugin,
        run_prompts::plugin,
        pause::plugin,
        result::plugin,
        score_chart::plugin,
    ));
    app.add_plugins((scores::plugin, viewer::plugin));
    app.add_plugins((settings::plugin, controls::plugin, accessibility::plugin));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
}

/// Has `system` draw the panel while `panel` is showing.
pub(super) fn add_panel<M>(
    app: &mut App,
    panel: Panel,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        EguiPrimaryContextPass,
        system.run_if(in_state(panel)).in_set(UiLayer::Panel),
    );
}
