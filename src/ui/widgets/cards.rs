//! What the cards beside a live board are made of.

use bevy_egui::egui::Align2;

use super::{Menu, Text};
use crate::{bindings::Action, controls::Press};

impl Menu<'_> {
    pub(in crate::ui) fn faint(&self, text: String) -> Text {
        self.brush
            .text(text)
            .size(16.5)
            .colour(self.brush.look.muted)
    }

    /// One text at each end of a line, both shrunk alike if they would meet.
    pub(in crate::ui) fn pair(&mut self, height: f32, left: Text, right: Text) {
        let strip = self.strip(height);
        let (left_width, right_width) = (left.width(), right.width());
        let share = (strip.width() - 12.0) / (left_width + right_width);
        left.fit(left_width * share)
            .at(strip.left_center(), Align2::LEFT_CENTER);
        right
            .fit(right_width * share)
            .at(strip.right_center(), Align2::RIGHT_CENTER);
    }

    /// A card at the bottom with as many of `rows` as there is room for, so the most needed come
    /// first. Each is a message id and its actions. Returns the key that was clicked.
    pub(in crate::ui) fn keys_card(&mut self, mut rows: Vec<(&str, &[Action])>) -> Option<Press> {
        let (words, keys, padding) = (self.brush.words, self.brush.keys, 32.0 * self.squeeze);
        rows.retain(|(_, actions)| actions.iter().any(|&action| !keys.all(action).is_empty()));
        rows.truncate(((self.room() - padding) / 30.0) as usize);
        if rows.is_empty() {
            return None;
        }
        let line = ((self.room() - padding) / rows.len() as f32).min(40.0);
        let height = line * rows.len() as f32 + padding;
        self.strip(self.room() - height);

        let mut clicked = None;
        self.card(height, |menu| {
            for (label, actions) in rows {
                let strip = menu.strip(line);
                clicked = clicked.or(menu.brush.action_keys(strip.right_center(), actions));
                let room = strip.width() - menu.brush.keycaps_width(&keys.firsts(actions)) - 8.0;
                menu.faint(words.get(label))
                    .fit(room)
                    .at(strip.left_center(), Align2::LEFT_CENTER);
            }
        });
        clicked
    }
}
