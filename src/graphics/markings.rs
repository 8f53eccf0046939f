//! The markings that tell snakes apart without colour.

use bevy::prelude::*;

/// x runs towards the head and y across, both in half-widths of the body.
#[derive(Clone, Copy)]
pub(super) enum Marking {
    Dot {
        centre: Vec2,
        radius: f32,
    },
    /// The corners must make a convex shape.
    Patch([Vec2; 4]),
}

/// The shapes that repeat along each of the theme's six snakes.
pub(super) fn markings(snake: usize) -> Vec<Marking> {
    let patch = |corners: [[f32; 2]; 4]| Marking::Patch(corners.map(Vec2::from));
    let bar = |x: f32, y: f32| patch([[-x, -y], [x, -y], [x, y], [-x, y]]);
    let dot = |y, radius| Marking::Dot {
        centre: Vec2::new(0.0, y),
        radius,
    };
    let diamond = patch([[0.85, 0.0], [0.0, 0.62], [-0.85, 0.0], [0.0, -0.62]]);
    let half_chevron = |side| patch([[0.6, 0.0], [0.1, 0.0], [-0.6, side], [-0.1, side]]);
    match snake {
        0 => vec![diamond],
        1 => vec![bar(0.24, 0.8)],
        2 => vec![half_chevron(-0.72), half_chevron(0.72)],
        3 => vec![bar(0.85, 0.18)],
        4 => vec![dot(0.0, 0.36)],
        _ => vec![dot(-0.45, 0.24), dot(0.45, 0.24)],
    }
}
