//! The parts of a row that hold its value: a stepper's arrows, and the groove and knob of a switch or a slider.

use bevy_egui::egui::{Pos2, Rect, StrokeKind, Vec2};

use super::Brush;
use crate::theme::ThemeColour;

const OUTLINE: f32 = 2.0;
const KNOB_LIP: f32 = 3.0;

impl Brush<'_> {
    /// A groove that is filled up to `filled_to`, which is an x.
    pub(super) fn groove(&self, rect: Rect, filled_to: f32) {
        self.pill(rect, self.look.button.mix(self.look.text, 0.14));
        if filled_to > rect.left() {
            self.pill(rect.with_max_x(filled_to), self.look.chart());
        }
    }

    /// Returns the middle of its face.
    pub(super) fn knob(&self, middle: Pos2, side: f32) -> Pos2 {
        let whole = Rect::from_center_size(middle, Vec2::splat(side));
        let fill = self.theme.menus.panel;
        if self.theme.is_plain() {
            self.pill(whole, fill);
            return middle;
        }
        self.pill(whole, fill.shaded(0.45));
        let face = whole.shrink(OUTLINE);
        let face = face.with_max_y(face.bottom() - KNOB_LIP);
        self.painter.rect_filled(face, self.pill_radius(face), fill);
        face.center()
    }

    /// A knob with an arrow that points right if `way` is 1, and left if it is -1.
    pub(super) fn arrow_knob(&self, middle: Pos2, side: f32, way: f32) {
        /// A smaller knob would have no room for its arrow.
        const LEAST_SIDE: f32 = 22.0;
        let at = if side < LEAST_SIDE {
            middle
        } else {
            self.knob(middle, side)
        };
        self.arrow(at + Vec2::X * way * 0.5, way, self.look.text);
    }

    fn pill(&self, rect: Rect, fill: ThemeColour) {
        let outline = (OUTLINE, self.look.text);
        let radius = self.pill_radius(rect);
        self.painter
            .rect(rect, radius, fill, outline, StrokeKind::Inside);
    }

    fn pill_radius(&self, rect: Rect) -> f32 {
        if self.look.has_round_corners() {
            rect.height() / 2.0
        } else {
            0.0
        }
    }
}
