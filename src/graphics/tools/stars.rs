//! The pointed shapes that a [`Canvas`] can draw.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::Canvas;

impl Canvas {
    /// A star with five points, turned by `angle`.
    pub(in crate::graphics) fn star(
        &mut self,
        centre: Vec2,
        radius: f32,
        angle: f32,
        colour: LinearRgba,
    ) {
        self.spiky::<10>(centre, radius, 0.5, angle, colour);
    }

    /// A star whose every second corner is only the share `inner` of the way out.
    pub(in crate::graphics) fn spiky<const CORNERS: usize>(
        &mut self,
        centre: Vec2,
        radius: f32,
        inner: f32,
        angle: f32,
        colour: LinearRgba,
    ) {
        let corner = |index: usize| {
            let way = Vec2::from_angle(angle + index as f32 * TAU / CORNERS as f32).perp();
            let is_tip = index.is_multiple_of(2);
            centre - way * radius * if is_tip { 1.0 } else { inner }
        };
        self.polygon(&std::array::from_fn::<_, CORNERS, _>(corner), colour);
    }
}
