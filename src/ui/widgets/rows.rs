//! The rows that hold a value: choices, switches, sliders and names.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, vec2};

use super::{Label, Menu, menu::ROW_GAP, row::Row};
use crate::{audio::Sound, ui::typing::Typing};

const PADDING: f32 = 14.0;
const KNOB: f32 = 26.0;
const SWITCH_WIDTH: f32 = 52.0;
const GROOVE_HEIGHT: f32 = 13.0;
/// In a narrower field, a stepper's arrows give their room to its value.
const ROOMY_FIELD: f32 = 190.0;

impl Menu<'_> {
    /// The height of `count` plain rows.
    pub(in crate::ui) fn height_of(&self, count: u8) -> f32 {
        (self.row_height + ROW_GAP) * f32::from(count)
    }

    /// A value between two arrows. Returns the way it was nudged: 1, -1 or 0.
    pub(in crate::ui) fn stepper(&mut self, label: impl Into<Label>, value: String) -> i32 {
        let label = label.into();
        let (row, field) = self.labelled_row(&label, Sense::CLICK);
        self.step_in(&row, field, &label.text, value)
    }

    /// A stepper whose value has the whole row. Only a screen reader is told its `name`.
    pub(in crate::ui) fn picker(&mut self, name: &str, value: String) -> i32 {
        let row = self.row(self.row_height, Sense::CLICK);
        self.brush.tray(row.rect, row.is_focused);
        self.step_in(&row, row.rect.shrink2(vec2(PADDING, 0.0)), name, value)
    }

    fn step_in(&mut self, row: &Row, field: Rect, name: &str, value: String) -> i32 {
        row.describe(WidgetType::ComboBox, name, &value, true);
        let brush = self.brush.silent();
        let mut value = brush.text(value).size(16.0);
        let mut side = KNOB / 2.0;
        if field.width() >= ROOMY_FIELD {
            value = value.bold();
            side = (field.height() - 6.0).min(KNOB + 6.0);
        }
        let to_middle = vec2(side / 2.0, 0.0);
        brush.arrow_knob(field.left_center() + to_middle, side, -1.0);
        brush.arrow_knob(field.right_center() - to_middle, side, 1.0);
        value
            .fit(field.width() - 2.0 * side - 8.0)
            .at(field.center(), Align2::CENTER_CENTER);
        let left_arrow = field.left() - PADDING..field.left() + field.width() / 3.0;
        let nudge = if row.click.is_some_and(|x| left_arrow.contains(&x)) {
            -1
        } else if row.is_chosen() {
            1
        } else {
            row.nudge()
        };
        self.sound_if(nudge != 0, Sound::MenuMove);
        nudge
    }

    /// Steps through `options`, going round at the ends.
    pub(in crate::ui) fn choice<T: Copy + PartialEq>(
        &mut self,
        label: impl Into<Label>,
        value: &mut T,
        options: &[T],
        name: impl Fn(T) -> String,
    ) {
        let nudge = self.stepper(label, name(*value));
        if nudge == 0 {
            return;
        }
        let next = match options.iter().position(|option| option == value) {
            Some(now) => (now as i32 + nudge).rem_euclid(options.len() as i32) as usize,
            // A value that is not among the options goes to the first or the last.
            None if nudge > 0 => 0,
            None => options.len() - 1,
        };
        *value = options[next];
    }

    /// A choice whose label is the message `id`, and whose options are its variants.
    pub(in crate::ui) fn variants<T: Copy + PartialEq + serde::Serialize>(
        &mut self,
        icon: &str,
        id: &str,
        value: &mut T,
        options: &[T],
    ) {
        let words = self.brush.words;
        self.choice(self.label(icon, id), value, options, |it| {
            words.variant(id, it)
        });
    }

    pub(in crate::ui) fn switch(&mut self, label: impl Into<Label>, value: &mut bool) {
        let label = label.into();
        let (row, field) = self.labelled_row(&label, Sense::CLICK);
        if self.sound_if(row.is_chosen() || row.nudge() != 0, Sound::MenuMove) {
            *value = !*value;
        }
        let brush = self.brush.silent();
        let state = brush.words.on_or_off(*value);
        row.describe(WidgetType::Checkbox, &label.text, &state, true);
        row.set_on(*value);
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(SWITCH_WIDTH, KNOB), field);
        // The label is the id, so that a switch does not slide when another takes its place.
        let id = self.ui.id().with(&label.text);
        let share = self.ui.ctx().animate_bool_responsive(id, *value);
        let knob = track.shrink(KNOB / 2.0).lerp_inside(vec2(share, 0.5));
        let filled_to = if share > 0.0 {
            knob.x + KNOB / 2.0
        } else {
            track.left()
        };
        brush.groove(track, filled_to);
        brush.knob(knob, KNOB);
        let state = brush.text(state).size(16.0).bold();
        state
            .fit(field.width() - SWITCH_WIDTH - 8.0)
            .at(track.left_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER);
    }

    /// A row with some text of the player's, which is being changed if there is `typing`. Returns whether it was chosen.
    pub(in crate::ui) fn text_field(
        &mut self,
        label: Label,
        text: &str,
        typing: Option<&Typing>,
    ) -> bool {
        let (row, field) = self.labelled_row(&label, Sense::CLICK);
        row.describe(WidgetType::TextEdit, &label.text, text, true);
        self.brush.silent().typed_text(field, text, typing);
        self.choose_if(row.is_chosen())
    }

    /// A bar that moves by `step`, with the value written as `shown`.
    pub(in crate::ui) fn slider(
        &mut self,
        label: impl Into<Label>,
        value: &mut i32,
        range: RangeInclusive<i32>,
        step: i32,
        shown: String,
    ) {
        let label = label.into();
        let (row, field) = self.labelled_row(&label, Sense::CLICK | Sense::DRAG);
        row.describe(WidgetType::Slider, &label.text, &shown, true);
        self.brush
            .silent()
            .text(shown)
            .size(16.0)
            .bold()
            .fit(48.0)
            .at(field.right_center(), Align2::RIGHT_CENTER);
        let track =
            Rect::from_x_y_ranges(field.left() + 8.0..=field.right() - 66.0, field.y_range());
        let (low, high) = range.into_inner();
        let span = (high - low) as f32;
        self.track(track, (*value - low) as f32 / span);
        let wanted = if let Some(x) = row.drag
            && x > track.left() - PADDING
        {
            let share = (x - track.left()) / track.width();
            low + (share * span / step as f32).round() as i32 * step
        } else if row.wants_next_value() {
            if *value == high { low } else { *value + step }
        } else {
            *value + row.nudge() * step
        };
        let wanted = wanted.clamp(low, high);
        self.sound_if(wanted != *value, Sound::MenuMove);
        *value = wanted;
    }

    /// A groove across the middle of `area`, with a knob `fraction` of the way along.
    pub(in crate::ui) fn track(&self, area: Rect, fraction: f32) {
        let knob = area.lerp_inside(vec2(fraction.clamp(0.0, 1.0), 0.5));
        let size = vec2(area.width() + GROOVE_HEIGHT, GROOVE_HEIGHT);
        self.brush
            .groove(Rect::from_center_size(area.center(), size), knob.x);
        self.brush.knob(knob, KNOB.min(area.height()));
    }

    /// A row with its label at the left. Returns it with the field that is left for its value.
    fn labelled_row(&mut self, label: &Label, sense: Sense) -> (Row, Rect) {
        let row = self.row(self.row_height, sense);
        self.brush.tray(row.rect, row.is_focused);
        let inside = row
            .rect
            .shrink2(vec2(PADDING.min(row.rect.width() * 0.035), 0.0));
        let (caption, field) = inside.split_left_right_at_fraction(0.48);
        self.draw_label(
            caption.with_max_x(caption.right() - 6.0),
            label,
            17.0,
            self.brush.look.text,
        );
        (row, field)
    }
}
