//! What is shown with the board during a run or a replay, and after it.

mod bead_row;
mod boss_bar;
mod boss_calls;
mod bots_hud;
mod camp;
mod cards;
mod coin_flights;
mod culprit;
mod dealing;
mod feat_plate;
mod feats;
mod gauges;
mod ghost_name;
mod heart_loss;
mod heart_row;
mod hud;
mod level_hearts;
mod meters;
mod name_tags;
mod party;
mod party_hud;
mod pause;
mod pause_card;
mod pause_notes;
mod pops;
mod puzzle;
mod results;
mod resuming;
mod run_name;
mod run_prompts;
mod run_status;
mod seat_plate;
mod speed_pips;
mod stage_hud;
mod standings;
mod strip;
mod viewer;
mod worn_charms;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(super) use self::pause_card::PauseCard;
pub(super) use self::{boss_calls::Entrance, meters::creature_picture, results::GoToMap};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        (boss_calls::plugin, coin_flights::plugin, heart_loss::plugin),
        feats::plugin,
        run_prompts::plugin,
        puzzle::plugin,
        (party_hud::plugin, party::plugin),
        bots_hud::plugin,
        (name_tags::plugin, ghost_name::plugin),
        pause::plugin,
        results::plugin,
        camp::plugin,
        cards::plugin,
        viewer::plugin,
        resuming::plugin,
    ));
}
