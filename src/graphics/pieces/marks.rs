//! The shapes that marks on the floor are made of.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    game::Cell,
    graphics::{
        centre,
        tools::{canvas::Canvas, ribbons::RibbonPoint},
    },
    theme::Theme,
};

/// A timer's ring is made of this many straight pieces.
const RING_PIECES: u8 = 32;
const DUST_SHADE: f32 = 0.4;

/// Half the width of each stroke, in cells, and its colour.
pub(in crate::graphics) type Strokes = [(f32, LinearRgba); 3];

/// The strokes of a mark that helps the player, from the widest: a dark edge, mint, and a white core.
pub(in crate::graphics) fn helpful_strokes(theme: &Theme) -> Strokes {
    let mint = theme.coil();
    [
        (0.11, mint.outline().0),
        (0.078, mint.0),
        (0.032, theme.pale().0),
    ]
}

/// What an enemy kicks up is not white, since white is for the player's own effects.
pub(in crate::graphics) fn dust_colour(theme: &Theme) -> LinearRgba {
    let shade = if theme.pictures.monochrome {
        0.0
    } else {
        DUST_SHADE
    };
    theme.pale().shaded(shade).0
}

pub(in crate::graphics) fn square(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(side))
}

/// Three slanting strokes.
pub(in crate::graphics) fn hatch(canvas: &mut Canvas, cell: Cell, colour: LinearRgba) {
    for (offset, half) in [(-0.25, 0.2), (0.0, 0.45), (0.25, 0.2)] {
        let middle = centre(cell) + offset;
        let stroke = Vec2::new(half, -half);
        canvas.line(middle - stroke, middle + stroke, 0.08, colour);
    }
}

/// The ring unwinds as the share of time that is `left` runs out.
pub(in crate::graphics) fn timer_ring(
    canvas: &mut Canvas,
    middle: Vec2,
    radius: f32,
    left: f32,
    strokes: &[(f32, LinearRgba)],
) {
    let way_at = |share: f32| Vec2::from_angle(TAU * left * share).rotate(Vec2::NEG_Y);
    for &(half_width, colour) in strokes {
        canvas.ribbon((0..=RING_PIECES).map(|piece| {
            let across = way_at(f32::from(piece) / f32::from(RING_PIECES));
            RibbonPoint {
                centre: middle + across * radius,
                across,
                half_width,
                colour,
            }
        }));
        for end in [0.0, 1.0] {
            canvas.disc(middle + way_at(end) * radius, half_width, colour);
        }
    }
}
