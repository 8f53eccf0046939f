//! A name that the player may be typing.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Brush, Text};
use crate::{text::right_to_left, ui::typing::Typing};

/// Text that is being typed shrinks this far, and then its start scrolls out of view.
const MOST_SHRINKING: f32 = 0.8;

impl Brush<'_> {
    /// Writes `text` in the middle of `field`. With `typing`, it is selected or has a caret.
    pub(in crate::ui) fn typed_text(&self, field: Rect, text: &str, typing: Option<&Typing>) {
        let room = field.width() - 8.0;
        let Some(typing) = typing else {
            self.name_text(text)
                .fit(room)
                .at(field.center(), Align2::CENTER_CENTER);
            return;
        };
        // The letters arrive at the end, so that is the part to keep in view.
        let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
        let end = ends.find(|end| self.name_text(end).width() * MOST_SHRINKING <= room);
        let mut shown = self.name_text(end.unwrap_or(text)).fit(room);
        let place = Rect::from_center_size(field.center(), vec2(shown.width() + 4.0, 22.0));
        if typing.is_selected() {
            self.painter.rect_filled(place, 2.0, self.look.text);
            shown = shown.colour(self.look.panel);
        }
        let caret = if right_to_left::leads(text) {
            place.left()
        } else {
            place.right()
        };
        self.painter
            .vline(caret, place.y_range(), (2.0, self.look.chart()));
        shown.at(field.center(), Align2::CENTER_CENTER);
    }

    fn name_text(&self, text: &str) -> Text {
        self.text(text).size(16.0).bold()
    }
}
