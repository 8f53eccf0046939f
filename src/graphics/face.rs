//! The snake's head: a snout, a tongue, a mouth, and eyes that answer a key at once.
//!
//! The numbers in here are the drawing itself, measured in cells.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    body::BORDER,
    canvas::Canvas,
    expression::{ENDING_SECONDS, Expression, Mood},
};
use crate::{
    game::Edges,
    theme::{Theme, ThemeColour},
};

const FLICK_EVERY_SECONDS: f32 = 2.4;
const FLICK_SECONDS: f32 = 0.55;
const BLINK_EVERY_SECONDS: f32 = 3.7;
const BLINK_SECONDS: f32 = 0.13;
const TONGUE: LinearRgba = LinearRgba::rgb(0.87, 0.08, 0.05);
const MOUTH: LinearRgba = LinearRgba::rgb(0.1, 0.007, 0.015);
const SHADOW: LinearRgba = LinearRgba::new(0.0, 0.0, 0.0, 0.3);
const SHADOW_OFFSET: Vec2 = Vec2::new(0.03, 0.11);
const SWEAT: LinearRgba = LinearRgba::rgb(0.3, 0.7, 1.0);

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) position: Vec2,
    pub(super) facing: Vec2,
    pub(super) gaze: Vec2,
    /// How wide the mouth is open, from 0 to 1.
    pub(super) mouth_open: f32,
    pub(super) expression: Expression,
    pub(super) skin: LinearRgba,
    pub(super) outline: Option<LinearRgba>,
    /// The clock of the tongue and the blinking. It is `None` in a picture that stands still.
    pub(super) seconds: Option<f32>,
}

impl Face {
    /// Where the middle of a hat goes.
    pub(super) fn hat_place(self) -> Vec2 {
        self.at(-0.64, 0.0) - Vec2::Y * 0.25
    }

    /// Paints what goes under the body, so that no line parts the head from the neck.
    pub(super) fn paint_outline(self, canvas: &mut Canvas) {
        if !canvas.shows_detail() {
            return;
        }
        self.paint_tongue(canvas);
        if let Some(outline) = self.outline {
            let shadow = self.at(0.05, 0.0) + SHADOW_OFFSET;
            canvas.oval(shadow, self.facing * 0.57, 0.5, SHADOW);
            self.paint_skull(canvas, BORDER, outline);
        }
    }

    pub(super) fn paint(mut self, canvas: &mut Canvas, theme: &Theme) {
        self.paint_skull(canvas, 0.0, self.skin);
        if self.mouth_open > 0.0 {
            self.paint_mouth(canvas);
        } else {
            self.paint_nostrils(canvas);
        }
        // An open mouth pushes the eyes back.
        self.position -= self.facing * 0.2 * self.mouth_open;
        self.paint_eyes(canvas, theme);
    }

    pub(super) fn paint_eyes(self, canvas: &mut Canvas, theme: &Theme) {
        for side in [-1.0, 1.0] {
            self.paint_eye(canvas, self.at(0.02, side * 0.25), theme);
        }
        if self.expression.mood == Mood::Flinching {
            let drop = self.position + Vec2::new(0.55, -0.6 + self.expression.seconds * 0.6);
            canvas.oval(drop, Vec2::Y * 0.17, 0.13, theme.snake.pupil.0);
            canvas.oval(drop, Vec2::Y * 0.13, 0.09, SWEAT);
        }
    }

    fn paint_eye(self, canvas: &mut Canvas, eye: Vec2, theme: &Theme) {
        let mood = self.expression.mood;
        let white = theme.snake.eye.0;
        let pupil = theme.snake.pupil.0;
        let radius = if mood == Mood::Flinching { 0.25 } else { 0.21 };
        if let Some(outline) = self.outline {
            canvas.disc(eye, radius + 0.045, outline);
        }
        // The lid of a shut eye is a bent line.
        let shut = |canvas: &mut Canvas, bend: Vec2| {
            canvas.disc(eye, radius, self.skin);
            for side in [-0.12, 0.12] {
                let end = eye + self.facing.perp() * side - bend * 0.4;
                canvas.line(eye + bend * 0.6, end, 0.06, pupil);
            }
        };
        match mood {
            Mood::Dancing => shut(canvas, self.facing * -0.1),
            Mood::Calm if self.is_blinking() => shut(canvas, self.facing * 0.03),
            Mood::Calm => {
                let middle = eye + self.gaze * 0.08;
                canvas.disc(eye, radius, white);
                canvas.disc(middle, 0.12, pupil);
                canvas.disc(middle - 0.04, 0.04, white);
            }
            Mood::Flinching => {
                canvas.disc(eye, radius, white);
                canvas.disc(eye, 0.06, pupil);
            }
            Mood::Dazed => {
                canvas.disc(eye, radius, white);
                for stroke in [Vec2::new(0.09, 0.09), Vec2::new(0.09, -0.09)] {
                    canvas.line(eye - stroke, eye + stroke, 0.07, pupil);
                }
            }
        }
    }

    fn is_blinking(self) -> bool {
        self.seconds
            .is_some_and(|it| it % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - BLINK_SECONDS)
    }

    fn paint_tongue(self, canvas: &mut Canvas) {
        let Some(seconds) = self.seconds else { return };
        let is_content = matches!(self.expression.mood, Mood::Calm | Mood::Dancing);
        let flick = (PI * (seconds % FLICK_EVERY_SECONDS / FLICK_SECONDS).min(1.0)).sin();
        if !is_content || self.mouth_open != 0.0 || flick <= 0.05 {
            return;
        }
        let fork = 0.55 + 0.3 * flick;
        canvas.line(self.at(0.3, 0.0), self.at(fork, 0.0), 0.08, TONGUE);
        for side in [-0.1, 0.1] {
            let tip = self.at(fork + 0.14 * flick, side * flick);
            canvas.line(self.at(fork, 0.0), tip, 0.07, TONGUE);
        }
    }

    fn paint_mouth(self, canvas: &mut Canvas) {
        let open = self.mouth_open;
        let jaw = (0.16 + 0.18 * open) * open.sqrt();
        canvas.oval(self.at(0.37, 0.0), self.facing * 0.21 * open, jaw, MOUTH);
        for side in [-0.5, 0.5] {
            let fang_root = self.at(0.37 - 0.14 * open, side * jaw);
            let fang_tip = fang_root + self.facing * 0.08 * open;
            canvas.line(fang_root, fang_tip, 0.08 * open, LinearRgba::WHITE);
        }
    }

    fn paint_nostrils(self, canvas: &mut Canvas) {
        let dark = ThemeColour(self.skin).outline().0;
        for side in [-0.1, 0.1] {
            canvas.disc(self.at(0.46, side), 0.035, dark);
        }
    }

    /// The stars circle a dazed head, and slow to a stop. They also show where the crash was.
    pub(super) fn paint_stars(self, canvas: &mut Canvas, theme: &Theme) {
        let progress = self.expression.seconds / ENDING_SECONDS;
        let turned = 2.0 * TAU * EaseFunction::QuadraticOut.sample_clamped(progress);
        // On a huge board the stars are drawn larger than the head, so that they can be found.
        let scale = (canvas.pixel * 22.0).max(1.0);
        for star in [0.25, 0.583, 0.917] {
            let angle = turned + TAU * star;
            let at = self.position
                + (Vec2::from_angle(angle) * Vec2::new(0.66, 0.2) - Vec2::Y * 0.82) * scale;
            canvas.star(at, 0.3 * scale, angle, theme.gold().outline().0);
            canvas.star(at, 0.21 * scale, angle, theme.gold().0);
        }
    }

    /// The skull and the snout, grown by `extra`.
    fn paint_skull(self, canvas: &mut Canvas, extra: f32, colour: LinearRgba) {
        let open = self.mouth_open;
        canvas.oval(
            self.position,
            self.facing * (0.47 + extra),
            0.47 + extra,
            colour,
        );
        let snout = self.facing * (0.34 + 0.04 * open + extra);
        canvas.oval(
            self.at(0.24, 0.0),
            snout,
            0.33 + 0.13 * open + extra,
            colour,
        );
    }

    /// A point of the face, from the middle of the head.
    fn at(self, ahead: f32, aside: f32) -> Vec2 {
        self.position + self.facing * ahead + self.facing.perp() * aside
    }
}

/// A head on a wrapping edge shows on both sides of the board.
pub(super) fn copies_across_edges(face: Face, floor: Rect, edges: Edges) -> Vec<Face> {
    let mut copies = vec![face];
    if edges == Edges::Wrap {
        let across = (floor.center() - face.position).signum() * floor.size();
        for shift in [across * Vec2::X, across * Vec2::Y] {
            copies.push(Face {
                position: face.position + shift,
                ..face
            });
        }
    }
    copies.retain(|copy| floor.inflate(1.0).contains(copy.position));
    copies
}
