//! What each way to play a party adds to the HUD.

mod fruit_race;
mod together;
mod together_advice;

use bevy::prelude::*;

pub(super) use self::together::TeamHud;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fruit_race::plugin, together::plugin, together_advice::plugin));
}
