//! Buttons, and the labels that they share with the other rows.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, vec2};

use super::{Menu, row::Row};
use crate::{player::bindings::Action, theme::ThemeColour};

/// A button with an icon has room for a label too from this height.
const LEAST_HEIGHT_FOR_LABEL: f32 = 48.0;
const DISABLED_OPACITY: f32 = 0.45;
/// Back fills a line that is less than this many times its width.
const WIDE_LINE: f32 = 2.4;

/// What a row is called, with the name of a file in `assets/art/icons` if it has an icon.
#[derive(Clone)]
pub(in crate::ui) struct Label {
    pub(super) icon: Option<String>,
    /// A file in `assets/art`, which is shown in place of an icon.
    picture: Option<String>,
    pub(super) text: String,
}

impl Label {
    pub(in crate::ui) fn new(icon: impl Into<String>, text: String) -> Self {
        let icon = Some(icon.into());
        Self {
            icon,
            ..text.into()
        }
    }

    pub(in crate::ui) fn with_picture(picture: String, text: String) -> Self {
        let picture = Some(picture);
        Self {
            picture,
            ..text.into()
        }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.icon.is_some() || self.picture.is_some()
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self {
            icon: None,
            picture: None,
            text,
        }
    }
}

/// What a button says.
#[derive(Clone)]
pub(in crate::ui) struct Button {
    label: Label,
    /// Small text at the right.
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

    /// A disabled button still takes the focus, so that its reason can be scrolled to and read.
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
    /// `icon` names a file in `assets/art/icons`, and `message` a line in `assets/languages`.
    pub(in crate::ui) fn label(&self, icon: &str, message: &str) -> Label {
        Label::new(icon, self.brush.words.get(message))
    }

    /// Returns whether it was chosen.
    pub(in crate::ui) fn button(&mut self, button: impl Into<Button>) -> bool {
        let button = button.into();
        let (row, [ink, faint]) = self.blank_button(&button);
        let padding = (row.rect.width() * 0.07).min(16.0);
        let mut room = row.rect.shrink2(vec2(padding, 0.0));
        if !button.aside.is_empty() {
            room.max.x = self.draw_aside(room, &button, faint).left() - 8.0;
        }
        let size = 11.0 + row.rect.height().min(50.0) * 0.18;
        self.draw_label(room, &button.label, size, ink);
        self.choose_if(row.is_chosen() && !button.is_disabled)
    }

    /// A button that shows the key of `action`, which chooses it from any row.
    pub(in crate::ui) fn button_with_key(&mut self, label: Label, action: Action) -> bool {
        let button = Button::new(label).key(self.brush.keys.first(action));
        self.button(button) || self.pressed(action)
    }

    /// An [icon button](Self::icon_button) that shows the key of `action`, which chooses it from any row.
    pub(in crate::ui) fn icon_button_with_key(&mut self, label: Label, action: Action) -> bool {
        let button = Button::new(label).key(self.brush.keys.first(action));
        self.icon_button(button, false).is_some() || self.pressed(action)
    }

    /// Draws a button's aside at the right of `room`, and returns the room that it took.
    fn draw_aside(&self, room: Rect, button: &Button, ink: ThemeColour) -> Rect {
        let brush = self.brush.silent();
        let text = brush
            .text(&button.aside)
            .size(14.0)
            .colour(ink)
            .fit(room.width() * 0.5);
        if !button.has_key {
            return text.at(room.right_center(), Align2::RIGHT_CENTER);
        }
        let cap =
            Align2::RIGHT_CENTER.anchor_size(room.right_center(), vec2(text.width() + 14.0, 22.0));
        brush.outline(cap, 1.5, ink);
        text.at(cap.center(), Align2::CENTER_CENTER);
        cap
    }

    /// A button with its icon above its label, or with the icon alone if it is low.
    /// One that `is_on` is marked by shape. Returns its row if it was chosen.
    pub(in crate::ui) fn icon_button(
        &mut self,
        button: impl Into<Button>,
        is_on: bool,
    ) -> Option<Row> {
        let button = button.into();
        let (row, [ink, faint]) = self.blank_button(&button);
        let brush = self.brush.silent();
        if is_on {
            row.set_on(true);
            brush.outline(row.rect.shrink(1.0), 4.0, brush.look.chart());
        }
        let mut picture = row
            .rect
            .shrink(row.rect.height() * 0.1)
            .translate(vec2(0.0, -1.0));
        if row.rect.height() >= LEAST_HEIGHT_FOR_LABEL {
            let room = picture
                .with_min_x(row.rect.left())
                .with_max_x(row.rect.right());
            let size = (row.rect.height() * 0.19).clamp(13.5, 17.0);
            picture.max.y =
                brush.caption(room.shrink2(vec2(4.0, 0.0)), &button.label.text, size, ink);
        }
        let side = picture.size().min_elem().floor();
        if button.has_key {
            let beside = picture.with_min_x(picture.center().x - side / 2.0);
            self.draw_aside(beside, &button, faint);
        }
        if let Some(name) = &button.label.picture {
            let square = Rect::from_center_size(picture.center(), vec2(side, side));
            brush.picture(square, name, 0.0);
        } else if let Some(icon) = &button.label.icon {
            let opacity = if button.is_disabled {
                DISABLED_OPACITY
            } else {
                1.0
            };
            brush
                .faded(opacity)
                .icon(picture.center() - vec2(side / 2.0, 0.0), side, icon);
        }
        self.choose_if(row.is_chosen() && !button.is_disabled)
            .then_some(row)
    }

    /// A button's slab. Returns its row, moved to the slab's face, and the strong and the faint colour for its words.
    pub(in crate::ui) fn blank_button(&mut self, button: &Button) -> (Row, [ThemeColour; 2]) {
        let mut row = self.row(self.row_height, Sense::CLICK);
        let look = self.brush.look;
        row.describe(
            WidgetType::Button,
            &button.label.text,
            &button.aside,
            !button.is_disabled,
        );
        if button.is_disabled {
            // It lies flat, so that it does not ask to be pressed.
            self.brush.plate(row.rect, look.panel.mix(look.button, 0.5));
            return (row, [look.muted; 2]);
        }
        let colours = self.brush.button_colours(row.is_focused);
        row.rect = self.brush.button_slab(&row, colours.fill);
        (row, [colours.ink, colours.faint])
    }

    /// The icon is left out if the words need its room.
    pub(super) fn draw_label(&self, mut room: Rect, label: &Label, size: f32, ink: ThemeColour) {
        let brush = self.brush.silent();
        let text = brush.text(&label.text).size(size).bold().colour(ink);
        let side = (room.height() * 0.64).min(36.0).round();
        if text.width() * 0.8 < room.width() - side - 8.0 {
            let square = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), room);
            if let Some(picture) = &label.picture {
                brush.picture(square, picture, 0.0);
            } else if let Some(icon) = &label.icon {
                brush.icon(square.left_center(), side, icon);
            }
            if label.has_picture() {
                room.min.x = square.right() + 8.0;
            }
        }
        text.fit(room.width())
            .at(room.left_center(), Align2::LEFT_CENTER);
    }

    /// The width of Back, and of the other small buttons at a page's foot.
    pub(in crate::ui) const SMALL: f32 = 168.0;

    /// The last row of a page. Returns whether it was chosen, or Back was pressed anywhere.
    pub(in crate::ui) fn back(&mut self) -> bool {
        self.back_button("back")
    }

    /// Takes the place of Back while some long work is going on.
    pub(in crate::ui) fn cancel(&mut self) -> bool {
        self.back_button("cancel")
    }

    /// Keeps the way out of a page from being a bar across it, unless it has a place already.
    pub(in crate::ui) fn narrow_next_row(&mut self) {
        if self.slots.is_empty() && self.ui.max_rect().width() > Self::SMALL * WIDE_LINE {
            let line = self.places(&[1.0], self.row_height)[0];
            self.put_next_rows(vec![line.with_max_x(line.left() + Self::SMALL)], true);
        }
    }

    fn back_button(&mut self, label: &str) -> bool {
        self.narrow_next_row();
        self.button_with_key(self.label("back", label), Action::Back)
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

    /// An answer to a question, which the Yes key gives from any row.
    pub(in crate::ui) fn yes(&mut self, label: impl Into<Label>) -> bool {
        self.button(Button::new(label).key(&self.yes_key())) || self.pressed(Action::Yes)
    }

    /// An answer to a question, which No and Back give from any row.
    pub(in crate::ui) fn no(&mut self, label: impl Into<Label>) -> bool {
        let key = self.brush.keys.first_or(Action::No, Action::Back);
        self.button(Button::new(label).key(key))
            || self.pressed(Action::No)
            || self.pressed(Action::Back)
    }
}
