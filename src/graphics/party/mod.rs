//! Draws what only a party has.

mod bubbles;
pub(crate) mod fruit_race;
mod last_snake;
mod together;

use bevy::prelude::*;

pub(crate) use self::together::Eggs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bubbles::plugin,
        last_snake::plugin,
        fruit_race::plugin,
        together::plugin,
    ));
}
