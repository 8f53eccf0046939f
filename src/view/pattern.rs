//! The markings that tell snakes apart without colour.

use bevy::prelude::*;

use crate::game::Seat;

/// The convex shapes that repeat along a snake. x runs towards the head and y across,
/// both in half-widths of the body.
pub(crate) fn markings(seat: Seat) -> Vec<Vec<Vec2>> {
    let shape = |corners: &[[f32; 2]]| corners.iter().copied().map(Vec2::from).collect();
    let dot = |centre: Vec2, radius: f32| {
        (0..10_u8)
            .map(|corner| {
                centre + Vec2::from_angle(f32::from(corner) * std::f32::consts::TAU / 10.0) * radius
            })
            .collect()
    };
    match seat.0 {
        0 => vec![dot(Vec2::ZERO, 0.34)],
        1 => vec![shape(&[
            [-0.24, -0.86],
            [0.24, -0.86],
            [0.24, 0.86],
            [-0.24, 0.86],
        ])],
        2 => [-0.72, 0.72]
            .map(|side| shape(&[[0.6, 0.0], [0.1, 0.0], [-0.6, side], [-0.1, side]]))
            .into(),
        3 => vec![shape(&[
            [-0.85, -0.18],
            [0.85, -0.18],
            [0.85, 0.18],
            [-0.85, 0.18],
        ])],
        4 => vec![shape(&[
            [0.85, 0.0],
            [0.0, 0.62],
            [-0.85, 0.0],
            [0.0, -0.62],
        ])],
        _ => [-0.45, 0.45]
            .map(|side| dot(Vec2::new(0.0, side), 0.24))
            .into(),
    }
}
