//! Paints text, plates and keycaps in the theme's colours.

use std::f32::consts::TAU;

use bevy::color::Luminance;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::text::Text;
use crate::{
    text::language::Words,
    theme::{MenuTheme, Theme, ThemeColour},
    ui::key_labels::KeyLabels,
};

const KEYCAP_HEIGHT: f32 = 26.0;
const KEYCAP_GAP: f32 = 5.0;
const PLATE_OUTLINE: f32 = 1.5;
/// The space between a widget and its focus ring.
const RING_GAP: f32 = 2.5;
/// The outline of text is this many copies of it, in a circle.
const OUTLINE_COPIES: u8 = 12;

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

    /// Light words with a dark outline, which can be read on anything.
    pub(in crate::ui) fn outlined_text(&self, text: String, size: f32, middle: Pos2) {
        let mut inks = [self.theme.menus.text, self.theme.menus.panel];
        inks.sort_by(|one, other| one.luminance().total_cmp(&other.luminance()));
        let [dark, light] = inks;
        let text = self.text(text).size(size).bold().colour(light);
        let line = text.wrapped(f32::INFINITY);
        let corner = middle - line.size() / 2.0;
        let thickness = 1.5 + size / 30.0;
        for copy in 0..OUTLINE_COPIES {
            let angle = TAU * f32::from(copy) / f32::from(OUTLINE_COPIES);
            line.shadow_at(corner + Vec2::angled(angle) * thickness, dark);
        }
        line.at(corner);
    }

    /// A filled shape with the theme's corners and outline.
    pub(in crate::ui) fn plate(&self, rect: Rect, fill: ThemeColour) {
        let outline = Stroke::new(PLATE_OUTLINE, self.look.outline);
        self.painter
            .rect(rect, self.radius(rect), fill, outline, StrokeKind::Inside);
    }

    /// A plate with a darker edge under it, in the themes that have one.
    pub(in crate::ui) fn slab(&self, rect: Rect, fill: ThemeColour) {
        let lip = f32::from(self.look.lip).min(rect.height() * 0.08).round();
        if lip > 0.0 {
            let shade = fill.mix(self.look.text, 0.3);
            let under = rect.with_min_y(rect.top() + lip);
            self.painter.rect_filled(under, self.radius(rect), shade);
        }
        self.plate(rect.with_max_y(rect.bottom() - lip), fill);
    }

    pub(in crate::ui) fn outline(&self, rect: Rect, width: f32, colour: ThemeColour) {
        self.painter
            .rect_stroke(rect, self.radius(rect), (width, colour), StrokeKind::Inside);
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

    /// Marks the focus by shape, so that it shows whatever the colours.
    pub(in crate::ui) fn focus_ring(&self, rect: Rect) {
        let radius = if self.look.has_round_corners() {
            self.radius(rect) + RING_GAP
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
            rect.expand(RING_GAP),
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

    /// The theme's corner radius, or less if `rect` is too small for it.
    pub(in crate::ui) fn radius(&self, rect: Rect) -> f32 {
        f32::from(self.look.corner_radius).min(rect.size().min_elem() * 0.26)
    }
}
