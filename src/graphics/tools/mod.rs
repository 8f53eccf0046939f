//! The means of drawing: meshes and their layers, clocks, shaking, sparks, and where the heads are.

pub(super) mod canvas;
pub(super) mod heads;
pub(super) mod idle_time;
pub(super) mod layers;
pub(super) mod moments;
mod placement;
pub(super) mod ribbons;
pub(super) mod shake;
mod shape_material;
pub(super) mod sparks;
mod stars;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        idle_time::plugin,
        layers::plugin,
        moments::plugin,
        placement::plugin,
        shake::plugin,
        shape_material::plugin,
        sparks::plugin,
    ));
}
