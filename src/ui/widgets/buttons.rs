//! Buttons, and the labels that they share with the other rows.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, pos2, vec2};

use super::{Menu, menu::Row};
use crate::{audio::Sound, player::bindings::Action, theme::ThemeColour};

/// What a row is called, with the name of a file in `assets/art/icons` if it has an icon.
#[derive(Clone)]
pub(in crate::ui) struct Label {
    pub(super) icon: Option<String>,
    pub(super) text: String,
}

impl Label {
    pub(in crate::ui) fn new(icon: impl Into<String>, text: String) -> Self {
        let icon = Some(icon.into());
        Self { icon, text }
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self { icon: None, text }
    }
}

/// What a button says.
#[derive(Clone)]
pub(in crate::ui) struct Button {
    label: Label,
    /// Small, at the right.
    aside: String,
    /// The aside is a key, and is drawn as one.
    has_key: bool,
    is_disabled: bool,
}

impl Button {
    pub(in crate::ui) fn new(label: impl Into<Label>) -> Self {
        Self {
            label: label.into(),
            aside: String::new(),
            has_key: false,
            is_disabled: false,
        }
    }

    pub(in crate::ui) fn aside(self, aside: impl Into<String>) -> Self {
        let aside = aside.into();
        Self { aside, ..self }
    }

    pub(in crate::ui) fn key(self, key: &str) -> Self {
        Self {
            has_key: !key.is_empty(),
            ..self.aside(key)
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

impl<L: Into<Label>> From<L> for Button {
    fn from(label: L) -> Self {
        Self::new(label)
    }
}

impl Menu<'_> {
    /// The message `id`, with an icon.
    pub(in crate::ui) fn label(&self, icon: &str, id: &str) -> Label {
        Label::new(icon, self.brush.words.get(id))
    }

    /// Returns whether it was chosen.
    pub(in crate::ui) fn button(&mut self, button: impl Into<Button>) -> bool {
        let button = button.into();
        let (row, [ink, faint]) = self.blank_button(&button);
        let inside = row
            .rect
            .shrink2(vec2((row.rect.width() * 0.07).min(16.0), 0.0));
        let inside = inside.translate(vec2(0.0, -f32::from(self.brush.look.lip) / 3.0));
        let aside = self
            .brush
            .silent()
            .text(&button.aside)
            .size(14.0)
            .colour(faint)
            .fit(inside.width() * 0.5);
        let mut end = inside.right_center();
        if button.has_key {
            let cap = Align2::RIGHT_CENTER.anchor_size(end, vec2(aside.width() + 14.0, 22.0));
            self.brush.outline(cap, 1.5, faint);
            end.x -= 7.0;
        }
        let aside = aside
            .at(end, Align2::RIGHT_CENTER)
            .expand2(vec2(inside.right() - end.x, 0.0));
        let room = inside.with_max_x(aside.left() - 8.0 * f32::from(!button.aside.is_empty()));
        self.draw_label(
            room,
            &button.label,
            11.0 + row.rect.height().min(50.0) * 0.18,
            ink,
        );
        self.sound_if(row.is_chosen() && !button.is_disabled, Sound::MenuChoose)
    }

    /// A button with its icon above its label, or with the icon alone if it is low.
    /// One that `is_on` is marked by shape. Returns its row if it was chosen.
    pub(in crate::ui) fn icon_button(
        &mut self,
        button: impl Into<Button>,
        is_on: bool,
    ) -> Option<Row> {
        let button = button.into();
        let (row, [ink, _]) = self.blank_button(&button);
        let mut brush = self.brush.silent();
        if is_on {
            row.set_on(true);
            brush.outline(row.rect, 3.0, brush.look.chart());
        }
        let mut picture = row
            .rect
            .shrink(row.rect.height() * 0.1)
            .translate(vec2(0.0, -1.0));
        if row.rect.height() >= 48.0 {
            let label = brush.text(&button.label.text).size(13.5).bold().colour(ink);
            let bottom = pos2(picture.center().x, picture.bottom());
            picture.max.y = label
                .fit(row.rect.width() - 8.0)
                .at(bottom, Align2::CENTER_BOTTOM)
                .top();
        }
        brush
            .painter
            .multiply_opacity(if button.is_disabled { 0.35 } else { 1.0 });
        let side = picture.size().min_elem().floor();
        if let Some(icon) = &button.label.icon {
            brush.icon(picture.center() - vec2(side / 2.0, 0.0), side, icon);
        }
        self.sound_if(row.is_chosen() && !button.is_disabled, Sound::MenuChoose)
            .then_some(row)
    }

    /// A button's row and slab, with the colours for its words: the strong and the faint.
    pub(in crate::ui) fn blank_button(&mut self, button: &Button) -> (Row, [ThemeColour; 2]) {
        let (row, look) = (self.row(self.row_height, Sense::CLICK), self.brush.look);
        let (fill, inks) = match row.is_focused {
            _ if button.is_disabled => (look.panel.mix(look.button, 0.5), [look.muted; 2]),
            true => (look.accent, [look.on_accent; 2]),
            false => (look.button, [look.text, look.muted]),
        };
        row.describe(
            WidgetType::Button,
            &button.label.text,
            &button.aside,
            !button.is_disabled,
        );
        self.brush.slab(row.rect, fill);
        (row, inks)
    }

    /// The icon is left out if the words need its room.
    pub(super) fn draw_label(&self, mut room: Rect, label: &Label, size: f32, ink: ThemeColour) {
        let brush = self.brush.silent();
        let text = brush.text(&label.text).size(size).bold().colour(ink);
        let side = (room.height() * 0.64).min(36.0).round();
        if let Some(icon) = &label.icon
            && text.width() * 0.8 < room.width() - side - 8.0
        {
            room.min.x = self.brush.icon(room.left_center(), side, icon).right() + 8.0;
        }
        text.fit(room.width())
            .at(room.left_center(), Align2::LEFT_CENTER);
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
            Button::new(self.label("back", label)).key(self.brush.keys.first(Action::Back));
        self.button(button) | self.pressed(Action::Back)
    }

    /// The key that chooses the next row from anywhere. With none bound, that takes the focus and Confirm.
    pub(in crate::ui) fn yes_key(&self) -> String {
        let keys = self.brush.keys;
        if self.focus_is_next() {
            keys.first_or(Action::Yes, Action::Confirm).to_owned()
        } else {
            keys.first(Action::Yes).to_owned()
        }
    }

    /// The first answer to a question, which the Yes key gives from any row.
    pub(in crate::ui) fn yes(&mut self, label: impl Into<Label>) -> bool {
        self.button(Button::new(label).key(&self.yes_key())) | self.pressed(Action::Yes)
    }

    /// The last answer to a question, which No and Back give from any row.
    pub(in crate::ui) fn no(&mut self, label: impl Into<Label>) -> bool {
        let key = self.brush.keys.first_or(Action::No, Action::Back);
        self.button(Button::new(label).key(key))
            | self.pressed(Action::No)
            | self.pressed(Action::Back)
    }
}
