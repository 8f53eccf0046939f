//! The snake's head: eyes that answer a key at once, a mouth and a tongue.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::theme::Theme;

const FLICK_EVERY_SECONDS: f32 = 2.4;
const FLICK_SECONDS: f32 = 0.5;
/// How far the head leans into a turn that is queued, as a share of the way there.
const LEAN: f32 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) position: Vec2,
    pub(super) facing: Vec2,
    /// The way of the next step.
    pub(super) gaze: Vec2,
    /// How wide the mouth is open, from 0 to 1.
    pub(super) mouth_open: f32,
    pub(super) has_crashed: bool,
    pub(super) skin: LinearRgba,
}

impl Face {
    pub(super) fn paint(mut self, canvas: &mut Canvas, theme: &Theme, seconds: f32) {
        self.facing = self.facing.lerp(self.gaze, LEAN).normalize_or(self.facing);
        let flick = (PI * (seconds % FLICK_EVERY_SECONDS / FLICK_SECONDS).min(1.0)).sin();
        if flick > 0.05 && self.mouth_open == 0.0 && !self.has_crashed && canvas.shows_detail() {
            let fork = 0.42 + 0.3 * flick;
            let colour = theme.food.colour.0;
            canvas.line(self.at(0.3, 0.0), self.at(fork, 0.0), 0.07, colour);
            for side in [-0.1, 0.1] {
                canvas.line(
                    self.at(fork, 0.0),
                    self.at(fork + 0.13 * flick, side * flick),
                    0.06,
                    colour,
                );
            }
        }
        let skin = self.skin;
        canvas.oval(self.position, self.facing * 0.52, 0.47, skin);
        if self.mouth_open > 0.0 {
            let jaw = 0.2 + 0.2 * self.mouth_open;
            canvas.oval(
                self.at(0.27, 0.0),
                self.facing * (0.12 + 0.24 * self.mouth_open),
                jaw + 0.09,
                skin,
            );
            canvas.oval(
                self.at(0.33, 0.0),
                self.facing * 0.21 * self.mouth_open,
                jaw * self.mouth_open.sqrt(),
                theme.snake.pupil.0,
            );
        }
        self.position -= self.facing * 0.22 * self.mouth_open;
        self.paint_eyes(canvas, theme);
    }

    pub(super) fn paint_eyes(self, canvas: &mut Canvas, theme: &Theme) {
        let pupil = theme.snake.pupil.0;
        for side in [-0.23, 0.23] {
            let eye = self.at(0.08, side);
            canvas.disc(eye, 0.2, theme.snake.eye.0);
            if self.has_crashed {
                for stroke in [Vec2::new(0.09, 0.09), Vec2::new(0.09, -0.09)] {
                    canvas.line(eye - stroke, eye + stroke, 0.07, pupil);
                }
            } else {
                canvas.disc(eye + self.gaze * 0.08, 0.115, pupil);
            }
        }
    }

    fn at(self, ahead: f32, aside: f32) -> Vec2 {
        self.position + self.facing * ahead + self.facing.perp() * aside
    }
}
