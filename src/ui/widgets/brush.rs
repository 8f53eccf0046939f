//! Paints text, bars and keycaps in the theme's colours.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::{Pose, text::Text};
use crate::{
    text::language::Words,
    theme::{MenuTheme, Theme, ThemeColour},
    ui::key_labels::KeyLabels,
};

const KEYCAP_HEIGHT: f32 = 26.0;
const KEYCAP_GAP: f32 = 5.0;
const TWO_LINE_SIZE: f32 = 11.5;

#[derive(Clone)]
pub(in crate::ui) struct Brush<'a> {
    pub(in crate::ui) painter: Painter,
    pub(in crate::ui) theme: &'a Theme,
    /// The theme's colours and corners for menus.
    pub(in crate::ui) look: MenuTheme,
    pub(in crate::ui) words: &'a Words,
    pub(in crate::ui) keys: &'a KeyLabels,
    /// Whether its text is a line of the screen to a screen reader.
    pub(super) is_spoken: bool,
    /// How its pictures and headlines are moved.
    pub(super) pose: Pose,
}

impl<'a> Brush<'a> {
    pub(super) fn new(
        painter: Painter,
        theme: &'a Theme,
        words: &'a Words,
        keys: &'a KeyLabels,
    ) -> Self {
        Self {
            painter,
            theme,
            look: theme.menus,
            words,
            keys,
            is_spoken: true,
            pose: Pose::default(),
        }
    }

    pub(in crate::ui) fn text(&self, text: impl Into<String>) -> Text {
        let text = Text::new(self.painter.clone(), text.into(), self.look.text);
        if self.is_spoken { text.spoken() } else { text }
    }

    /// The brush for the inside of a widget, which tells a screen reader its text through its [`Row`](super::row::Row).
    pub(in crate::ui) fn silent(&self) -> Self {
        Self {
            is_spoken: false,
            ..self.clone()
        }
    }

    /// A brush that paints at `opacity`, for what is disabled or locked.
    pub(in crate::ui) fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// A brush whose pictures and headlines are in `pose`, within its own.
    pub(in crate::ui) fn posed(&self, pose: Pose) -> Self {
        Self {
            pose: pose.then(self.pose),
            ..self.clone()
        }
    }

    /// Writes `text` at the foot of `room`, on two lines if one would be too small. Returns its top.
    pub(in crate::ui) fn caption(
        &self,
        room: Rect,
        text: &str,
        size: f32,
        ink: ThemeColour,
    ) -> f32 {
        let sized = |size| self.text(text).size(size).bold().colour(ink);
        let is_too_wide = sized(TWO_LINE_SIZE).width() > room.width();
        if is_too_wide && text.contains([' ', '-']) {
            let lines = sized(TWO_LINE_SIZE).wrapped_centred(room.width());
            let top = room.bottom() - lines.size().y;
            lines.at(Pos2::new(room.center().x, top));
            return top;
        }
        let line = sized(size).fit(room.width());
        line.at(room.center_bottom(), Align2::CENTER_BOTTOM).top()
    }

    /// A bar that is `share` full.
    pub(in crate::ui) fn progress_bar(&self, rect: Rect, share: f32, colour: ThemeColour) {
        let radius = if self.look.has_round_corners() {
            rect.height() / 2.0
        } else {
            0.0
        };
        let track = self.look.button.mix(self.look.text, 0.12);
        self.painter.rect_filled(rect, radius, track);
        if share > 0.0 {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.painter
                .rect_filled(rect.with_max_x(rect.left() + width), radius, colour);
        }
    }

    /// A small triangle that points right if `way` is 1, and left if it is -1.
    pub(in crate::ui) fn arrow(&self, at: Pos2, way: f32, colour: ThemeColour) {
        let corners = [vec2(5.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)];
        let corners = corners.map(|corner| at + corner * way).to_vec();
        self.painter
            .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    /// A row of keys that ends at `right`. Returns where each was drawn.
    pub(in crate::ui) fn keycaps(&self, right: Pos2, labels: &[impl AsRef<str>]) -> Vec<Rect> {
        let mut left = right.x - self.keycaps_width(labels);
        let mut caps = Vec::new();
        for label in labels {
            let (text, width) = self.keycap(label.as_ref());
            let cap = Align2::LEFT_CENTER
                .anchor_size(Pos2::new(left, right.y), vec2(width, KEYCAP_HEIGHT));
            self.plate(cap, self.look.button);
            text.at(cap.center(), Align2::CENTER_CENTER);
            caps.push(cap);
            left += width + KEYCAP_GAP;
        }
        caps
    }

    pub(in crate::ui) fn keycaps_width(&self, labels: &[impl AsRef<str>]) -> f32 {
        labels
            .iter()
            .map(|label| self.keycap(label.as_ref()).1 + KEYCAP_GAP)
            .sum::<f32>()
            - KEYCAP_GAP
    }

    /// The text on a key, and the width of the key.
    fn keycap(&self, label: &str) -> (Text, f32) {
        let text = self.text(label).size(13.5).bold().fit(76.0);
        let width = (text.width() + 16.0).max(28.0);
        (text, width)
    }
}
