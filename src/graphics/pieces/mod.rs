//! What lies on the board: food, items, threats, marks on the floor, and fog.

mod beacons;
pub(super) mod danger_signs;
pub(super) mod decals;
mod floor_marks;
pub(super) mod fog;
pub(super) mod food;
mod hint;
pub(super) mod hops;
pub(super) mod marks;
pub(super) mod pictures;
mod shields;
pub(super) mod sprites;
mod threat_outlines;
mod threat_plates;
mod threats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        beacons::plugin,
        decals::plugin,
        floor_marks::plugin,
        fog::plugin,
        food::plugin,
        hint::plugin,
        pictures::plugin,
        shields::plugin,
        sprites::plugin,
        threats::plugin,
    ));
}
