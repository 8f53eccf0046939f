//! A Fruit race's HUD, and the words on its board.

mod hud;
mod labels;

use crate::{
    flow::{Phase, Screen, if_party_hud},
    game::party::fruit_race::is_fruit_race,
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let hud = hud::show_hud.run_if(if_party_hud).run_if(is_fruit_race);
    add_panel(app, Panel::Hud, hud);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            labels::state_goal.run_if(in_state(Phase::Countdown)),
            labels::count_returns,
            labels::name_charms,
            labels::shout_calls,
            hud::show_over_replay.run_if(in_state(Screen::Replay)),
        )
            .chain()
            .run_if(is_fruit_race)
            .run_if(in_state(Panel::Hud).or_else(in_state(Panel::Viewer)))
            .in_set(UiLayer::Marks)
            .ambiguous_with(UiLayer::Marks),
    );
}
