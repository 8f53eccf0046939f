//! The markings that tell snakes apart without colour. Each is a rigid shape, which turns with the body.

use bevy::prelude::*;

use crate::graphics::tools::canvas::Canvas;

/// x runs towards the head and y across, both in half-widths of the body.
#[derive(Clone, Copy)]
pub(super) enum Marking {
    Dot {
        centre: Vec2,
        radius: f32,
    },
    /// A parallelogram, which reaches this far from its centre to the middles of two sides.
    Patch {
        centre: Vec2,
        reach: [Vec2; 2],
    },
}

impl Marking {
    pub(super) fn diamond(half_length: f32, half_width: f32) -> Self {
        let reach = [half_width, -half_width].map(|y| Vec2::new(half_length, y) / 2.0);
        Self::Patch {
            centre: Vec2::ZERO,
            reach,
        }
    }

    /// The length of `forward` is half the body's width.
    pub(super) fn paint(self, canvas: &mut Canvas, middle: Vec2, forward: Vec2, ink: LinearRgba) {
        match self {
            Self::Dot { centre, radius } => {
                let radius = radius * forward.length();
                canvas.disc(middle + forward.rotate(centre), radius, ink);
            }
            Self::Patch { centre, reach } => {
                let reach = reach.map(|it| forward.rotate(it));
                canvas.parallelogram(middle + forward.rotate(centre), reach, ink);
            }
        }
    }
}

/// The shapes that repeat along each of the theme's six snakes.
pub(super) fn markings(snake: usize) -> Vec<Marking> {
    let bar = |x: f32, y: f32| Marking::Patch {
        centre: Vec2::ZERO,
        reach: [Vec2::X * x, Vec2::Y * y],
    };
    let dot = |y, radius| Marking::Dot {
        centre: Vec2::new(0.0, y),
        radius,
    };
    let half_chevron = |y| Marking::Patch {
        centre: Vec2::new(0.0, y),
        reach: [Vec2::X * 0.25, Vec2::new(-0.35, y)],
    };
    match snake {
        0 => vec![Marking::diamond(0.85, 0.62)],
        1 => vec![bar(0.24, 0.8)],
        2 => vec![half_chevron(-0.36), half_chevron(0.36)],
        3 => vec![bar(0.85, 0.18)],
        4 => vec![dot(0.0, 0.36)],
        _ => vec![dot(-0.45, 0.24), dot(0.45, 0.24)],
    }
}
