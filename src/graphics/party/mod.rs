//! Draws what only a party has.

pub(crate) mod fruit_race;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(fruit_race::plugin);
}
