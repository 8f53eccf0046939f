//! What the pages that start a game share: a gold button for it, and small buttons at the foot.

use crate::{
    storage::SavedRun,
    ui::{pasting::PasteCode, prelude::*},
};

/// The gap between two buttons at a page's foot.
const GAP: f32 = 12.0;

impl Menu<'_> {
    /// Puts the next rows on a line: the first at the left, and the others at the right.
    /// They are as wide as `widths` if there is room.
    pub(super) fn page_foot(&mut self, widths: &[f32]) {
        let line = self.places(&[1.0], self.row_height)[0];
        let gaps = GAP * (widths.len() - 1) as f32;
        let wanted: f32 = widths.iter().sum();
        let share = ((line.width() - gaps) / wanted).min(1.0);
        let spare = line.width() - gaps - wanted * share;
        let mut left = line.left();
        let mut places = Vec::new();
        for (index, width) in widths.iter().enumerate() {
            places.push(line.with_min_x(left).with_max_x(left + width * share));
            left += width * share + GAP + if index == 0 { spare } else { 0.0 };
        }
        self.put_next_rows(places, true);
    }

    /// A page's foot that has only Back.
    pub(super) fn foot_with_back(&mut self, commands: &mut Commands) {
        self.page_foot(&[Self::SMALL]);
        if self.back() {
            commands.trigger(GoBack);
        }
    }

    /// A page's foot that has Back, and a button that opens the code in the clipboard.
    pub(super) fn foot_with_paste(&mut self, commands: &mut Commands) {
        self.page_foot(&[Self::SMALL; 2]);
        if self.back() {
            commands.trigger(GoBack);
        }
        self.paste_button(commands);
    }

    pub(super) fn paste_button(&mut self, commands: &mut Commands) {
        if self.button(self.label("paste", "paste-code")) {
            commands.trigger(PasteCode);
        }
    }

    pub(super) fn gold_height(&self) -> f32 {
        (72.0 * self.squeeze).max(50.0).round()
    }

    /// The gold button that continues `saved`, or else has the message `id` and this `line`.
    pub(super) fn gold_play(&mut self, id: &str, line: String, saved: Option<&SavedRun>) -> bool {
        let words = self.brush.words;
        let height = self.gold_height();
        match saved {
            Some(saved) => {
                self.gold_button(words.get("continue"), words.run(&saved.replay), height)
            }
            None => self.gold_button(words.get(id), line, height),
        }
    }
}
