//! The player's snake on the title. It blinks, follows the focus, and has a fruit on its tail.

use std::time::Duration;

use bevy_egui::egui::{Color32, Pos2, Shape};

use crate::{
    activity::Activity,
    player::progress::Outfit,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

const EYES_OPEN: Duration = Duration::from_millis(4200);
const EYES_SHUT: Duration = Duration::from_millis(130);
/// In a second, the way that the gaze has still to go shrinks by e to this power.
const GAZE_SPEED: f32 = 13.0;
/// A gaze that is this near its aim has arrived.
const NEAR_ENOUGH: f32 = 0.02;

// These are shares of the snake's height.
const FRUIT_SIDE: f32 = 0.14;
const SHADOW_RADII: egui::Vec2 = vec2(0.39, 0.055);
/// Each sparkle's way from the fruit's middle, and its side, as shares of the fruit's side.
const SPARKLES: [(egui::Vec2, f32); 3] = [
    (vec2(0.56, -0.4), 0.3),
    (vec2(-0.52, 0.44), 0.2),
    (vec2(-0.5, -0.42), 0.14),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TitleSnake>();
}

#[derive(Resource, Default)]
pub(super) struct TitleSnake {
    gaze: egui::Vec2,
    is_blinking: bool,
    /// When the eyes last opened or shut, on the real clock.
    since: Duration,
}

/// The window sleeps until the lids next move, so this keeps to the real clock.
pub(super) fn blink(
    mut snake: ResMut<TitleSnake>,
    mut activity: ResMut<Activity>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    if settings.reduced_motion || !activity.is_player_present() {
        snake.is_blinking = false;
        snake.since = time.elapsed();
        return;
    }
    if time.elapsed() - snake.since >= snake.time_between_moves() {
        snake.is_blinking = !snake.is_blinking;
        snake.since = time.elapsed();
    }
    activity.wake_after(snake.time_between_moves());
}

impl TitleSnake {
    fn time_between_moves(&self) -> Duration {
        if self.is_blinking {
            EYES_SHUT
        } else {
            EYES_OPEN
        }
    }

    fn portrait(&self, outfit: Outfit) -> Portrait {
        Portrait {
            faces_left: true,
            gaze: self.gaze,
            is_blinking: self.is_blinking,
            ..Portrait::new(outfit, Mood::Happy)
        }
    }

    /// Eases the gaze towards `target` for so many `seconds`, or with `None` turns it at once.
    /// Returns whether it has moved.
    pub(super) fn look_at(&mut self, target: Pos2, area: egui::Rect, seconds: Option<f32>) -> bool {
        let eyes = self.portrait(default()).places(area).eyes;
        let aim = (target - eyes).normalized();
        let way = aim - self.gaze;
        if way.length() < NEAR_ENOUGH {
            return false;
        }
        self.gaze += way * seconds.map_or(1.0, |seconds| 1.0 - (-GAZE_SPEED * seconds).exp());
        true
    }

    pub(super) fn paint(&self, brush: &Brush, area: egui::Rect) {
        let portrait = self.portrait(brush.theme.outfit);
        let places = portrait.places(area);
        let side = (area.height() * FRUIT_SIDE).round();
        let fruit = places.tail_tip - vec2(0.0, side * 0.3);
        let square = |middle, side| egui::Rect::from_center_size(middle, egui::Vec2::splat(side));
        let has_scenery = !brush.theme.is_plain();
        if has_scenery {
            brush.painter.add(Shape::ellipse_filled(
                places.foot,
                SHADOW_RADII * area.height(),
                Color32::from_black_alpha(80),
            ));
            brush.picture(square(fruit, side * 1.7), "title/halo", 0.0);
        }
        brush.portrait(area, portrait);
        brush.picture(square(fruit, side), &brush.theme.food_picture(), 0.0);
        if has_scenery {
            for (way, share) in SPARKLES {
                let place = square(fruit + way * side, share * side);
                brush.picture(place, "results/sparkle", 0.0);
            }
        }
    }
}
