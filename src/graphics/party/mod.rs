//! Draws what only a party has.

mod together;

use bevy::prelude::*;

pub(crate) use self::together::Eggs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(together::plugin);
}
