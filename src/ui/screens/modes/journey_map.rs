//! The Journey's map: four worlds side by side, and a path through them with a stop for each level.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Mesh, Pos2, Stroke};

use crate::{
    game::RandomStream,
    levels::{JourneyWorld, journey_levels},
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

/// The distance from one stop to the next, across the window.
const PITCH: f32 = 104.0;
const BOUND_HEIGHT: f32 = 26.0;
const SCENERY_SIDE: f32 = 168.0;
const SCENERY_SPACING: f32 = 62.0;
/// Each world's ground is a band of this many rows of triangles.
const GROUND_ROWS: u32 = 48;
/// Each world shows this many pictures of scenery.
const SCENERY_PICTURES: usize = 12;
/// Scenery keeps this far from the path.
const VERGE: f32 = 130.0;

/// Where things are while the map is scrolled to one place.
#[derive(Clone, Copy)]
pub(super) struct Map {
    /// The room for the path. The ground covers the whole window.
    area: egui::Rect,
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
    fn place(self, stop: f32) -> Pos2 {
        let swing = ((self.area.height() - 130.0) / 2.0).clamp(0.0, 190.0);
        let wave = 0.8 * (stop * 0.72 + 0.5).cos() + 0.2 * (stop * 0.29).sin();
        pos2(
            self.left + stop * PITCH,
            self.area.center().y + 14.0 + swing * wave,
        )
    }

    fn stops_per_world() -> usize {
        journey_levels().len() / JourneyWorld::VARIANTS.len()
    }

    pub(super) fn paint_ground(self, brush: &Brush) {
        let window = brush.painter.clip_rect();
        // The wavy line on the left of the world with this index.
        let border = |index: usize, y: f32| {
            if index == 0 {
                window.left()
            } else if index == JourneyWorld::VARIANTS.len() {
                window.right()
            } else {
                let between_stops = (index * Self::stops_per_world()) as f32 - 0.5;
                self.place(between_stops).x + 22.0 * (y / 70.0 + index as f32).sin()
            }
        };
        let row_y = |row: u32| window.top() + window.height() * row as f32 / GROUND_ROWS as f32;
        for (index, &world) in JourneyWorld::VARIANTS.iter().enumerate() {
            let theme = brush.theme.in_world(world);
            let ground = match theme.world {
                Some(_) => theme.menus.ground,
                None => [theme.menus.ground, theme.menus.panel][index % 2],
            };
            let mut band = Mesh::default();
            for row in 0..=GROUND_ROWS {
                let y = row_y(row);
                for side in [index, index + 1] {
                    band.colored_vertex(
                        pos2(border(side, y).clamp(window.left(), window.right()), y),
                        ground.into(),
                    );
                }
                if row > 0 {
                    band.add_triangle(2 * row - 2, 2 * row - 1, 2 * row);
                    band.add_triangle(2 * row - 1, 2 * row, 2 * row + 1);
                }
            }
            brush.painter.add(band);
            // The line hides the steps in the band's edge.
            let edge = (0..=GROUND_ROWS).map(row_y);
            brush.painter.line(
                edge.map(|y| pos2(border(index, y), y)).collect(),
                Stroke::new(3.0, ground),
            );
        }
        if brush.theme.world.is_some() {
            self.paint_scenery(brush, window);
        }
    }

    fn paint_scenery(self, brush: &Brush, window: egui::Rect) {
        let columns =
            self.stop_at(window.left()).saturating_sub(1)..=self.stop_at(window.right() + PITCH);
        let rows = (window.height() / SCENERY_SPACING) as usize + 1;
        for (row, column) in (0..=rows).flat_map(|row| columns.clone().map(move |it| (row, it))) {
            let mut random = RandomStream::new((row * 100 + column) as u64, "map");
            let stop = column as f32 + (random.below(50) as f32 - 25.0) / 100.0;
            let path = self.place(stop);
            let y = row as f32 * SCENERY_SPACING + random.below(50) as f32 - 25.0;
            // A number with no picture leaves a gap.
            let number = random.below(SCENERY_PICTURES + 2);
            if number < SCENERY_PICTURES && (path.y - y).abs() > VERGE {
                let world = JourneyWorld::nth(column / Self::stops_per_world());
                let place =
                    egui::Rect::from_center_size(pos2(path.x, y), egui::Vec2::splat(SCENERY_SIDE));
                brush.scenery(place, world, number);
            }
        }
    }

    pub(super) fn paint_path(self, brush: &Brush) {
        let window = brush.painter.clip_rect();
        let stops =
            self.stop_at(window.left() - PITCH) * 8..=self.stop_at(window.right() + PITCH) * 8;
        let points: Vec<_> = stops
            .map(|eighth| self.place(eighth as f32 / 8.0))
            .collect();
        let dots = if brush.theme.world.is_some() {
            brush.look.panel
        } else {
            brush.look.muted
        };
        brush.painter.line(
            points.clone(),
            Stroke::new(26.0, Color32::from_black_alpha(60)),
        );
        for dot in &points {
            brush.painter.circle_filled(*dot, 2.8, dots);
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
            (look.panel.mix(look.text, 0.3), look.text)
        };
        brush.painter.circle_filled(
            middle + vec2(0.0, look.lip.into()),
            radius,
            fill.mix(look.text, 0.4),
        );
        brush.painter.circle(middle, radius, fill, (2.0, look.text));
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
                egui::Rect::from_center_size(middle + vec2(0.0, radius + 10.0), vec2(72.0, 24.0)),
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
        let middle = self.place(index as f32);
        let radius = self.radius(index) + 7.0;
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

    /// A world's last stop is its set piece, and is larger.
    fn radius(self, index: usize) -> f32 {
        if (index + 1).is_multiple_of(Self::stops_per_world()) {
            38.0
        } else {
            28.0
        }
    }
}
