//! What is behind the snake in a celebration: the backdrop, the confetti and the pedestal.

use bevy_egui::egui::Rect;

use super::{Celebration, Occasion};
use crate::{
    levels::JourneyWorld,
    moment::Moment,
    ui::{
        prelude::*,
        screens::staging::{backdrop_around, confetti::Confetti, iris::Iris},
        widgets::{Brush, Pose},
    },
};

/// Each is a place from the snake's foot, and a size.
const SPARKLES: [(egui::Vec2, f32); 5] = [
    (vec2(150.0, -480.0), 44.0),
    (vec2(-235.0, -380.0), 32.0),
    (vec2(260.0, -280.0), 28.0),
    (vec2(-255.0, -490.0), 20.0),
    (vec2(215.0, -390.0), 20.0),
];

impl Celebration {
    /// Paints all that is behind the snake. A plain theme has only its ground.
    pub(in crate::ui::screens) fn paint_scene(
        &self,
        brush: &Brush,
        occasion: Occasion,
        moment: &Moment,
    ) {
        let brush = brush.faded(moment.presence(Self::IRIS));
        let paint = || self.paint_backdrop(&brush, occasion, moment);
        let opened = moment.movement(Self::IRIS);
        if opened < 1.0 {
            Iris::new(self.window, self.opens_at, opened, self.unit).show(&brush, paint);
        } else {
            paint();
        }
    }

    fn paint_backdrop(&self, brush: &Brush, occasion: Occasion, moment: &Moment) {
        let Some(world) = brush.theme.world else {
            let ground = brush.look.ground;
            brush.painter.rect_filled(self.window, 0.0, ground);
            return;
        };
        let (backdrop, pieces) = match occasion {
            Occasion::Win => (format!("results/win-{}", world.name()), 70),
            Occasion::Victory => ("results/victory".into(), 150),
        };
        let place = if self.is_tall {
            backdrop_around(self.window)
        } else {
            self.window
        };
        brush.picture(place, &backdrop, 0.0);
        let confetti = Confetti {
            from: self.snake_area().center(),
            pieces,
            scale: self.unit,
            start: Self::CONFETTI_AT,
        };
        confetti.paint(brush, self.window, moment);
        if world == JourneyWorld::Meadow && occasion == Occasion::Win {
            self.paint_leaves(brush);
        }
        let (name, size, stands_on) = match occasion {
            Occasion::Win => ("results/stump", vec2(480.0, 200.0), vec2(240.0, 50.0)),
            Occasion::Victory => ("results/podium", vec2(520.0, 240.0), vec2(260.0, 46.0)),
        };
        let place = Rect::from_min_size(self.foot - stands_on * self.scale, size * self.scale);
        brush.picture(place, name, 0.0);
        for (index, (offset, side)) in SPARKLES.into_iter().enumerate() {
            let middle = self.foot + offset * self.scale;
            let place = Rect::from_center_size(middle, egui::Vec2::splat(side * self.unit));
            let sparkle = brush.popping(moment, Self::CAST.in_turn(index, 0.12), middle);
            sparkle.picture(place, "results/sparkle", 0.0);
        }
    }

    fn paint_leaves(&self, brush: &Brush) {
        let size = egui::Vec2::splat(190.0 * self.unit);
        let left = Align2::LEFT_BOTTOM.align_size_within_rect(size, self.window);
        let mirror = Pose::default().stretched(vec2(-1.0, 1.0), self.window.center());
        brush.picture(left, "title/leaves", 0.0);
        brush.posed(mirror).picture(left, "title/leaves", 0.0);
    }
}
