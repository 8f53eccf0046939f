//! The lines of a menu that are only to be read.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetInfo, WidgetType, pos2, vec2};

use super::{Menu, Text};
use crate::theme::ThemeColour;

const HEADING_HEIGHT: f32 = 62.0;
const SUBHEADING_HEIGHT: f32 = 28.0;

impl Menu<'_> {
    /// On a page, its ribbon lies across the top edge of the sheet.
    pub(in crate::ui) fn heading(&mut self, text: String) {
        let strip = self.strip(HEADING_HEIGHT * self.squeeze);
        let area = strip.translate(vec2(0.0, -6.0 * self.squeeze));
        let area = area.shrink2(vec2(0.0, 2.0));
        self.brush.banner(area, text, Align2::LEFT_CENTER);
    }

    /// The name of the rows that follow, with a rule after it.
    pub(in crate::ui) fn subheading(&mut self, text: String) {
        let strip = self.strip(SUBHEADING_HEIGHT);
        let brush = &self.brush;
        let name = brush.text(text).size(18.0).heavy().fit(strip.width());
        let name = name.at(strip.left_center() + vec2(4.0, 2.0), Align2::LEFT_CENTER);
        let rule = (2.0, brush.look.button.mix(brush.look.text, 0.12));
        let across = (name.right() + 10.0).min(strip.right())..=strip.right();
        brush.painter.hline(across, name.center().y, rule);
    }

    /// A note with a light bulb before it, about whatever has the focus.
    pub(in crate::ui) fn tip(&mut self, text: String, height: f32) {
        let strip = self.strip(height);
        let bulb = self.brush.icon(strip.left_center(), 32.0, "bulb");
        let beside = strip.with_min_x(bulb.right() + 8.0);
        self.within(beside, |menu| menu.note(text, height));
    }

    /// One line in the middle of the column. Large type is bold, and shrinks in a small window.
    pub(in crate::ui) fn centred(&mut self, text: String, size: f32, colour: ThemeColour) {
        let is_large = size > 17.0;
        let size = (size * self.squeeze).max(size.min(15.0));
        let strip = self.strip(size * 1.1 + 12.0 * self.squeeze);
        let mut text = self.brush.text(text).size(size).colour(colour);
        if is_large {
            text = text.bold();
        }
        text.fit(strip.width())
            .at(strip.center(), Align2::CENTER_CENTER);
    }

    /// Small wrapped text in a strip of `height`.
    pub(in crate::ui) fn note(&mut self, text: String, height: f32) {
        let strip = self.strip(height);
        let lines = self
            .brush
            .text(text)
            .size(14.5)
            .colour(self.brush.look.muted)
            .wrapped(strip.width());
        let corner = pos2(strip.left(), strip.center().y - lines.size().y / 2.0);
        lines.at(corner);
    }

    pub(in crate::ui) fn faint(&self, text: String) -> Text {
        self.brush
            .text(text)
            .size(16.5)
            .colour(self.brush.look.muted)
    }

    /// One text at each end of a line, both shrunk alike if they would meet.
    pub(in crate::ui) fn pair(&mut self, height: f32, left: Text, right: Text) {
        let strip = self.strip(height);
        let left_width = left.width();
        let right_width = right.width();
        let share = (strip.width() - 12.0) / (left_width + right_width);
        left.fit(left_width * share)
            .at(strip.left_center(), Align2::LEFT_CENTER);
        right
            .fit(right_width * share)
            .at(strip.right_center(), Align2::RIGHT_CENTER);
    }

    /// Says what a picture in `area` shows, for tests and screen readers.
    pub(in crate::ui) fn describe_picture(&self, area: Rect, label: &str) {
        let response = self
            .ui
            .interact(area, self.ui.id().with(label), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, label));
    }

    /// A picture with a line under it, for a list that has nothing in it yet.
    pub(in crate::ui) fn empty_list(&mut self, picture: &str, text: String) {
        let height = (self.room() - 70.0).clamp(0.0, 240.0);
        self.strip((self.room() - height - 70.0) * 0.4);
        let middle = self.strip(height).center();
        let place = Rect::from_center_size(middle, vec2(1.5, 1.0) * height);
        self.brush.picture(place, picture, self.brush.radius(place));
        self.centred(text, 17.0, self.brush.look.muted);
    }
}
