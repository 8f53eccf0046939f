//! Composes a world's place round a board, out of the pieces that its `place.toml` names.
//!
//! Lengths are in pixels, or in spans. A span is about a cell, but stays large when cells are small.

mod collage;
mod dice;
mod edges;
mod floor;
mod memo;
mod pieces;
mod plants;
mod recipe;
mod site;
mod surround;
mod terrain;
mod thicket;
mod walls;

use bevy::prelude::*;

pub(super) use self::plants::PlantBed;
#[cfg(feature = "dev_tools")]
pub(crate) use self::recipe::check_places;
use self::{
    collage::Collage,
    recipe::Recipe,
    site::{Plot, Site},
    surround::Surround,
};
use super::board::{pixmap_shapes::filled, stamps::Stamper};
use crate::theme::{Theme, art::Pixmap};

/// The place with a board in it, and the plants that are left out of the picture so that they can sway.
pub(super) fn round_board(stamper: &Stamper, size: UVec2) -> Result<(Pixmap, Vec<PlantBed>)> {
    let theme = stamper.theme;
    let recipe = Recipe::of(theme.world.unwrap_or_default())?;
    let plot = Plot::new(stamper.plan, stamper.corner, stamper.cell);
    let site = Site::round(&plot, &recipe, size);
    let runs = edges::runs(&plot);

    let mut picture = filled(size, theme.menus.ground)?;
    Surround::round_board(&site, &plot, &runs).paste_onto(&mut picture);
    floor::paint_decorated(&mut picture, &site, &plot, &runs, theme)?;
    stamper.ground(&mut picture)?;
    let mut front = site.collage();
    edges::add_border(&mut front, &site, &plot, &runs);
    walls::add(&mut front, &recipe.walls, &plot);
    surround::add_corners(&mut front, &site);
    walls::fill_if_tiny(&mut picture, &plot, theme);
    front.paste_onto(&mut picture);
    stamper.things(&mut picture)?;
    Ok((picture, plants::beds(&site, &plot)?))
}

/// The place with a clearing in it, for a menu to lie on.
pub(super) fn round_clearing(theme: &Theme, size: UVec2) -> Result<Pixmap> {
    let recipe = Recipe::of(theme.world.unwrap_or_default())?;
    let site = Site::with_clearing(&recipe, size);
    let mut picture = filled(size, theme.menus.ground)?;
    let mut collage = Surround::round_clearing(&site);
    surround::add_corners(&mut collage, &site);
    collage.paste_onto(&mut picture);
    Ok(picture)
}

/// The bare floor and every wall, with nothing round them.
pub(super) fn thumbnail(stamper: &Stamper, size: UVec2) -> Result<Pixmap> {
    let theme = stamper.theme;
    let recipe = Recipe::of(theme.world.unwrap_or_default())?;
    let mut plot = Plot::new(stamper.plan, stamper.corner, stamper.cell);
    plot.terrain.hedge_every_wall();

    let mut picture = filled(size, theme.board.wall_side.unwrap_or(theme.board.wall))?;
    floor::paint_bare(&mut picture, &plot, theme)?;
    stamper.ground(&mut picture)?;
    let mut collage = Collage::new(recipe.world);
    walls::add(&mut collage, &recipe.walls, &plot);
    walls::fill_if_tiny(&mut picture, &plot, theme);
    collage.paste_onto(&mut picture);
    stamper.things(&mut picture)?;
    Ok(picture)
}

/// How far `point` is from `area`.
fn gap(area: Rect, point: Vec2) -> f32 {
    point.distance(point.max(area.min).min(area.max))
}
