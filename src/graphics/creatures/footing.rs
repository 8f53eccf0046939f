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
const RADIUS: f32 = 0.42;
const FLIER_RING_WIDTH: f32 = 0.06;
const HALO_OPACITY: f32 = 0.5;
/// How far the floor inside a ring goes from mint towards its outline's colour.
const RING_FLOOR_SHADE: f32 = 0.4;

pub(super) fn paint_footing(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    if figure.is_threat {
        danger_sign(canvas, figure.place, 1.0, theme);
    } else if figure.is_disarmed() {
        mint_ring(canvas, figure, theme);
    } else if !matches!(figure.creature.doing, Doing::Tunnelling(_)) {
        halo_and_shadow(canvas, figure, theme);
    }
}

/// It runs out with a daze, and stays whole for a crack.
fn mint_ring(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    if !theme.pictures.monochrome {
        let floor = theme.coil().mix(theme.coil().outline(), RING_FLOOR_SHADE);
        canvas.disc(figure.place, RADIUS + 0.05, floor.0);
    }
    let left = if figure.daze > 0.0 { figure.daze } else { 1.0 };
    timer_ring(canvas, figure.place, RADIUS, left, theme);
}

fn halo_and_shadow(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    let size = figure.scale.x.min(1.0);
    if theme.has_dark_floor() && !theme.pictures.monochrome {
        // Its dark outline needs a lighter ground, and a halo like a food's says that it is safe.
        let colour = theme.pale().with_alpha(HALO_OPACITY * figure.opacity);
        canvas.disc(figure.place, RADIUS * size, colour);
    }
    if figure.creature.doing == Doing::Flying {
        let colour = theme.on_floor().with_alpha(0.7 * figure.opacity);
        canvas.ring(figure.place, RADIUS, FLIER_RING_WIDTH, colour);
    }
    let shade = LinearRgba::BLACK.with_alpha(0.35 * figure.opacity);
    let feet = figure.place + Vec2::Y * 0.3;
    let spread = size * (1.0 - 0.4 * figure.height);
    canvas.oval(feet, Vec2::X * 0.34 * spread, 0.12 * spread, shade);
}
