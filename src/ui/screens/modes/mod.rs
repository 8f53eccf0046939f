//! The pages on which a game is chosen or made.

mod challenge;
mod custom;
mod daily;
mod editor;
mod ending;
mod expedition;
mod journey;
mod levels;
mod lobby;
mod mode_tiles;
#[cfg(feature = "online")]
mod online;
mod twists;

use bevy::prelude::*;

#[cfg(feature = "dev_tools")]
pub(crate) use self::journey::reload_map;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mode_tiles::plugin,
        custom::plugin,
        twists::plugin,
        daily::plugin,
        challenge::plugin,
        journey::plugin,
        ending::plugin,
        expedition::plugin,
        levels::plugin,
        editor::plugin,
        lobby::plugin,
    ));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
}
