//! The stops on the map. Each kind of path has stops of its own shape.

use std::f32::consts::TAU;

use bevy_egui::egui::{Pos2, Rect, Shape};

use super::{
    atlas::Atlas,
    standing::MapStanding,
    view::View,
    ways::{place_on_side_path, starts_side_path},
};
use crate::{
    levels::{PathKind, journey_levels},
    theme::ThemeColour,
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

// These sizes are in the map's units.
const OUTLINE: f32 = 3.0;
const LIP: f32 = 8.0;
const RING_GAP: f32 = 9.0;
/// Nothing of a stop reaches further than this from its middle.
const REACH: f32 = 120.0;
/// A key that takes a fork is shown this far to the side of the road.
const KEY_DISTANCE: f32 = 26.0;
const NEW_SIZE: f32 = 28.0;
const BOB_HEIGHT: f32 = 7.0;
const BOB_SECONDS: f32 = 0.9;
/// A locked stop is this share of its size.
const LOCKED_SIZE: f32 = 0.72;
/// A disc is a polygon with this many corners.
const DISC_CORNERS: u8 = 40;

/// In the map's units.
pub(super) fn radius_of(stop: usize) -> f32 {
    let level = &journey_levels()[stop];
    match level.path {
        PathKind::Main if level.ends_world => 40.0,
        PathKind::Main => 35.0,
        PathKind::Puzzles => 33.0,
        PathKind::OldRoad => 29.0,
    }
}

/// Paints what stands on the land.
pub(super) struct Scene<'a> {
    pub(super) brush: Brush<'a>,
    pub(super) view: &'a View,
    pub(super) atlas: &'a Atlas,
    pub(super) standing: &'a MapStanding<'a>,
    /// The seconds for which decoration has been moving.
    pub(super) clock: f32,
}

impl Scene<'_> {
    pub(super) fn stops_in_view(&self) -> impl Iterator<Item = usize> {
        let near = self.view.window.expand(REACH * self.view.scale);
        (0..journey_levels().len()).filter(move |&stop| near.contains(self.middle(stop)))
    }

    pub(super) fn paint_stop(&self, stop: usize) {
        if !self.standing.is_open(stop) {
            return self.paint_locked(stop);
        }
        let look = self.brush.look;
        let middle = self.middle(stop);
        let radius = self.radius(stop);
        let (fill, ink) = self.colours(stop);
        self.shape(
            stop,
            middle + self.lip(),
            radius,
            fill.shaded(0.45),
            look.text,
        );
        self.shape(stop, middle, radius, fill, look.text);
        let level = &journey_levels()[stop];
        let face = Rect::from_center_size(middle, egui::Vec2::splat(radius * 1.15));
        match level.path {
            PathKind::Main => self.write_number(stop, ink),
            PathKind::Puzzles => self.brush.picture(face, "icons/bulb", 0.0),
            PathKind::OldRoad => self.write_milestone(stop, ink),
        }
    }

    /// Its stars, and the mark of a run to continue. They lie over the ring.
    pub(super) fn paint_marks(&self, stop: usize) {
        let middle = self.middle(stop);
        let radius = self.radius(stop);
        if self.standing.has_won(stop) {
            let side = radius * 0.76;
            let below = middle + vec2(0.0, radius + side * 0.3) + self.lip() / 2.0;
            let row = Rect::from_center_size(below, vec2(3.0 * side, side));
            self.brush.stars(row, self.standing.stars(stop));
        }
        if self.standing.saved_run(stop).is_some() {
            let look = self.brush.look;
            let corner = middle + vec2(1.0, -0.5) * radius;
            let size = 16.0 * self.view.scale;
            let painter = &self.brush.painter;
            painter.circle(corner, size, look.panel, (2.0, look.text));
            self.brush
                .icon(corner - vec2(size * 0.65, 0.0), size * 1.4, "play");
        }
    }

    /// A ring round the chosen stop, which is heavier while the map has the focus.
    pub(super) fn paint_ring(&self, stop: usize, has_focus: bool) {
        let look = self.brush.look;
        let mut middle = self.middle(stop);
        let mut radius = self.radius(stop) * LOCKED_SIZE;
        if self.standing.is_open(stop) {
            middle += self.lip() / 2.0;
            radius = self.radius(stop) + self.lip().y / 2.0;
        }
        radius += RING_GAP * self.view.scale;
        let weight = if has_focus { 1.0 } else { 0.5 } * self.view.scale;
        for (width, colour) in [(12.0, look.text), (6.5, look.panel)] {
            let ring = corners(stop, middle, radius);
            let painter = &self.brush.painter;
            painter.add(Shape::closed_line(ring, (width * weight, colour)));
        }
    }

    /// Shows the key that leads onto another path, on the road there.
    pub(super) fn paint_turnings(&self, stop: usize) {
        for (way, to) in self.atlas.turnings(stop) {
            // From further along a side path, the key does not follow the road.
            if starts_side_path(stop) || starts_side_path(to) {
                let key = [self.brush.keys.first(Action::towards(way))];
                let [here, there] = [stop, to].map(|it| self.atlas.at(it));
                let across = (there - here).normalized().rot90();
                // On the upper side of the road, it is clear of the stars.
                let aside = across * -across.y.signum() * KEY_DISTANCE;
                let middle = self.view.point(here.lerp(there, 0.55) + aside);
                let right = middle + vec2(self.brush.keycaps_width(&key) / 2.0, 0.0);
                self.brush.keycaps(right, &key);
            }
        }
    }

    /// A word that bobs over the first stop of a path that has just opened.
    pub(super) fn paint_new(&self, stop: usize) {
        let scale = self.view.scale;
        let bob = (self.clock / BOB_SECONDS * TAU / 2.0).sin().abs() * BOB_HEIGHT * scale;
        let middle = self.middle(stop) - vec2(0.0, self.radius(stop) + NEW_SIZE / 2.0 * scale);
        let brush = self.brush.posed(Pose::default().moved(vec2(0.0, -bob)));
        let word = brush.headline(brush.words.get("new-path"), NEW_SIZE * scale);
        word.colour(brush.theme.gold())
            .or_plain(brush.look.text)
            .at(middle, Align2::CENTER_CENTER);
    }

    fn paint_locked(&self, stop: usize) {
        let look = self.brush.look;
        let middle = self.middle(stop);
        let radius = self.radius(stop) * LOCKED_SIZE;
        let fill = look.panel.mix(look.text, 0.2);
        self.shape(stop, middle, radius, fill, look.panel.mix(look.text, 0.5));
        let side = radius * 1.05;
        let brush = self.brush.faded(0.6);
        brush.icon(middle - vec2(side / 2.0, 0.0), side, "lock");
    }

    /// The fill and the ink. A level that is still to win stands out.
    fn colours(&self, stop: usize) -> (ThemeColour, ThemeColour) {
        let look = self.brush.look;
        let is_main = journey_levels()[stop].path == PathKind::Main;
        if is_main && !self.standing.has_won(stop) {
            (look.accent, look.on_accent)
        } else {
            (look.panel, look.text)
        }
    }

    fn write_number(&self, stop: usize, ink: ThemeColour) {
        let number = self.brush.text((stop + 1).to_string());
        let number = number.size(self.radius(stop) * 0.9).heavy().colour(ink);
        number.at(self.middle(stop), Align2::CENTER_CENTER);
    }

    /// The old road's stops are counted as on milestones, which cannot be taken for the main road's numbers.
    fn write_milestone(&self, stop: usize, ink: ThemeColour) {
        const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        let place = place_on_side_path(stop);
        let numeral = self.brush.text("X".repeat(place / 10) + UNITS[place % 10]);
        let numeral = numeral.size(self.radius(stop) * 0.85).heavy().colour(ink);
        let numeral = numeral.fit(self.radius(stop) * 1.5);
        numeral.at(self.middle(stop), Align2::CENTER_CENTER);
    }

    fn shape(&self, stop: usize, middle: Pos2, radius: f32, fill: ThemeColour, edge: ThemeColour) {
        let outline = (OUTLINE * self.view.scale, edge);
        let shape = Shape::convex_polygon(corners(stop, middle, radius), fill, outline);
        self.brush.painter.add(shape);
    }

    fn middle(&self, stop: usize) -> Pos2 {
        self.view.point(self.atlas.at(stop)) - self.lip() / 2.0
    }

    fn radius(&self, stop: usize) -> f32 {
        radius_of(stop) * self.view.scale
    }

    fn lip(&self) -> egui::Vec2 {
        let lip = if self.brush.look.lip > 0 { LIP } else { 0.0 };
        vec2(0.0, lip * self.view.scale)
    }
}

/// A disc on the main road, a diamond for a puzzle, and a cobble with six sides on the old road.
fn corners(stop: usize, middle: Pos2, radius: f32) -> Vec<Pos2> {
    let count = match journey_levels()[stop].path {
        PathKind::Main => DISC_CORNERS,
        PathKind::Puzzles => 4,
        PathKind::OldRoad => 6,
    };
    let corner = |index| egui::Vec2::angled(TAU * f32::from(index) / f32::from(count));
    (0..count).map(|it| middle + corner(it) * radius).collect()
}
