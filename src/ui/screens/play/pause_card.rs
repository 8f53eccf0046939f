//! The card that lies over the dimmed board while a run waits, with its headline across the top edge.

use bevy_egui::egui::{Color32, LayerId, Rect};

use crate::ui::{prelude::*, spots::Spots, widgets::Brush};

const DIMMING: Color32 = Color32::from_black_alpha(115);
const HEADLINE_SIZE: f32 = 48.0;
const PADDING: f32 = 18.0;
const COLUMN_GAP: f32 = 28.0;
const QUESTION_WIDTH: f32 = 360.0;
/// The card keeps this much further from the window's edges, where there is room.
const MARGIN: f32 = 14.0;

pub(in crate::ui::screens) struct PauseCard {
    /// The id of a message.
    headline: &'static str,
    /// The room that its contents would like.
    contents: egui::Vec2,
}

impl PauseCard {
    pub(super) const COLUMN: f32 = 262.0;

    pub(super) fn with_two_columns(headline: &'static str, height: f32) -> Self {
        let contents = vec2(2.0 * Self::COLUMN + COLUMN_GAP, height);
        Self { headline, contents }
    }

    /// A card for two answers, under a note of `note_height`.
    pub(in crate::ui::screens) fn question(
        menu: &Menu,
        headline: &'static str,
        note_height: f32,
    ) -> Self {
        let contents = vec2(QUESTION_WIDTH, menu.height_of(2) + note_height);
        Self { headline, contents }
    }

    /// Dims the window and paints the card. Returns the room inside it.
    pub(in crate::ui::screens) fn lay(self, menu: &Menu, spots: &Spots) -> Rect {
        let brush = &menu.brush;
        // The dimming does not fade in with the panel, or it would blink between two cards.
        let egui = menu.ui.ctx();
        egui.layer_painter(LayerId::background())
            .rect_filled(egui.content_rect(), 0.0, DIMMING);

        let size = HEADLINE_SIZE * menu.squeeze;
        let above = size * 1.25;
        let below = PADDING * menu.squeeze.powi(3);
        let room = spots.panel();
        let whole = (self.contents + vec2(2.0 * PADDING, above + below)).min(room.size());
        let margin = ((room.size() - whole) / 2.0).min(egui::Vec2::splat(MARGIN));
        // The place is chosen as if the panel had slid in already, or the card would hop on its way.
        let slide = menu.ui.max_rect().min - room.min;
        let whole = spots
            .near_the_middle(whole, room.shrink2(margin))
            .translate(slide);

        let headline = brush.words.get(self.headline);
        let middle = whole.center_top() + vec2(0.0, size * 0.6);
        let width = whole.width() - 2.0 * PADDING;
        if brush.theme.is_plain() {
            brush.slab(whole, brush.look.panel);
            let headline = brush.text(headline).size(size * 0.7).bold().fit(width);
            headline.at(middle + vec2(0.0, size * 0.1), Align2::CENTER_CENTER);
        } else {
            brush.slab(whole.with_min_y(middle.y), brush.look.panel);
            let headline = brush.headline(headline, size).jaunty().fit(width);
            headline.at(middle - vec2(0.0, size * 0.1), Align2::CENTER_CENTER);
        }
        Rect::from_min_max(
            whole.min + vec2(PADDING, above),
            whole.max - vec2(PADDING, below),
        )
    }

    /// Cuts the room `inside` a card into its two columns, with a line between them.
    pub(super) fn columns(brush: &Brush, inside: Rect) -> [Rect; 2] {
        let middle = inside.center().x;
        let rule = (2.0, brush.look.button);
        brush
            .painter
            .vline(middle, inside.y_range().shrink(6.0), rule);
        [
            inside.with_max_x(middle - COLUMN_GAP / 2.0),
            inside.with_min_x(middle + COLUMN_GAP / 2.0),
        ]
    }
}
