//! Which part of the map is in the window, and what lies over it.

use bevy_egui::egui::{Pos2, Rect, emath::GuiRounding};

use super::atlas::MAP_SIZE;
use crate::ui::prelude::*;

/// The window shows about this many of the map's units, or more one way if it has another shape.
const UNITS_IN_VIEW: egui::Vec2 = vec2(1000.0, 850.0);
/// The card may hide this many units at the map's foot, where there are no stops.
const UNITS_UNDER_CARD: f32 = MAP_SIZE.y - LOWEST_STOP;
/// Every stop lies between these heights on the map, and a boss's head reaches the third.
const HIGHEST_STOP: f32 = 180.0;
const LOWEST_STOP: f32 = 778.0;
const HIGHEST_BOSS: f32 = 150.0;

pub(super) struct View {
    pub(super) window: Rect,
    /// The room between the header and the card.
    pub(super) free: Rect,
    /// The points in one of the map's units.
    pub(super) scale: f32,
    /// The place on the map that is in the middle of the free room.
    pub(super) middle: Pos2,
    /// The pieces of the interface that lie over the map.
    pub(super) covers: Vec<Rect>,
    pixels_per_point: f32,
}

impl View {
    pub(super) fn new(menu: &Menu, header: Rect, card: Rect, middle: Pos2) -> Self {
        let window = menu.brush.painter.clip_rect();
        let free = window.with_min_y(header.bottom()).with_max_y(card.top());
        // The stops all fit between the header and the card, unless the map would then not cover the window.
        let scale = (window.size() / UNITS_IN_VIEW)
            .min_elem()
            .min(free.height() / (LOWEST_STOP - HIGHEST_STOP))
            .max((window.bottom() - card.top()) / UNITS_UNDER_CARD)
            .max((window.size() / MAP_SIZE).max_elem());
        let mut view = Self {
            window,
            free,
            scale,
            middle,
            covers: vec![card],
            pixels_per_point: menu.brush.painter.pixels_per_point(),
        };
        view.look_at(middle);
        view
    }

    pub(super) fn look_at(&mut self, place: Pos2) {
        self.middle = self.nearest_middle(place);
    }

    /// The middle that is nearest to `place`, of those with which the map covers the window.
    /// It goes no further up or down than it must to show every stop.
    pub(super) fn nearest_middle(&self, mut place: Pos2) -> Pos2 {
        let reach = self.free.height() / 2.0 / self.scale;
        let for_top = HIGHEST_BOSS + reach;
        let for_bottom = LOWEST_STOP - reach;
        place.y = place
            .y
            .clamp(for_top.min(for_bottom), for_top.max(for_bottom));
        let least = (self.free.center() - self.window.min) / self.scale;
        let most = MAP_SIZE - (self.window.max - self.free.center()) / self.scale;
        place.min(most.to_pos2()).max(least.to_pos2())
    }

    /// Where a place on the map is in the window.
    pub(super) fn point(&self, place: Pos2) -> Pos2 {
        // On whole pixels, the land and what stands on it move together.
        let corner = self.free.center() - self.middle.to_vec2() * self.scale;
        let point = corner.round_to_pixels(self.pixels_per_point) + place.to_vec2() * self.scale;
        point.round_to_pixels(self.pixels_per_point)
    }

    /// The place on the map that is at a point of the window.
    pub(super) fn place(&self, point: Pos2) -> Pos2 {
        self.middle + (point - self.free.center()) / self.scale
    }

    /// Where an area of the map is in the window. Its size is the same wherever the view is.
    pub(super) fn rect(&self, area: Rect) -> Rect {
        Rect::from_min_size(self.point(area.min), area.size() * self.scale)
    }

    pub(super) fn is_covered(&self, point: Pos2) -> bool {
        self.covers.iter().any(|cover| cover.contains(point))
    }

    /// The largest room for a postcard that leaves the snake at `place` in view.
    pub(super) fn room_beside(&self, place: Pos2) -> Rect {
        let snake = Rect::from_min_max(place - vec2(80.0, 150.0), place + vec2(80.0, 60.0));
        let snake = self.rect(snake);
        let rooms = [
            self.free.with_min_x(snake.right()),
            self.free.with_max_y(snake.top()),
            self.free.with_min_y(snake.bottom()),
        ];
        let size = |room: &Rect| (room.width() / 2.5).min(room.height()) as i32;
        rooms.into_iter().max_by_key(size).unwrap_or(self.free)
    }
}
