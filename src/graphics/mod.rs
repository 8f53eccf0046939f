//! Draws the board. Everything here only reads the game.
//!
//! The place round the board, its floor and its walls are one baked picture (`backdrop/`, `place/`),
//! and food, items and creatures are sprites (`sprites.rs`).
//! All else is painted afresh each frame, on a stack of meshes (`layers.rs`).

mod appetite;
mod backdrop;
mod beacons;
mod board_picture;
mod board_plan;
mod board_stamps;
mod body;
mod body_motion;
mod body_path;
mod boss_death;
mod canvas;
mod coils;
mod correction;
mod crash;
mod creature_art;
mod creatures;
mod decals;
mod effects;
mod expedition_boss;
mod expression;
mod eyes;
mod face;
mod floor_marks;
mod fog;
mod food;
mod geometry;
mod ghost;
mod glows;
mod hat;
mod heads;
mod hint;
mod idle_time;
mod layers;
mod layout;
mod loop_floor;
mod loop_hint;
mod lost_tail;
mod markings;
mod meals;
mod moments;
mod pending_body;
mod pixmap_shapes;
mod place;
mod placement;
mod shake;
mod shape_material;
mod skins;
mod snake;
mod snake_artist;
mod sparks;
mod sprites;
mod stars;
mod threats;
mod twist_marks;

use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;

#[cfg(feature = "dev_tools")]
pub(crate) use self::place::check_places;
pub(crate) use self::{
    board_plan::BoardPlan,
    coils::ClosedLoop,
    effects::FloatingPoints,
    fog::Fog,
    geometry::{centre, unit},
    heads::HeadPlaces,
    layout::Layout,
    moments::OfStep,
    place::ornament,
};
use self::{geometry::floor_rect, idle_time::IdleTime};
use crate::game::Mode;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.insert_resource(BoardPlan::of(&Mode::Classic.rules()));
    app.add_systems(Startup, spawn_camera);
    // The means of drawing.
    app.add_plugins((
        shape_material::plugin,
        layers::plugin,
        placement::plugin,
        idle_time::plugin,
    ));
    // The board, and what lies on it.
    app.add_plugins((
        backdrop::plugin,
        floor_marks::plugin,
        hint::plugin,
        sprites::plugin,
        food::plugin,
        beacons::plugin,
        decals::plugin,
        fog::plugin,
        effects::plugin,
    ));
    // The creatures, and what the three verbs do.
    app.add_plugins((
        moments::plugin,
        creatures::plugin,
        threats::plugin,
        coils::plugin,
        loop_hint::plugin,
        glows::plugin,
        lost_tail::plugin,
    ));
    // The other moments on the board.
    app.add_plugins((
        shake::plugin,
        sparks::plugin,
        crash::plugin,
        boss_death::plugin,
        expedition_boss::plugin,
    ));
    // The snakes.
    app.add_plugins((
        snake::plugin,
        meals::plugin,
        expression::plugin,
        correction::plugin,
        hat::plugin,
        ghost::plugin,
    ));
}

/// The steps of making a picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DrawSet {
    /// Decides where the board and the panel go.
    Arrange,
    /// Moves the things that exist only to be seen.
    Animate,
    /// Builds the meshes.
    Paint,
}

fn spawn_camera(mut commands: Commands) {
    // The canvas softens its own edges, so it needs no multisampling.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, PrimaryEguiContext));
}
