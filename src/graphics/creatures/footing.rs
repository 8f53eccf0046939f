//! What a creature stands on: the red sign if it can cost a heart, and otherwise something round.

use bevy::prelude::*;

use super::figures::Figure;
use crate::{
    game::Doing,
    graphics::{
        pieces::{danger_signs::danger_sign, marks::timer_ring},
        tools::canvas::Canvas,
    },
    theme::Theme,
};

/// A round mark keeps to its cell.
const RADIUS: f32 = 0.44;
const FLIER_RING_WIDTH: f32 = 0.06;
const HALO_OPACITY: f32 = 0.3;

pub(super) fn paint_footing(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    if !figure.guarded.is_empty() {
        danger_sign(canvas, figure.place, 1.0, theme);
        return;
    }
    if matches!(figure.creature.doing, Doing::Tunnelling(_)) {
        return;
    }
    let size = figure.scale.x.min(1.0);
    if figure.creature.doing == Doing::Flying {
        let colour = theme.on_floor().with_alpha(0.7 * figure.opacity);
        canvas.ring(figure.place, RADIUS, FLIER_RING_WIDTH, colour);
    } else if theme.has_dark_floor() && !theme.pictures.monochrome {
        // It is a meal, so it has a food's halo.
        let colour = theme.pale().with_alpha(HALO_OPACITY * figure.opacity);
        canvas.disc(figure.place, RADIUS * size, colour);
    }
    let shade = LinearRgba::BLACK.with_alpha(0.35 * figure.opacity);
    let feet = figure.place + Vec2::Y * 0.3;
    let spread = size * (1.0 - 0.4 * figure.height);
    canvas.oval(feet, Vec2::X * 0.34 * spread, 0.12 * spread, shade);
    if figure.daze > 0.0 {
        timer_ring(canvas, figure.place, RADIUS, figure.daze, theme);
    }
}
