//! What each way to play a party adds to the HUD.

mod fruit_race;
mod last_snake;
mod together;
mod together_advice;

use bevy::prelude::*;

pub(super) use self::{
    last_snake::{show_beetle, show_team},
    together::TeamHud,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        last_snake::plugin,
        fruit_race::plugin,
        together::plugin,
        together_advice::plugin,
    ));
}
