//! What each way to play a party adds to the screen.

mod fruit_race;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(fruit_race::plugin);
}
