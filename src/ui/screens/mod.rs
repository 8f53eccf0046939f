//! One file for each thing that the panel can show. `modes` uses `play`, and both use `menus`.

mod charms;
mod friends;
mod menus;
mod modes;
mod name_field;
mod page_foot;
mod play;
mod staging;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

#[cfg(feature = "dev_tools")]
pub(crate) use self::modes::reload_map;
use super::{Panel, UiLayer};

pub(super) fn plugin(app: &mut App) {
    // Only one panel shows at a time, so those of different screens need no order.
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            PanelPart::Main.ambiguous_with(PanelPart::Main),
            PanelPart::Prompt.ambiguous_with(PanelPart::Prompt),
        )
            .chain()
            .in_set(UiLayer::Panel),
    );
    app.init_resource::<ConnectionPrompt>();
    app.add_plugins((
        name_field::plugin,
        menus::plugin,
        play::plugin,
        modes::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PanelPart {
    Main,
    Prompt,
    /// The prompt about an online round's connection.
    Connection,
}

/// A party's advice would go in the same place as the connection's prompt, and gives way to it.
#[derive(Resource, Default)]
struct ConnectionPrompt {
    is_shown: bool,
}

/// Has `system` draw the panel while `panel` is showing.
pub(super) fn add_panel<M>(
    app: &mut App,
    panel: Panel,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        EguiPrimaryContextPass,
        system.run_if(in_state(panel)).in_set(PanelPart::Main),
    );
}

/// Has `system` draw a prompt during a run, after the HUD.
fn add_prompt<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(
        EguiPrimaryContextPass,
        system
            .run_if(in_state(Panel::Hud))
            // A new world's postcard, or a boss's entrance, takes the same part of the floor.
            .run_if(not(any_with_component::<staging::Postcard>))
            .run_if(not(any_with_component::<play::Entrance>))
            .in_set(PanelPart::Prompt),
    );
}
