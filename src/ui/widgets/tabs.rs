//! A row of tabs, of which one is open.

use bevy_egui::egui::{CornerRadius, Rect, Sense, Stroke, StrokeKind, WidgetType, vec2};

use super::{Brush, Label, Menu, row::Row, split};
use crate::{audio::Sound, theme::ThemeColour};

const GAP: f32 = 6.0;
const OUTLINE: f32 = 2.5;
/// A closed tab is this much lower than the open one.
const SINK: f32 = 6.0;
/// The room that a tab wants beside its words.
const BESIDE_WORDS: f32 = 64.0;
const LABEL_SIZE: f32 = 17.0;
/// The space between the tabs and their page.
const SPACE_BELOW: f32 = 4.0;

impl Menu<'_> {
    /// A row of tabs, each with its value. Left, Right and a click change the one that is `open`.
    pub(in crate::ui) fn tabs<T: Copy + PartialEq>(&mut self, tabs: &[(T, Label)], open: &mut T) {
        let line = self.places(&[1.0], self.row_height)[0];
        self.space(SPACE_BELOW);
        let row = self.widget_without_ring(line, Sense::CLICK, true);
        let width = |(_, label): &(T, Label)| {
            let words = self.brush.text(&label.text).size(LABEL_SIZE).bold();
            words.width() + BESIDE_WORDS
        };
        let widths: Vec<_> = tabs.iter().map(width).collect();
        let places = split(line.shrink2(vec2(GAP, 0.0)), &widths, GAP);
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
        for (at, (_, label)) in tabs.iter().enumerate().filter(|(at, _)| *at != index) {
            let place = places[at].with_min_y(line.top() + SINK);
            let look = self.brush.look;
            paint_tab(&self.brush, place, look.button.mix(look.text, 0.06));
            self.tab_label(place, label, look.text);
        }
        self.open_tab(&row, places[index], &tabs[index].1);
    }

    /// The open tab breaks the line that the others stand on, and has the focus ring.
    fn open_tab(&self, row: &Row, place: Rect, label: &Label) {
        let brush = &self.brush;
        let colours = brush.button_colours(row.is_focused);
        let fill = if row.is_focused {
            above(brush, place).focus_ring(place.with_max_y(place.bottom() + place.height()));
            colours.fill
        } else {
            brush.look.ground
        };
        paint_tab(brush, place, fill);
        let edge = Stroke::new(OUTLINE, brush.look.text);
        let left = row.rect.left()..=place.left() + OUTLINE;
        let right = place.right() - OUTLINE..=row.rect.right();
        for across in [left, right] {
            brush.painter.hline(across, place.bottom(), edge);
        }
        self.tab_label(place, label, colours.ink);
    }

    /// The label is in the middle of a tab that has room to spare.
    fn tab_label(&self, place: Rect, label: &Label, ink: ThemeColour) {
        let words = self.brush.text(&label.text).size(LABEL_SIZE).bold();
        let icon = if label.has_picture() {
            place.height()
        } else {
            0.0
        };
        let spare = (place.width() - words.width() - icon) / 2.0;
        let room = place.shrink2(vec2(spare.max(7.0), 0.0));
        self.draw_label(room.translate(vec2(0.0, 1.0)), label, LABEL_SIZE, ink);
    }
}

/// A shape with round shoulders and no foot.
fn paint_tab(brush: &Brush, place: Rect, fill: ThemeColour) {
    let shoulder = brush.radius(place) as u8;
    let corners = CornerRadius {
        nw: shoulder,
        ne: shoulder,
        ..CornerRadius::ZERO
    };
    let with_foot = place.with_max_y(place.bottom() + 2.0 * OUTLINE);
    let edge = (OUTLINE, brush.look.text);
    above(brush, place)
        .painter
        .rect(with_foot, corners, fill, edge, StrokeKind::Inside);
}

/// A brush that paints nothing below `place`.
fn above<'a>(brush: &Brush<'a>, place: Rect) -> Brush<'a> {
    let mut clipped = brush.clone();
    let clip = Rect::everything_above(place.bottom());
    clipped.painter.shrink_clip_rect(clip);
    clipped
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
