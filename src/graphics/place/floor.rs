//! The floor of a place. It is painted apart, and then covers whatever has grown over its cells.

use bevy::prelude::*;
use resvg::tiny_skia::PathBuilder;

use super::{
    collage::Collage,
    edges::EdgeRun,
    pieces::Turn,
    site::{Plot, Site},
};
use crate::{
    game::{Cell, Direction},
    graphics::board::{
        pixmap_shapes::{fill_path, filled, push_rounded},
        stamps::LEAST_DETAIL,
    },
    theme::{Theme, ThemeColour, art::Pixmap},
};

// Small chequers would be noise, and large ones are for counting. Their contrast is a multiple of the theme's.
const FAINTEST_CHEQUERS: f32 = 0.5;
const BOLDEST_CHEQUERS: f32 = 2.4;
// These are in pixels.
const SMALL_CELL: f32 = 12.0;
const LARGE_CELL: f32 = 44.0;

// These are in cells.
const TILE_SIDE: f32 = 0.98;
const TILE_RADIUS: f32 = 0.24;
/// The floor runs this far under a hedge, whose edge is not straight.
const UNDERLAP: f32 = 0.12;

// These are in spans.
const PATCH_SPACING: f32 = 6.5;
const PATCH_SIZES: [f32; 2] = [0.8, 1.2];
const DECAL_SPACING: f32 = 2.7;
const SHADE_SPACING: f32 = 3.4;
/// On a vast floor, decals are this small.
const VAST_DECAL: f32 = 0.55;

/// Where a vast floor's large features lie, in shares of it, and their sizes in shares of its shorter side.
const EXPANSES: [([f32; 2], f32); 4] = [
    ([0.3, 0.3], 0.075),
    ([0.77, 0.24], 0.045),
    ([0.7, 0.7], 0.068),
    ([0.19, 0.78], 0.042),
];

/// The shade in a corner is cut for a span of this share of the floor's shorter side.
const TOP_CORNER_SHADE: f32 = 1.0 / 15.0;
const BOTTOM_CORNER_SHADE: f32 = 1.0 / 24.0;

pub(super) fn paint_bare(picture: &mut Pixmap, plot: &Plot, theme: &Theme) -> Result {
    lay(picture, &tiles(plot, theme)?, plot);
    Ok(())
}

pub(super) fn paint_decorated(
    picture: &mut Pixmap,
    site: &Site,
    plot: &Plot,
    runs: &[EdgeRun],
    theme: &Theme,
) -> Result {
    let mut floor = tiles(plot, theme)?;
    let mut collage = site.collage();
    let pieces = &site.recipe.floor;
    for (at, mut dice) in site.scatter("patch", PATCH_SPACING) {
        collage.add_any(&pieces.patches, at, site.span * dice.either(PATCH_SIZES));
    }
    let mut decal_size = site.span;
    if site.dwarfs(plot) {
        decal_size *= VAST_DECAL;
        let Rect { min, max } = site.open;
        for ((place, share), name) in EXPANSES.into_iter().zip(pieces.expanses.iter().cycle()) {
            let at = min + (max - min) * Vec2::from(place);
            collage.add(name, at, (max - min).min_element() * share);
        }
    }
    for (at, _) in site.scatter("decal", DECAL_SPACING) {
        collage.add_any(&pieces.decals, at, decal_size);
    }
    add_shade(&mut collage, site, runs);
    collage.paste_onto_part(&mut floor, in_pixels(plot.bounds).min);
    lay(picture, &floor, plot);
    Ok(())
}

fn add_shade<'a>(collage: &mut Collage<'a>, site: &Site<'a>, runs: &[EdgeRun]) {
    let pieces = &site.recipe.floor;
    // The shade of many short runs would pile up.
    let casts_shade = |run: &&EdgeRun| !run.is_open && run.length() > site.span;
    for run in runs.iter().filter(casts_shade) {
        for at in run.points(SHADE_SPACING * site.span) {
            collage.add_any_turned(&pieces.shade, at, site.span, Turn::Towards(run.side));
        }
    }
    let Rect { min, max } = site.open;
    for (at, way, share) in [
        (min, Direction::Up, TOP_CORNER_SHADE),
        (min.with_x(max.x), Direction::Right, TOP_CORNER_SHADE),
        (max, Direction::Down, BOTTOM_CORNER_SHADE),
        (max.with_x(min.x), Direction::Left, BOTTOM_CORNER_SHADE),
    ] {
        let size = site.open.size().min_element() * share;
        collage.add_turned(&pieces.corner_shade, at, size, Turn::Towards(way));
    }
}

/// The chequers, in a picture of the plot's bounds.
fn tiles(plot: &Plot, theme: &Theme) -> Result<Pixmap> {
    let [even, odd] = theme.board.tiles;
    let largeness = f32::inverse_lerp(SMALL_CELL, LARGE_CELL, plot.cell).clamp(0.0, 1.0);
    let odd = ThemeColour(
        even.0
            .mix(&odd.0, FAINTEST_CHEQUERS.lerp(BOLDEST_CHEQUERS, largeness)),
    );
    let bounds = in_pixels(plot.bounds);
    let mut floor = filled(bounds.size().as_uvec2(), odd)?;
    if plot.cell < LEAST_DETAIL {
        return Ok(floor);
    }
    for y in 0..plot.plan.size.height {
        let mut row = PathBuilder::new();
        for x in (y % 2..plot.plan.size.width).step_by(2) {
            let middle = plot.square(Cell::new(x, y)).center() - bounds.min.as_vec2();
            let tile = Rect::from_center_size(middle, Vec2::splat(plot.cell * TILE_SIDE));
            push_rounded(&mut row, tile, [plot.cell * TILE_RADIUS; 4]);
        }
        fill_path(&mut floor, &row, even, 0.0);
    }
    Ok(floor)
}

/// Copies the `floor` into the picture, on the cells that have one.
fn lay(picture: &mut Pixmap, floor: &Pixmap, plot: &Plot) {
    let bounds = in_pixels(plot.bounds);
    let whole = IRect::new(0, 0, picture.width() as i32, picture.height() as i32);
    for stretch in plot.stretches(1) {
        let area = in_pixels(stretch.inflate(UNDERLAP * plot.cell));
        let area = area.intersect(bounds).intersect(whole);
        if area.is_empty() {
            continue;
        }
        let length = area.width() as usize;
        for y in area.min.y..area.max.y {
            let from = (y - bounds.min.y) * bounds.width() + area.min.x - bounds.min.x;
            let to = y * whole.width() + area.min.x;
            picture.pixels_mut()[to as usize..][..length]
                .copy_from_slice(&floor.pixels()[from as usize..][..length]);
        }
    }
}

fn in_pixels(area: Rect) -> IRect {
    IRect::from_corners(area.min.round().as_ivec2(), area.max.round().as_ivec2())
}
