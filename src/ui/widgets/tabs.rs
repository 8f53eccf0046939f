//! A row of tabs, of which one is open.

use bevy_egui::egui::{Rect, Sense, WidgetType, vec2};

use super::{Label, Menu, row::Row, split};
use crate::audio::Sound;

const GAP: f32 = 4.0;

impl Menu<'_> {
    /// A row of tabs, each with its value. Left, Right and a click change the one that is `open`.
    pub(in crate::ui) fn tabs<T: Copy + PartialEq>(&mut self, tabs: &[(T, Label)], open: &mut T) {
        let row = self.row(self.row_height, Sense::CLICK);
        let places = split(row.rect, &vec![1.0; tabs.len()], GAP);
        let before = tabs.iter().position(|(tab, _)| tab == open).unwrap_or(0);
        let index = tab_after_input(&row, &places, before);
        self.sound_if(index != before, Sound::MenuMove);
        *open = tabs[index].0;

        let names: Vec<_> = tabs.iter().map(|(_, label)| label.text.as_str()).collect();
        row.describe(
            WidgetType::RadioGroup,
            &names.join(", "),
            names[index],
            true,
        );
        let look = self.brush.look;
        for ((tab, label), place) in tabs.iter().zip(places) {
            let (fill, ink, border) = if tab == open && row.is_focused {
                (look.accent, look.on_accent, look.text)
            } else {
                (look.button, look.text, look.chart())
            };
            self.brush.plate(place, fill);
            if tab == open {
                // The open tab is marked by shape too.
                self.brush.outline(place, 3.0, border);
            }
            self.draw_label(place.shrink2(vec2(12.0, 0.0)), label, 16.0, ink);
        }
    }
}

/// Left and Right stop at the ends. A switch goes round.
fn tab_after_input(row: &Row, places: &[Rect], before: usize) -> usize {
    if let Some(x) = row.click
        && let Some(clicked) = places.iter().position(|place| place.x_range().contains(x))
    {
        clicked
    } else if row.wants_next_value() {
        (before + 1) % places.len()
    } else {
        before
            .saturating_add_signed(row.nudge() as isize)
            .min(places.len() - 1)
    }
}
