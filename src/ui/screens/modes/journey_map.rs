//! The Journey's map: a path through the four worlds, with a stop for each level.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Stroke};

use crate::{
    levels::{JourneyWorld, journey_levels},
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

/// The distance from one stop to the next, across the window.
pub(super) const PITCH: f32 = 104.0;
const BOUND_HEIGHT: f32 = 26.0;
/// The path is these bands, one on another: its edge, its sand, and its worn middle.
const SAND: [(f32, Color32); 3] = [
    (50.0, Color32::from_rgb(0x9c, 0x7b, 0x45)),
    (44.0, Color32::from_rgb(0xe2, 0xc5, 0x88)),
    (24.0, Color32::from_rgb(0xee, 0xd7, 0xa0)),
];
const PEBBLE: Color32 = Color32::from_rgb(0xc8, 0xa8, 0x68);
/// The path is drawn through this many points from one stop to the next.
const POINTS_PER_STOP: usize = 8;
const OUTLINE: f32 = 2.5;

/// Where things are while the map is scrolled to one place.
#[derive(Clone, Copy)]
pub(super) struct Map {
    /// The room for the path. The ground covers the whole window.
    pub(super) area: egui::Rect,
    /// Where the first stop is, across the window.
    left: f32,
}

impl Map {
    /// `middle` is the stop in the middle of `area`, as far as the ends of the map allow.
    pub(super) fn new(area: egui::Rect, middle: f32) -> Self {
        let overhang = ((journey_levels().len() as f32 + 0.2) * PITCH - area.width()).max(0.0);
        let scrolled = ((middle + 0.6) * PITCH - area.width() / 2.0).clamp(0.0, overhang);
        Self {
            area,
            left: (area.left() + 0.6 * PITCH - scrolled).round(),
        }
    }

    /// The stop that is nearest to `x`.
    pub(super) fn stop_at(self, x: f32) -> usize {
        (((x - self.left) / PITCH).round() as usize).min(journey_levels().len() - 1)
    }

    /// `stop` may lie between two stops.
    pub(super) fn place(self, stop: f32) -> Pos2 {
        let swing = ((self.area.height() - 130.0) / 2.0).clamp(0.0, 190.0);
        let wave = 0.8 * (stop * 0.72 + 0.5).cos() + 0.2 * (stop * 0.29).sin();
        pos2(
            self.left + stop * PITCH,
            self.area.center().y + 14.0 + swing * wave,
        )
    }

    pub(super) fn stops_per_world() -> usize {
        journey_levels().len() / JourneyWorld::VARIANTS.len()
    }

    pub(super) fn paint_path(self, brush: &Brush) {
        let window = brush.painter.clip_rect();
        let first = self.stop_at(window.left() - PITCH) * POINTS_PER_STOP;
        let last = self.stop_at(window.right() + PITCH) * POINTS_PER_STOP;
        let place = |point: usize| self.place(point as f32 / POINTS_PER_STOP as f32);
        let points: Vec<_> = (first..=last).map(place).collect();
        if brush.theme.is_plain() {
            for dot in points {
                brush.painter.circle_filled(dot, 2.8, brush.look.muted);
            }
            return;
        }
        for (width, colour) in SAND {
            brush
                .painter
                .line(points.clone(), Stroke::new(width, colour));
        }
        for point in first..=last {
            // The sine scatters the pebbles across the path.
            let across = (point as f32 * 2.4).sin();
            let middle = place(point) + vec2(0.0, 15.0 * across);
            brush
                .painter
                .circle_filled(middle, 1.2 + 1.4 * across.abs(), PEBBLE);
        }
    }

    /// `stars` is `None` for a level that is locked.
    pub(super) fn paint_stop(self, brush: &Brush, index: usize, stars: Option<u8>, is_lit: bool) {
        let middle = self.place(index as f32);
        let look = brush.look;
        if !brush.painter.clip_rect().expand(PITCH).contains(middle) {
            return;
        }
        let radius = self.radius(index);
        let (fill, ink) = if is_lit {
            let colours = brush.button_colours(true);
            (colours.fill, colours.ink)
        } else if stars.is_some() {
            (look.panel, look.text)
        } else {
            (look.panel.mix(look.text, 0.22), look.text)
        };
        let foot = middle + Self::lip(brush);
        brush
            .painter
            .circle(foot, radius, fill.shaded(0.6), (OUTLINE, look.text));
        brush
            .painter
            .circle(middle, radius, fill, (OUTLINE, look.text));
        let Some(stars) = stars else {
            brush.icon(middle - vec2(16.0, 0.0), 32.0, "lock");
            return;
        };
        let number = brush
            .text((index + 1).to_string())
            .size(radius * 0.85)
            .bold()
            .colour(ink);
        number.at(middle, Align2::CENTER_CENTER);
        if stars > 0 {
            brush.stars(
                egui::Rect::from_center_size(middle + vec2(0.0, radius + 16.0), vec2(72.0, 24.0)),
                stars,
            );
        }
    }

    /// Marks a level that has a run to continue.
    pub(super) fn paint_unfinished(self, brush: &Brush, index: usize) {
        let corner = self.place(index as f32) + vec2(0.85, -0.75) * self.radius(index);
        let look = brush.look;
        brush
            .painter
            .circle(corner, 14.0, look.panel, (2.0, look.text));
        brush.icon(corner - vec2(9.0, 0.0), 20.0, "play");
    }

    /// A ring round the chosen stop.
    pub(super) fn paint_ring(self, brush: &Brush, index: usize) {
        let lip = Self::lip(brush);
        let middle = self.place(index as f32) + lip / 2.0;
        let radius = self.radius(index) + lip.y / 2.0 + 6.0;
        for stroke in [(7.0, brush.look.text), (3.5, brush.look.panel)] {
            brush.painter.circle_stroke(middle, radius, stroke);
        }
    }

    /// The player's snake stands on `stop`, and bounds from one to the next.
    pub(super) fn paint_snake(self, brush: &Brush, stop: f32, faces_left: bool) {
        let radius = self.radius(stop.floor() as usize);
        let radius = radius.lerp(self.radius(stop.ceil() as usize), stop.fract());
        let bound = (stop.fract() * PI).sin();
        let foot = self.place(stop) - vec2(0.0, radius - 10.0 + BOUND_HEIGHT * bound);
        let height = (self.area.height() * 0.26).clamp(60.0, 124.0);
        let area = Align2::CENTER_BOTTOM.anchor_size(foot, egui::Vec2::splat(height));
        let mut portrait = Portrait::new(brush.theme.outfit, Mood::Happy);
        portrait.faces_left = faces_left;
        brush.portrait(area, portrait);
    }

    /// The largest room that leaves the snake on `stop` in view.
    pub(super) fn room_beside(self, stop: usize) -> egui::Rect {
        let place = self.place(stop as f32);
        let above = self.area.with_max_y(place.y - 150.0);
        let below = self.area.with_min_y(place.y + 50.0);
        let beside = self.area.with_min_x(place.x + 70.0);
        let scale = |room: &egui::Rect| (room.width() / 2.5).min(room.height()) as i32;
        let rooms = [beside, above, below].into_iter();
        rooms.max_by_key(scale).unwrap_or(beside)
    }

    /// A stop is round, and needs a deeper lip than a button to be seen to stand up.
    fn lip(brush: &Brush) -> egui::Vec2 {
        vec2(0.0, f32::from(brush.look.lip) * 1.8)
    }

    /// A world's last stop is its set piece, and is larger.
    fn radius(self, index: usize) -> f32 {
        if (index + 1).is_multiple_of(Self::stops_per_world()) {
            38.0
        } else {
            30.0
        }
    }
}
