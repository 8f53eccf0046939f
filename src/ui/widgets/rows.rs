//! The kinds of row: buttons, choices and sliders.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, pos2, vec2};

use super::{
    Menu,
    menu::{ROW_GAP, Row},
};
use crate::{audio::Sound, bindings::Action};

const PADDING: f32 = 18.0;

/// What a button says.
#[derive(Default)]
pub(in crate::ui) struct Button {
    label: String,
    /// Small, at the right.
    aside: String,
    is_disabled: bool,
}

impl Button {
    pub(in crate::ui) fn new(label: String) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    pub(in crate::ui) fn aside(self, aside: impl Into<String>) -> Self {
        Self {
            aside: aside.into(),
            ..self
        }
    }

    /// It still takes the focus, so that its reason can be scrolled to and read.
    pub(in crate::ui) fn disabled_if(self, is_disabled: bool) -> Self {
        Self {
            is_disabled,
            ..self
        }
    }
}

impl From<String> for Button {
    fn from(label: String) -> Self {
        Self::new(label)
    }
}

impl Menu<'_> {
    /// Returns whether it was chosen.
    pub(in crate::ui) fn button(&mut self, button: impl Into<Button>) -> bool {
        let Button {
            label,
            aside,
            is_disabled,
        } = button.into();
        let row = self.row(self.row_height, Sense::CLICK);
        let (brush, look) = (&self.brush, self.brush.look);
        let (fill, ink, faint) = match row.is_focused {
            _ if is_disabled => (look.panel, look.muted, look.muted),
            true => (look.accent, look.on_accent, look.on_accent),
            false => (look.button, look.text, look.muted),
        };
        row.describe(WidgetType::Button, &label, &aside, !is_disabled);
        brush.slab(row.rect, fill);
        let inside = row.rect.shrink2(vec2(PADDING, 0.0));
        let y = inside.center().y;
        let aside = brush
            .text(aside)
            .size(15.0)
            .colour(faint)
            .fit(inside.width() * 0.5);
        let taken = aside
            .at(pos2(inside.right(), y), Align2::RIGHT_CENTER)
            .width();
        let label = brush
            .text(label)
            .size(11.0 + self.row_height * 0.2)
            .bold()
            .colour(ink);
        label
            .fit(inside.width() - taken - 10.0)
            .at(pos2(inside.left(), y), Align2::LEFT_CENTER);
        self.sound_if(row.is_chosen() && !is_disabled, Sound::MenuChoose)
    }

    /// The last row of a page. Returns whether it was chosen, or Back was pressed anywhere.
    pub(in crate::ui) fn back(&mut self) -> bool {
        self.back_button("back")
    }

    /// Takes the place of Back while some long work is going on.
    pub(in crate::ui) fn cancel(&mut self) -> bool {
        self.back_button("cancel")
    }

    fn back_button(&mut self, label: &str) -> bool {
        let button =
            Button::new(self.brush.words.get(label)).aside(self.brush.keys.first(Action::Back));
        self.button(button) | self.pressed(Action::Back)
    }

    /// The first answer to a question, which the Yes key gives from any row.
    pub(in crate::ui) fn yes(&mut self, label: String) -> bool {
        let key = self.brush.keys.first_or(Action::Yes, Action::Confirm);
        self.button(Button::new(label).aside(key)) | self.pressed(Action::Yes)
    }

    /// The last answer to a question, which No and Back give from any row.
    pub(in crate::ui) fn no(&mut self, label: String) -> bool {
        let key = self.brush.keys.first_or(Action::No, Action::Back);
        self.button(Button::new(label).aside(key))
            | self.pressed(Action::No)
            | self.pressed(Action::Back)
    }

    /// The height of `count` plain rows.
    pub(in crate::ui) fn height_of(&self, count: u8) -> f32 {
        (self.row_height + ROW_GAP) * f32::from(count)
    }

    /// A value between two arrows. Returns the way it was nudged: 1, -1 or 0.
    pub(in crate::ui) fn stepper(&mut self, label: String, value: String) -> i32 {
        let (row, field) = self.labelled_row(&label, Sense::CLICK);
        row.describe(WidgetType::ComboBox, &label, &value, true);
        let brush = &self.brush;
        let colour = if row.is_focused {
            brush.look.chart()
        } else {
            brush.look.muted
        };
        brush.arrow(field.left_center() + vec2(6.0, 0.0), -1.0, colour);
        brush.arrow(field.right_center() - vec2(6.0, 0.0), 1.0, colour);
        brush
            .text(value)
            .size(16.0)
            .fit(field.width() - 34.0)
            .at(field.center(), Align2::CENTER_CENTER);
        let on_left_arrow =
            |x| (field.left() - PADDING..field.left() + field.width() / 3.0).contains(&x);
        let nudge = match row.click {
            Some(x) if on_left_arrow(x) => -1,
            _ if row.is_chosen() => 1,
            _ => row.nudge(),
        };
        self.sound_if(nudge != 0, Sound::MenuMove);
        nudge
    }

    /// Steps through `options`, going round at the ends.
    pub(in crate::ui) fn choice<T: Copy + PartialEq>(
        &mut self,
        label: String,
        value: &mut T,
        options: &[T],
        name: impl Fn(T) -> String,
    ) {
        let nudge = self.stepper(label, name(*value));
        if nudge != 0 {
            let now = options
                .iter()
                .position(|option| option == value)
                .map_or(-nudge.max(0), |now| now as i32);
            *value = options[(now + nudge).rem_euclid(options.len() as i32) as usize];
        }
    }

    /// A choice whose label is the message `id`, and whose options are its variants.
    pub(in crate::ui) fn variants<T: Copy + PartialEq + serde::Serialize>(
        &mut self,
        id: &str,
        value: &mut T,
        options: &[T],
    ) {
        let words = self.brush.words;
        self.choice(words.get(id), value, options, |it| words.variant(id, it));
    }

    pub(in crate::ui) fn switch(&mut self, label: String, value: &mut bool) {
        let words = self.brush.words;
        self.choice(label, value, &[false, true], |is_on| words.on_or_off(is_on));
    }

    /// A bar that moves by `step`, with the value written as `shown`.
    pub(in crate::ui) fn slider(
        &mut self,
        label: String,
        value: &mut i32,
        range: RangeInclusive<i32>,
        step: i32,
        shown: String,
    ) {
        let (row, field) = self.labelled_row(&label, Sense::CLICK | Sense::DRAG);
        row.describe(WidgetType::Slider, &label, &shown, true);
        self.brush
            .text(shown)
            .size(16.0)
            .fit(48.0)
            .at(field.right_center(), Align2::RIGHT_CENTER);
        let track =
            Rect::from_x_y_ranges(field.left() + 6.0..=field.right() - 62.0, field.y_range());
        let (low, high) = range.into_inner();
        let span = (high - low) as f32;
        self.track(track, (*value - low) as f32 / span);
        let wanted = match row.drag.filter(|&x| x > track.left() - PADDING) {
            Some(x) => {
                low + ((x - track.left()) / track.width() * span / step as f32).round() as i32
                    * step
            }
            None => *value + row.nudge() * step,
        };
        let wanted = wanted.clamp(low, high);
        self.sound_if(wanted != *value, Sound::MenuMove);
        *value = wanted;
    }

    /// A line across the middle of `area`, with a knob `fraction` of the way along.
    pub(in crate::ui) fn track(&self, area: Rect, fraction: f32) {
        let (painter, look) = (&self.brush.painter, self.brush.look);
        let knob = area.lerp_inside(vec2(fraction.clamp(0.0, 1.0), 0.5));
        painter.line_segment([knob, area.right_center()], (2.0, look.muted));
        painter.line_segment([area.left_center(), knob], (6.0, look.chart()));
        painter.circle_filled(knob, 7.5, look.chart());
    }

    /// A row with its label at the left. Returns it with the field that is left for its value.
    fn labelled_row(&mut self, label: &str, sense: Sense) -> (Row, Rect) {
        let row = self.row(self.row_height, sense);
        self.brush.plate(row.rect, self.brush.look.button);
        let inside = row
            .rect
            .shrink2(vec2(PADDING.min(row.rect.width() * 0.05), 0.0));
        let (caption, field) = inside.split_left_right_at_fraction(0.46);
        self.brush
            .text(label)
            .bold()
            .fit(caption.width() - 6.0)
            .at(caption.left_center(), Align2::LEFT_CENTER);
        (row, field)
    }
}
