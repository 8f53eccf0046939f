//! The snake's head: cheeks, nostrils, a mouth and a tongue. Its eyes are in `eyes.rs`.
//!
//! The numbers in here are the drawing itself. As in the pictures of the hats, the head is 48 units
//! wide, x runs across it and y towards the nose.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::expression::{ENDING_SECONDS, Expression, Mood};
use crate::{
    graphics::tools::canvas::Canvas,
    theme::{Theme, ThemeColour},
};

/// The side of a unit in cells, for a smooth snake and for one of blocks or beads.
pub(super) const SMOOTH_UNIT: f32 = 1.0 / 42.0;
pub(super) const BLOCK_UNIT: f32 = 1.0 / 44.0;
/// A face's position is between its eyes.
pub(super) const EYE_ROW: f32 = 5.0;
const HALF_WIDTH: f32 = 24.0;
const OUTLINE: f32 = 2.7;
const SKULL_ROW: f32 = 3.0;
const HALF_LENGTH: f32 = 26.0;
const MOUTH_ROW: f32 = 21.5;
/// However large the head, its nose is this many cells from the middle of its cell, so the next cell stays in sight.
const NOSE_REACH: f32 = 0.54;

const FLICK_EVERY_SECONDS: f32 = 2.4;
const FLICK_SECONDS: f32 = 0.55;
const TONGUE: LinearRgba = LinearRgba::rgb(1.0, 0.11, 0.15);
const MOUTH: LinearRgba = LinearRgba::rgb(0.1, 0.007, 0.035);
const BLUSH: LinearRgba = LinearRgba::new(1.0, 0.27, 0.5, 0.8);
const SHADOW: LinearRgba = LinearRgba::new(0.0, 0.0, 0.0, 0.3);
const SHADOW_OFFSET: Vec2 = Vec2::new(0.07, 0.12);
// `shapes.wgsl` lights the body with the same `SHADE` and `RIM_LIGHT`.
const SHADE: Vec4 = Vec4::new(0.6, 0.55, 0.68, 1.0);
const RIM_LIGHT: f32 = 0.24;

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) position: Vec2,
    pub(super) facing: Vec2,
    pub(super) gaze: Vec2,
    /// The side of a unit of the drawing, in cells.
    pub(super) unit: f32,
    /// The share by which it is flattened from nose to neck.
    pub(super) squash: f32,
    /// How wide the mouth is open, from 0 to 1.
    pub(super) mouth_open: f32,
    pub(super) expression: Expression,
    pub(super) skin: LinearRgba,
    pub(super) outline: Option<LinearRgba>,
    /// The clock of the tongue and the blinking. It is `None` in a picture that stands still.
    pub(super) seconds: Option<f32>,
}

impl Face {
    /// Half the head's width, in cells.
    pub(super) fn radius(self) -> f32 {
        HALF_WIDTH * self.unit
    }

    /// Moves it back from the middle of its cell, until its nose barely leaves that.
    pub(super) fn set_back(&mut self) {
        let nose = (SKULL_ROW + HALF_LENGTH + OUTLINE - EYE_ROW) * self.unit;
        self.position -= self.facing * (nose - NOSE_REACH).max(0.0);
    }

    pub(super) fn paint(self, canvas: &mut Canvas, theme: &Theme) {
        let dark = ThemeColour(self.skin).outline().0;
        match self.outline {
            Some(outline) => self.paint_lit_skull(canvas, outline),
            None => self.paint_skull(canvas, Vec2::ZERO, 0.0, self.skin),
        }
        if canvas.shows_detail() && self.outline.is_some() {
            for side in [-1.0, 1.0] {
                self.oval(canvas, [side * 15.5, 17.5], [3.8, 2.6], BLUSH);
            }
            self.paint_snout(canvas, dark);
        }
        self.paint_eyes(canvas, theme);
    }

    /// It has an outline, a light rim at the top left and one shade, whichever way it faces.
    fn paint_lit_skull(self, canvas: &mut Canvas, outline: LinearRgba) {
        let from_light = Vec2::new(0.6, 0.8) * self.unit;
        let rim = self.skin.mix(&LinearRgba::WHITE, RIM_LIGHT);
        let shade = LinearRgba::from_vec4(self.skin.to_vec4() * SHADE);
        self.paint_skull(canvas, SHADOW_OFFSET, OUTLINE, SHADOW);
        self.paint_tongue(canvas, outline);
        self.paint_skull(canvas, Vec2::ZERO, OUTLINE, outline);
        self.paint_skull(canvas, Vec2::ZERO, 0.0, rim);
        self.paint_skull(canvas, from_light * 1.2, -1.0, shade);
        self.paint_skull(canvas, -from_light * 0.7, -2.6, self.skin);
    }

    /// The skull, moved by `shift` cells and grown by `extra` units.
    fn paint_skull(mut self, canvas: &mut Canvas, shift: Vec2, extra: f32, colour: LinearRgba) {
        self.position += shift;
        let half_size = [HALF_WIDTH + extra, HALF_LENGTH + extra];
        self.oval(canvas, [0.0, SKULL_ROW], half_size, colour);
    }

    fn paint_snout(self, canvas: &mut Canvas, dark: LinearRgba) {
        if self.mouth_open > 0.1 {
            self.paint_jaws(canvas, dark);
            return;
        }
        for side in [-1.0, 1.0] {
            self.oval(canvas, [side * 3.6, 17.6], [1.3, 1.3], dark);
        }
        match self.expression.mood {
            Mood::Calm => self.arc(canvas, [0.0, 25.0], [9.5, -3.2], 1.8, dark),
            Mood::Alarmed | Mood::Flinching => self.oval(canvas, [0.0, 24.5], [4.5, 3.4], MOUTH),
            Mood::Joyful | Mood::Dancing => {
                self.oval(canvas, [0.0, 24.0], [8.0, 4.2], MOUTH);
                self.oval(canvas, [0.0, 25.8], [4.6, 2.1], TONGUE);
                self.arc(canvas, [0.0, 21.8], [9.5, -1.2], 2.0, dark);
            }
            Mood::Dazed => self.arc(canvas, [0.0, 22.5], [7.0, 2.2], 1.8, dark),
        }
    }

    fn paint_jaws(self, canvas: &mut Canvas, dark: LinearRgba) {
        let open = self.mouth_open;
        let width = 8.0 + 5.0 * open;
        let length = 7.0 * open;
        self.oval(canvas, [0.0, MOUTH_ROW], [width + 1.4, length + 1.4], dark);
        self.oval(canvas, [0.0, MOUTH_ROW], [width, length], MOUTH);
        let tongue = [0.0, MOUTH_ROW + length * 0.5];
        self.oval(canvas, tongue, [width * 0.5, length * 0.45], TONGUE);
        for side in [-0.55, 0.55] {
            let root = |x: f32| self.at([side * width + x, MOUTH_ROW - length * 0.8]);
            let tip = self.at([side * width, MOUTH_ROW + length * 0.15]);
            canvas.polygon(&[root(-2.4), root(2.4), tip], LinearRgba::WHITE);
        }
    }

    fn paint_tongue(self, canvas: &mut Canvas, outline: LinearRgba) {
        let Some(seconds) = self.seconds else { return };
        let flick = (PI * (seconds % FLICK_EVERY_SECONDS / FLICK_SECONDS).min(1.0)).sin();
        if self.expression.mood != Mood::Calm || self.mouth_open != 0.0 || flick <= 0.05 {
            return;
        }
        let fork = [0.0, 27.0 + 8.0 * flick];
        for (width, colour) in [(5.0, outline), (2.6, TONGUE)] {
            self.line(canvas, [0.0, 24.0], fork, width, colour);
            for side in [-4.0, 4.0] {
                let tip = [side * flick, fork[1] + 5.0 * flick];
                self.line(canvas, fork, tip, width, colour);
            }
        }
    }

    /// The stars circle where a hat would be, and slow to a stop.
    pub(super) fn paint_stars(self, canvas: &mut Canvas, theme: &Theme) {
        let progress = self.expression.seconds / ENDING_SECONDS;
        let turned = 2.0 * TAU * EaseFunction::QuadraticOut.sample_clamped(progress);
        // On a huge board the stars are drawn larger than the head, so that they can be found.
        let scale = (canvas.pixel * 22.0).max(1.0);
        for star in [0.25, 0.583, 0.917] {
            let angle = turned + TAU * star;
            let at = self.at([
                26.0 * angle.cos() * scale,
                (7.0 * angle.sin() - 35.0) * scale,
            ]);
            canvas.star(at, 0.21 * scale, angle, theme.shine());
        }
    }

    /// Where a point of the drawing is on the board.
    pub(super) fn at(self, [x, y]: [f32; 2]) -> Vec2 {
        let scale = self.scale();
        self.position + self.facing * (y - EYE_ROW) * scale.y - self.facing.perp() * x * scale.x
    }

    pub(super) fn oval(self, canvas: &mut Canvas, at: [f32; 2], half: [f32; 2], fill: LinearRgba) {
        let half = Vec2::from(half) * self.scale();
        canvas.oval(self.at(at), self.facing * half.y, half.x, fill);
    }

    pub(super) fn line(
        self,
        canvas: &mut Canvas,
        from: [f32; 2],
        to: [f32; 2],
        width: f32,
        colour: LinearRgba,
    ) {
        canvas.line(self.at(from), self.at(to), width * self.unit, colour);
    }

    /// A curve through `middle`, whose ends are `reach` from it to either side.
    pub(super) fn arc(
        self,
        canvas: &mut Canvas,
        middle: [f32; 2],
        reach: [f32; 2],
        width: f32,
        colour: LinearRgba,
    ) {
        let points = [-1.0, -0.6, -0.2, 0.2, 0.6, 1.0]
            .map(|it: f32| [middle[0] + reach[0] * it, middle[1] + reach[1] * it * it]);
        for pair in points.windows(2) {
            self.line(canvas, pair[0], pair[1], width, colour);
        }
    }

    /// The size of a unit across the head and along it.
    pub(super) fn scale(self) -> Vec2 {
        Vec2::new(1.0 + 0.6 * self.squash, 1.0 - self.squash) * self.unit
    }
}
