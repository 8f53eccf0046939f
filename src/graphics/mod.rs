//! Draws the board. It changes no rule's state: it adds sprites to the game's entities,
//! and a moment that ends a board may slow the clock and hold back the result.
//!
//! The place round the board, its floor and its walls are one baked picture (`backdrop/`, `place/`),
//! and food, items and creatures are sprites (`pieces/sprites.rs`).
//! All else is painted afresh each frame, on a stack of meshes (`tools/layers.rs`).

mod backdrop;
mod board;
mod board_plan;
mod bosses;
mod charms;
mod creature_art;
mod creatures;
mod effects;
mod geometry;
mod layout;
pub(crate) mod party;
mod pieces;
mod place;
mod snake;
mod thumbnail;
mod tools;

use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;

#[cfg(feature = "dev_tools")]
pub(crate) use self::place::check_places;
pub(crate) use self::{
    board_plan::BoardPlan,
    bosses::Rebuff,
    charms::Pulses,
    creatures::BeetlePlaces,
    effects::{
        coils::ClosedLoop,
        points::{FloatingPoints, PointsKind},
    },
    geometry::{centre, unit},
    layout::Layout,
    party::Eggs,
    pieces::fog::Fog,
    tools::{
        heads::HeadPlaces,
        moments::{Fleeting, OfStep},
    },
};
use self::{geometry::floor_rect, tools::idle_time::IdleTime};
use crate::game::Mode;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.insert_resource(BoardPlan::of(&Mode::Classic.rules()));
    app.add_systems(Startup, spawn_camera);
    app.add_plugins((
        tools::plugin,
        backdrop::plugin,
        pieces::plugin,
        effects::plugin,
        creatures::plugin,
        bosses::plugin,
        charms::plugin,
        party::plugin,
        snake::plugin,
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
