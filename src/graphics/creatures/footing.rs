//! What a creature stands on: the red sign if it can cost a heart, and otherwise a round halo, as food has.

use bevy::prelude::*;

use super::figures::Figure;
use crate::{
    game::Doing,
    graphics::{
        creature_art::Pose,
        pieces::{danger_signs::danger_sign, decals::Decal, marks::timer_ring, pictures::Picture},
        tools::{canvas::Canvas, layers::Layer},
    },
    theme::Theme,
};

// These are in cells.
const RING_RADIUS: f32 = 0.48;
const HALO_SIDE: f32 = 1.25;
/// A disarmed creature's halo shows outside its ring.
const RINGED_HALO_SIDE: f32 = 1.55;
const HALO_DEPTH: f32 = Layer::Shadows.depth() - 0.5;

pub(super) fn paint_footing(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    if figure.is_threat {
        danger_sign(canvas, figure.place, 1.0, theme);
    } else if figure.is_disarmed() {
        pink_ring(canvas, figure, theme);
    } else if !is_tunnelling(figure) {
        shadow(canvas, figure);
    }
}

/// The halo of a creature that is safe to meet. It goes up with a flier, which would otherwise seem to sit on it.
pub(super) fn halo(figure: &Figure, theme: &Theme) -> Option<Decal> {
    // A blow takes the sign from a creature that may be far from safe.
    let is_safe = !figure.is_threat && figure.pose != Pose::Hurt;
    if !is_safe || is_tunnelling(figure) || theme.pictures.monochrome {
        return None;
    }
    let side = if figure.is_disarmed() {
        RINGED_HALO_SIDE
    } else {
        HALO_SIDE
    };
    let place = Transform::from_translation(figure.middle().extend(HALO_DEPTH));
    Some(Decal {
        picture: Picture::Item("halo"),
        place: place.with_scale(Vec3::splat(side * figure.scale.x.min(1.0))),
        opacity: figure.opacity,
    })
}

fn is_tunnelling(figure: &Figure) -> bool {
    matches!(figure.creature.doing, Doing::Tunnelling(_))
}

/// It runs out with a daze, and stays whole for a crack.
fn pink_ring(canvas: &mut Canvas, figure: &Figure, theme: &Theme) {
    let pink = theme.tender();
    let strokes = [(0.075, theme.edge_of(pink).0), (0.052, pink.0)];
    let left = if figure.daze > 0.0 { figure.daze } else { 1.0 };
    timer_ring(canvas, figure.place, RING_RADIUS, left, &strokes);
}

fn shadow(canvas: &mut Canvas, figure: &Figure) {
    let shade = LinearRgba::BLACK.with_alpha(0.35 * figure.opacity);
    let feet = figure.place + Vec2::Y * 0.3;
    let spread = figure.scale.x.min(1.0) * (1.0 - 0.4 * figure.height);
    canvas.oval(feet, Vec2::X * 0.34 * spread, 0.12 * spread, shade);
}
