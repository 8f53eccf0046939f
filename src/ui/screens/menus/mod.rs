//! The title, and the pages that start no run.

mod accessibility;
mod binding_rows;
mod controls;
mod fitting_room;
mod help;
mod records;
mod settings;
mod share;
mod share_preview;
mod share_text;
mod title;
mod wardrobe;

use bevy::prelude::*;

pub(super) use self::{accessibility::how_switches_steer, share::Share};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        help::plugin,
        records::plugin,
        settings::plugin,
        controls::plugin,
        accessibility::plugin,
        share::plugin,
        wardrobe::plugin,
    ));
}
