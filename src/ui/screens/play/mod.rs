//! What is beside the board during a run or a replay, and after it.

mod bots_hud;
mod cards;
mod culprit;
mod gauges;
mod hud;
mod meters;
mod name_tags;
mod party_hud;
mod pause;
mod puzzle;
mod results;
mod resuming;
mod run_prompts;
mod run_status;
mod score_chart;
mod standings;
mod viewer;

use bevy::prelude::*;

pub(super) use self::results::GoingOnTo;
#[cfg(feature = "online")]
pub(super) use self::{party_hud::round_headline, standings::show_name};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        run_prompts::plugin,
        puzzle::plugin,
        party_hud::plugin,
        bots_hud::plugin,
        name_tags::plugin,
        pause::plugin,
        results::plugin,
        score_chart::plugin,
        cards::plugin,
        viewer::plugin,
        resuming::plugin,
    ));
}
