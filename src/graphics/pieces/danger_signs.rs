//! One sign lies under every creature, boss and trap that can cost a heart, and under nothing else.
//!
//! It is a red square with pinched sides. Whatever is safe is round, so the shape tells as much as the colour.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use bevy::prelude::*;

use crate::{
    game::{Gait, Species},
    graphics::tools::canvas::Canvas,
    theme::Theme,
};

/// The middle of each side is this share of the way out to a corner.
const PINCH: f32 = 0.62;
// These are in cells.
const OVERHANG: f32 = 0.02;
const EDGE_WIDTH: f32 = 0.04;
/// The bright band is this share of the side.
const BAND_SHARE: f32 = 0.17;
const EDGE_PALLOR: f32 = 0.4;
/// How much darker the middle is, so that a red creature stands out from it.
const CORE_SHADE: f32 = 0.8;

/// A snip costs only length, and a burrower's attack is over by the time that it is seen.
pub(in crate::graphics) fn can_cost_a_heart(species: &Species) -> bool {
    let charges = matches!(species.gait, Gait::Charge { .. });
    !species.guards.is_empty() || charges || (species.pounces() && species.keeps_to_floor())
}

/// The sign for a thing that is `side` cells wide.
pub(in crate::graphics) fn danger_sign(
    canvas: &mut Canvas,
    middle: Vec2,
    side: f32,
    theme: &Theme,
) {
    let red = theme.threat();
    let floor = theme.board.tiles[0];
    // To some eyes red is as dark as a dark floor, so there the edge is light.
    let edge = if theme.has_dark_floor() {
        red.mix(theme.pale(), EDGE_PALLOR)
    } else {
        red.outline()
    };
    // Solid ink would hide a creature of the same ink.
    let [edge, band, core] = if theme.pictures.monochrome {
        [red, floor, floor]
    } else {
        [edge, red, red.mix(red.outline(), CORE_SHADE)]
    };
    for (inset, colour) in [
        (0.0, edge),
        (EDGE_WIDTH, band),
        (EDGE_WIDTH + BAND_SHARE * side, core),
    ] {
        let reach = (side / 2.0 + OVERHANG - inset).max(0.0) * SQRT_2;
        canvas.spiky::<8>(middle, reach, PINCH, FRAC_PI_4, colour.0);
    }
}
