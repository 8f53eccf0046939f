//! Draws what only a party has.

mod bubbles;
mod last_snake;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bubbles::plugin, last_snake::plugin));
}
