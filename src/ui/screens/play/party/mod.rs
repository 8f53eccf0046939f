//! What each way to play a party adds to the HUD.

mod last_snake;

use bevy::prelude::*;

pub(super) use self::last_snake::{show_beetle, show_team};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(last_snake::plugin);
}
