//! The snake's eyes, which answer a key at once. The numbers are in the units of `face.rs`.

use bevy::prelude::*;

use super::{
    expression::Mood,
    face::{EYE_ROW, Face},
};
use crate::{graphics::tools::canvas::Canvas, theme::Theme};

const FROM_MIDDLE: f32 = 11.0;
const RADIUS: f32 = 9.3;
const STARTLED_RADIUS: f32 = 11.0;
const BLINK_EVERY_SECONDS: f32 = 3.7;
const BLINK_SECONDS: f32 = 0.13;
const SWEAT: LinearRgba = LinearRgba::rgb(0.3, 0.7, 1.0);

impl Face {
    pub(super) fn paint_eyes(self, canvas: &mut Canvas, theme: &Theme) {
        for x in [-FROM_MIDDLE, FROM_MIDDLE] {
            self.paint_eye(canvas, x, theme);
        }
        if self.expression.mood == Mood::Flinching {
            let drop = self.at([30.0, -14.0 - self.expression.seconds * 24.0]);
            canvas.oval(drop, self.facing * 0.17, 0.13, theme.snake.pupil.0);
            canvas.oval(drop, self.facing * 0.13, 0.09, SWEAT);
        }
    }

    fn paint_eye(self, canvas: &mut Canvas, x: f32, theme: &Theme) {
        let pupil = theme.snake.pupil.0;
        let white = theme.snake.eye.0;
        let lid = self.outline.unwrap_or(pupil);
        let middle = [x, EYE_ROW];
        let paint_white = |canvas: &mut Canvas, radius: f32| {
            if let Some(outline) = self.outline {
                self.oval(canvas, middle, self.eye_shape(radius + 1.7), outline);
            }
            self.oval(canvas, middle, self.eye_shape(radius), white);
        };
        match self.expression.mood {
            Mood::Joyful | Mood::Dancing => self.arc(canvas, [x, 2.0], [7.0, 7.5], 3.4, lid),
            Mood::Calm if self.is_blinking() => self.arc(canvas, [x, 9.5], [7.5, -4.0], 3.0, lid),
            Mood::Calm => {
                paint_white(canvas, RADIUS);
                let looking = Face {
                    position: self.position + self.gaze * 3.4 * self.unit,
                    ..self
                };
                looking.oval(canvas, middle, self.eye_shape(5.5), pupil);
                let gleam = |offset: f32| looking.at(middle) + offset * self.unit;
                canvas.disc(gleam(-1.9), 2.0 * self.unit, white);
                if self.outline.is_some() {
                    canvas.disc(gleam(2.2), 0.9 * self.unit, white);
                }
            }
            Mood::Alarmed | Mood::Flinching => {
                paint_white(canvas, STARTLED_RADIUS);
                self.oval(canvas, middle, [2.8, 2.8], pupil);
            }
            Mood::Dazed => {
                paint_white(canvas, RADIUS);
                for slope in [-4.0, 4.0] {
                    let from = [x - 4.0, EYE_ROW - slope];
                    self.line(canvas, from, [x + 4.0, EYE_ROW + slope], 3.0, pupil);
                }
            }
        }
    }

    /// An outlined head has tall eyes, and a flat one has round ones.
    fn eye_shape(self, radius: f32) -> [f32; 2] {
        let tallness = if self.outline.is_some() { 1.1 } else { 1.0 };
        [radius, radius * tallness]
    }

    fn is_blinking(self) -> bool {
        self.seconds
            .is_some_and(|it| it % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - BLINK_SECONDS)
    }
}
