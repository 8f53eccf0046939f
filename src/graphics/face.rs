//! The snake's head: a snout, a tongue, a mouth, and eyes that answer a key at once.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    body::BORDER,
    canvas::Canvas,
    expression::{ENDING_SECONDS, Expression, Mood},
};
use crate::theme::{Theme, ThemeColour};

const FLICK_EVERY_SECONDS: f32 = 2.4;
const FLICK_SECONDS: f32 = 0.55;
const BLINK_EVERY_SECONDS: f32 = 3.7;
const BLINK_SECONDS: f32 = 0.13;
const TONGUE: LinearRgba = LinearRgba::rgb(0.87, 0.08, 0.05);
const MOUTH: LinearRgba = LinearRgba::rgb(0.1, 0.007, 0.015);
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
    /// This goes under the body, so that no line parts the head from the neck.
    pub(super) fn paint_outline(self, canvas: &mut Canvas) {
        let flick = match (self.expression.mood, self.seconds) {
            (Mood::Calm | Mood::Dancing, Some(seconds)) if self.mouth_open == 0.0 => {
                (PI * (seconds % FLICK_EVERY_SECONDS / FLICK_SECONDS).min(1.0)).sin()
            }
            _ => 0.0,
        };
        if flick > 0.05 && canvas.shows_detail() {
            let fork = 0.55 + 0.3 * flick;
            canvas.line(self.at(0.3, 0.0), self.at(fork, 0.0), 0.08, TONGUE);
            for side in [-0.1, 0.1] {
                let tip = self.at(fork + 0.14 * flick, side * flick);
                canvas.line(self.at(fork, 0.0), tip, 0.07, TONGUE);
            }
        }
        if let Some(outline) = self.outline.filter(|_| canvas.shows_detail()) {
            let shadow = Self {
                position: self.position + Vec2::new(0.03, 0.11),
                ..self
            };
            canvas.oval(
                shadow.at(0.05, 0.0),
                self.facing * 0.57,
                0.5,
                LinearRgba::BLACK.with_alpha(0.3),
            );
            self.paint_skull(canvas, BORDER, outline);
        }
    }

    pub(super) fn paint(mut self, canvas: &mut Canvas, theme: &Theme) {
        self.paint_skull(canvas, 0.0, self.skin);
        let (open, dark) = (self.mouth_open, ThemeColour(self.skin).outline().0);
        if open > 0.0 {
            let jaw = (0.16 + 0.18 * open) * open.sqrt();
            canvas.oval(self.at(0.37, 0.0), self.facing * 0.21 * open, jaw, MOUTH);
            for side in [-0.5, 0.5] {
                let root = self.at(0.37 - 0.14 * open, side * jaw);
                canvas.line(
                    root,
                    root + self.facing * 0.08 * open,
                    0.08 * open,
                    LinearRgba::WHITE,
                );
            }
        } else {
            for side in [-0.1, 0.1] {
                canvas.disc(self.at(0.46, side), 0.035, dark);
            }
        }
        self.position -= self.facing * 0.2 * open;
        self.paint_eyes(canvas, theme);
    }

    pub(super) fn paint_eyes(self, canvas: &mut Canvas, theme: &Theme) {
        let (pupil, mood) = (theme.snake.pupil.0, self.expression.mood);
        let is_blinking = self
            .seconds
            .is_some_and(|it| it % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - BLINK_SECONDS);
        for side in [-1.0, 1.0] {
            let (eye, out) = (self.at(0.02, side * 0.25), self.facing.perp() * side);
            let is_shut = mood == Mood::Dancing || (mood == Mood::Calm && is_blinking);
            let radius = if mood == Mood::Flinching { 0.25 } else { 0.21 };
            if let Some(outline) = self.outline {
                canvas.disc(eye, radius + 0.045, outline);
            }
            canvas.disc(
                eye,
                radius,
                if is_shut {
                    self.skin
                } else {
                    theme.snake.eye.0
                },
            );
            match mood {
                Mood::Dazed => {
                    for stroke in [Vec2::new(0.09, 0.09), Vec2::new(0.09, -0.09)] {
                        canvas.line(eye - stroke, eye + stroke, 0.07, pupil);
                    }
                }
                Mood::Flinching => canvas.disc(eye, 0.06, pupil),
                _ if is_shut => {
                    let bend = self.facing * if mood == Mood::Dancing { -0.1 } else { 0.03 };
                    for end in [out * 0.12, out * -0.12] {
                        canvas.line(eye + bend * 0.6, eye + end - bend * 0.4, 0.06, pupil);
                    }
                }
                _ => {
                    let middle = eye + self.gaze * 0.08;
                    canvas.disc(middle, 0.12, pupil);
                    canvas.disc(middle - 0.04, 0.04, theme.snake.eye.0);
                }
            }
        }
        if mood == Mood::Flinching {
            let drop = self.position + Vec2::new(0.55, -0.6 + self.expression.seconds * 0.6);
            canvas.oval(drop, Vec2::Y * 0.17, 0.13, pupil);
            canvas.oval(drop, Vec2::Y * 0.13, 0.09, SWEAT);
        }
    }

    /// The stars circle a dazed head, and slow to a stop. They also show where the crash was.
    pub(super) fn paint_stars(self, canvas: &mut Canvas, theme: &Theme) {
        let turned = 2.0
            * TAU
            * EaseFunction::QuadraticOut.sample_clamped(self.expression.seconds / ENDING_SECONDS);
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

    fn at(self, ahead: f32, aside: f32) -> Vec2 {
        self.position + self.facing * ahead + self.facing.perp() * aside
    }
}
