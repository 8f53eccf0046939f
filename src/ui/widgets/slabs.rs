//! The shapes that widgets are made of: flat plates, slabs with a lip, and the ring that marks the focus.

use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, vec2};

use super::{Brush, Row};
use crate::theme::ThemeColour;

const PLATE_OUTLINE: f32 = 1.5;
const SLAB_OUTLINE: f32 = 2.5;
/// The space between a widget and its focus ring, in a plain theme.
const RING_GAP: f32 = 2.5;
/// How far a button rises under the focus.
const LIFT: f32 = 2.0;

/// A button's fill, and the strong and the faint colour for words on it.
#[derive(Clone, Copy)]
pub(in crate::ui) struct ButtonColours {
    pub(in crate::ui) fill: ThemeColour,
    pub(in crate::ui) ink: ThemeColour,
    pub(in crate::ui) faint: ThemeColour,
}

impl Brush<'_> {
    /// A flat shape with the theme's corners and outline.
    pub(in crate::ui) fn plate(&self, rect: Rect, fill: ThemeColour) {
        let edge = if self.theme.is_plain() {
            self.look.outline
        } else {
            fill.shaded(0.3)
        };
        let outline = Stroke::new(PLATE_OUTLINE, edge);
        self.painter
            .rect(rect, self.radius(rect), fill, outline, StrokeKind::Inside);
    }

    /// The quiet ground of a row that is not a button.
    pub(in crate::ui) fn tray(&self, rect: Rect, is_focused: bool) {
        if self.theme.is_plain() {
            return self.plate(rect, self.look.button);
        }
        let fill = if is_focused {
            self.button_colours(true).fill
        } else {
            self.theme.menus.panel.mix(self.look.button, 0.6)
        };
        self.painter.rect_filled(rect, self.radius(rect), fill);
    }

    /// A shape that stands up, on a darker lip if the theme has one. Returns its face.
    pub(in crate::ui) fn slab(&self, rect: Rect, fill: ThemeColour) -> Rect {
        self.raised_slab(rect, fill, 0.0)
    }

    /// A slab that rises under the focus and sinks when it is pressed. Returns its face.
    pub(in crate::ui) fn button_slab(&self, row: &Row, fill: ThemeColour) -> Rect {
        let lip = self.lip(row.rect);
        let rise = if row.is_pressed {
            -lip * 0.8
        } else {
            LIFT.min(lip) * row.lift
        };
        self.raised_slab(row.rect, fill, rise)
    }

    fn raised_slab(&self, rect: Rect, fill: ThemeColour, rise: f32) -> Rect {
        let whole = rect.with_min_y(rect.top() - rise);
        let face = whole.with_max_y(rect.bottom() - self.lip(rect) - rise);
        let radius = self.radius(rect);
        if self.theme.is_plain() {
            if face != whole {
                let shade = fill.mix(self.look.text, 0.3);
                self.painter.rect_filled(whole, radius, shade);
            }
            self.plate(face, fill);
            return face;
        }
        // Only the foot of the shadow and of the lip shows, so the rest of them is not painted.
        let foot = whole.with_min_y((whole.bottom() - 3.0 * radius).max(whole.top()));
        let shadow = foot.translate(vec2(1.0, 4.0));
        self.painter
            .rect_filled(shadow, radius, Color32::from_black_alpha(50));
        self.painter.rect_filled(foot, radius, fill.shaded(0.45));
        self.painter.rect_filled(face, radius, fill);
        let outline = Stroke::new(SLAB_OUTLINE, self.look.text);
        self.painter
            .rect_stroke(whole, radius, outline, StrokeKind::Middle);
        face
    }

    fn lip(&self, rect: Rect) -> f32 {
        f32::from(self.look.lip).min(rect.height() * 0.1).round()
    }

    /// Gold is kept for a screen's main button. Only a plain theme fills the focus with it.
    pub(in crate::ui) fn button_colours(&self, is_focused: bool) -> ButtonColours {
        let look = self.look;
        let fill = match (self.theme.is_plain(), is_focused) {
            (true, true) => {
                return ButtonColours {
                    fill: look.accent,
                    ink: look.on_accent,
                    faint: look.on_accent,
                };
            }
            (true, false) => look.button,
            (false, true) => self.theme.menus.panel.mix(look.chart(), 0.16),
            (false, false) => self.theme.menus.panel,
        };
        ButtonColours {
            fill,
            ink: look.text,
            faint: look.muted,
        }
    }

    pub(in crate::ui) fn outline(&self, rect: Rect, width: f32, colour: ThemeColour) {
        self.painter
            .rect_stroke(rect, self.radius(rect), (width, colour), StrokeKind::Inside);
    }

    /// Marks the focus by shape, so that it shows whatever the colours.
    pub(in crate::ui) fn focus_ring(&self, rect: Rect) {
        let radius = self.radius(rect);
        if self.theme.is_plain() {
            let radius = if self.look.has_round_corners() {
                radius + RING_GAP
            } else {
                0.0
            };
            let ring = (2.0, self.look.text);
            self.painter
                .rect_stroke(rect.expand(RING_GAP), radius, ring, StrokeKind::Outside);
            return;
        }
        // The light band shows on scenery, and the dark one on a sheet.
        let around = rect.with_min_y(rect.top() - LIFT);
        for band in [(7.0, self.theme.pale()), (4.5, self.look.chart())] {
            self.painter
                .rect_stroke(around, radius, band, StrokeKind::Outside);
        }
    }

    /// The theme's corner radius, or less if `rect` is too small for it.
    pub(in crate::ui) fn radius(&self, rect: Rect) -> f32 {
        f32::from(self.look.corner_radius).min(rect.size().min_elem() * 0.3)
    }
}
