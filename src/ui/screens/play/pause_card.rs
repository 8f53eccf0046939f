//! The card that lies at one side of the dimmed board while a run waits, with its headline across the top edge.

use bevy_egui::egui::{Color32, LayerId, Rect};

use crate::ui::{prelude::*, spots::Spots};

const DIMMING: Color32 = Color32::from_black_alpha(115);
const HEADLINE_SIZE: f32 = 48.0;
const PADDING: f32 = 18.0;
/// The card keeps this much further from the window's edges, where there is room.
const MARGIN: f32 = 14.0;

pub(in crate::ui::screens) struct PauseCard {
    /// The id of a message.
    headline: &'static str,
    /// The height that its contents would like.
    height: f32,
}

impl PauseCard {
    /// The width of its contents.
    pub(super) const WIDTH: f32 = 288.0;

    pub(super) fn new(headline: &'static str, height: f32) -> Self {
        Self { headline, height }
    }

    /// A card for two answers, under a note of `note_height`.
    pub(in crate::ui::screens) fn question(
        menu: &Menu,
        headline: &'static str,
        note_height: f32,
    ) -> Self {
        Self::new(headline, menu.height_of(2) + note_height)
    }

    /// Dims the window and paints the card. Returns the room inside it.
    pub(in crate::ui::screens) fn lay(self, menu: &Menu, spots: &mut Spots) -> Rect {
        let brush = &menu.brush;
        // The dimming does not fade in with the panel, or it would blink between two cards.
        let egui = menu.ui.ctx();
        egui.layer_painter(LayerId::background())
            .rect_filled(egui.content_rect(), 0.0, DIMMING);

        let size = HEADLINE_SIZE * menu.squeeze;
        let above = size * 1.25;
        let below = PADDING * menu.squeeze.powi(3);
        let room = spots.panel();
        let whole = vec2(Self::WIDTH + 2.0 * PADDING, above + self.height + below).min(room.size());
        let margin = ((room.size() - whole) / 2.0).min(egui::Vec2::splat(MARGIN));
        // The place is chosen as if the panel had slid in already, or the card would hop on its way.
        let slide = menu.ui.max_rect().min - room.min;
        let whole = spots.docked(whole, room.shrink2(margin)).translate(slide);

        let headline = brush.words.get(self.headline);
        let middle = whole.center_top() + vec2(0.0, size * 0.6);
        let width = whole.width() - 2.0 * PADDING;
        // Only an outlined headline can be read across the card's edge.
        let top = if brush.theme.is_plain() {
            whole.top()
        } else {
            middle.y
        };
        brush.slab(whole.with_min_y(top), brush.look.panel);
        let headline = brush.headline(headline, size).or_plain(brush.look.text);
        headline
            .jaunty()
            .fit(width)
            .at(middle, Align2::CENTER_CENTER);
        Rect::from_min_max(
            whole.min + vec2(PADDING, above),
            whole.max - vec2(PADDING, below),
        )
    }
}
