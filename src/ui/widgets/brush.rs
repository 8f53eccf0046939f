//! Paints text, plates and keycaps in the theme's colours.

use std::f32::consts::TAU;

use bevy::color::Luminance;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{
    Text,
    rounded_rect::{fill_lip, fill_rounded_rect},
};
use crate::{
    text::language::Words,
    theme::{MenuTheme, Theme, ThemeColour},
    ui::key_labels::KeyLabels,
};

const KEYCAP_HEIGHT: f32 = 26.0;
const KEYCAP_GAP: f32 = 5.0;

#[derive(Clone)]
pub(in crate::ui) struct Brush<'a> {
    pub(in crate::ui) painter: Painter,
    pub(in crate::ui) theme: &'a Theme,
    /// The part of the theme that is needed most.
    pub(in crate::ui) look: MenuTheme,
    pub(in crate::ui) words: &'a Words,
    pub(in crate::ui) keys: &'a KeyLabels,
    /// Whether its text is a line of the screen to a screen reader.
    pub(super) is_spoken: bool,
}

impl Brush<'_> {
    pub(in crate::ui) fn text(&self, text: impl Into<String>) -> Text {
        Text::new(self, text.into())
    }

    /// The brush for the inside of a widget, which tells a screen reader its text through its [`Row`](super::menu::Row).
    pub(in crate::ui) fn silent(&self) -> Self {
        Self {
            is_spoken: false,
            ..self.clone()
        }
    }

    /// Light words with a dark outline, which can be read on anything.
    pub(in crate::ui) fn outlined_text(&self, text: String, size: f32, middle: Pos2) {
        let mut inks = [self.theme.menus.text, self.theme.menus.panel];
        inks.sort_by(|one, other| one.luminance().total_cmp(&other.luminance()));
        let text = self.text(text).size(size).bold().colour(inks[1]);
        let line = text.wrapped(f32::INFINITY);
        let corner = middle - line.size() / 2.0;
        for way in 0..12_u8 {
            let shift = Vec2::angled(f32::from(way) * TAU / 12.0) * (1.5 + size / 30.0);
            line.shadow_at(corner + shift, inks[0]);
        }
        line.at(corner);
    }

    /// A filled shape with the theme's corners and outline.
    pub(in crate::ui) fn plate(&self, rect: Rect, fill: ThemeColour) {
        let (radius, outline) = (self.radius(rect), Stroke::new(1.5, self.look.outline));
        if outline.is_empty() {
            fill_rounded_rect(&self.painter, rect, radius, fill.into());
        } else {
            self.painter
                .rect(rect, radius, fill, outline, StrokeKind::Inside);
        }
    }

    /// A plate with a darker edge under it, in the themes that have one.
    pub(in crate::ui) fn slab(&self, rect: Rect, fill: ThemeColour) {
        let lip = f32::from(self.look.lip).min(rect.height() * 0.08).round();
        if lip > 0.0 {
            let shade = fill.mix(self.look.text, 0.3).into();
            fill_lip(&self.painter, rect, self.radius(rect), lip, shade);
        }
        self.plate(rect.with_max_y(rect.bottom() - lip), fill);
    }

    pub(in crate::ui) fn outline(&self, rect: Rect, width: f32, colour: ThemeColour) {
        self.painter
            .rect_stroke(rect, self.radius(rect), (width, colour), StrokeKind::Inside);
    }

    /// A bar that is `share` full.
    pub(in crate::ui) fn progress_bar(&self, rect: Rect, share: f32, colour: ThemeColour) {
        let radius = rect.height() / 2.0 * f32::from(self.look.corner_radius.min(1));
        let track = self.look.button.mix(self.look.text, 0.12);
        self.painter.rect_filled(rect, radius, track);
        if share > 0.0 {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.painter
                .rect_filled(rect.with_max_x(rect.left() + width), radius, colour);
        }
    }

    /// Marks the focus by shape, so that it shows whatever the colours.
    pub(in crate::ui) fn focus_ring(&self, rect: Rect) {
        let radius = if self.look.corner_radius > 0 {
            self.radius(rect) + 2.5
        } else {
            0.0
        };
        if self.theme.world.is_some() {
            // A light ring inside the dark one shows on any scenery.
            self.painter.rect_stroke(
                rect,
                self.radius(rect),
                (3.0, self.theme.menus.panel),
                StrokeKind::Outside,
            );
        }
        self.painter.rect_stroke(
            rect.expand(2.5),
            radius,
            (2.0, self.look.text),
            StrokeKind::Outside,
        );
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
        let draw = |label: &str| {
            let (text, width) = self.keycap(label);
            let cap = Rect::from_min_size(
                Pos2::new(left, right.y - KEYCAP_HEIGHT / 2.0),
                vec2(width, KEYCAP_HEIGHT),
            );
            left += width + KEYCAP_GAP;
            self.plate(cap, self.look.button);
            text.at(cap.center(), Align2::CENTER_CENTER);
            cap
        };
        labels.iter().map(AsRef::as_ref).map(draw).collect()
    }

    pub(in crate::ui) fn keycaps_width(&self, labels: &[impl AsRef<str>]) -> f32 {
        labels
            .iter()
            .map(|label| self.keycap(label.as_ref()).1 + KEYCAP_GAP)
            .sum::<f32>()
            - KEYCAP_GAP
    }

    fn keycap(&self, label: &str) -> (Text, f32) {
        let text = self.text(label).size(13.5).bold().fit(76.0);
        let width = (text.width() + 16.0).max(28.0);
        (text, width)
    }

    pub(in crate::ui) fn radius(&self, rect: Rect) -> f32 {
        f32::from(self.look.corner_radius).min(rect.size().min_elem() * 0.26)
    }
}
