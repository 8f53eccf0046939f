//! The snake of a seat as it looks on the board: a person's in its outfit, and a rival as its character.

use bevy_egui::egui::{Rect, vec2};

use super::{Brush, Mood, Portrait};
use crate::flow::SeatLook;

/// In a group, each portrait stands this share of its width from the next.
const GROUP_PITCH: f32 = 0.62;

impl Brush<'_> {
    /// The whole snake from above, as large as fits in `area`.
    pub(in crate::ui) fn seat_picture(&self, area: Rect, look: SeatLook) {
        if look.character().is_some() {
            self.rival_snake(area, look.colour);
            return;
        }
        let outfit = look.outfit(self.theme.outfit);
        self.seated_snake(area, look.colour, outfit.skin);
        self.snakes_hat(area, outfit.hat);
    }

    pub(in crate::ui) fn seat_portrait(&self, look: SeatLook, mood: Mood) -> Portrait {
        Portrait {
            seat_colour: Some(look.colour),
            character: look.character(),
            ..Portrait::new(look.outfit(self.theme.outfit), mood)
        }
    }

    /// Stands these snakes shoulder to shoulder at the bottom of `area`, cheering and facing its middle.
    pub(in crate::ui) fn cheering_group(&self, area: Rect, looks: &[SeatLook]) {
        let gaps = looks.len().saturating_sub(1) as f32;
        let width = area.width() / (1.0 + gaps * GROUP_PITCH);
        let first = area.with_max_x(area.left() + width);
        for (index, &look) in looks.iter().enumerate() {
            let place = first.translate(vec2(index as f32 * width * GROUP_PITCH, 0.0));
            let mut portrait = self.seat_portrait(look, Mood::Cheering);
            portrait.faces_left = 2 * index >= looks.len();
            self.portrait(place, portrait);
        }
    }
}
