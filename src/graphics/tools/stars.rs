//! The pointed shapes that a [`Canvas`] can draw.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::theme::ThemeColour;

const SMALLEST_STAR: f32 = 0.02;
/// With its outline, a star is this many times as large.
const STAR_OUTLINE: f32 = 1.45;
const BEAMS: u8 = 12;

impl Canvas {
    /// An outlined star with five points, turned by `angle`.
    pub(in crate::graphics) fn star(
        &mut self,
        centre: Vec2,
        radius: f32,
        angle: f32,
        colour: ThemeColour,
    ) {
        if radius > SMALLEST_STAR {
            self.spiky::<10>(
                centre,
                radius * STAR_OUTLINE,
                0.5,
                angle,
                colour.outline().0,
            );
            self.spiky::<10>(centre, radius, 0.5, angle, colour.0);
        }
    }

    /// Beams all round `centre`. `end` says where one that sets off a certain way stops.
    pub(in crate::graphics) fn sunburst(
        &mut self,
        centre: Vec2,
        turned: f32,
        colour: LinearRgba,
        left: f32,
        end: impl Fn(Vec2) -> Vec2,
    ) {
        let spacing = TAU / f32::from(BEAMS);
        for beam in 0..BEAMS {
            let angle = turned + spacing * f32::from(beam);
            let ends = [angle, angle + spacing / 2.0].map(|it| end(Vec2::from_angle(it)));
            self.beam(centre, ends, colour, left);
        }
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
