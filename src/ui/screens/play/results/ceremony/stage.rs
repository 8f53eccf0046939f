//! Where the heading, the cards and the buttons of the awards go, in a window of any shape.

use bevy_egui::egui::Rect;

use crate::{
    graphics::Layout,
    ui::{prelude::*, rectangles::whole_window, screens::staging::backdrop_around, widgets::Brush},
};

// Lengths here are in units, of which a window has at least this many.
const LEAST_WINDOW: egui::Vec2 = vec2(720.0, 720.0);
const MARGIN: f32 = 16.0;
const HEADING_HEIGHT: f32 = 112.0;
const GOLD: egui::Vec2 = vec2(300.0, 72.0);
const SMALL_BUTTONS: egui::Vec2 = vec2(540.0, 54.0);
const LARGEST_CARD: egui::Vec2 = vec2(290.0, 400.0);
/// A card looks best when it is this much taller than wide.
const BEST_SHAPE: f32 = 1.2;
const TALLEST_SHAPE: f32 = 1.6;

pub(super) struct Stage {
    window: Rect,
    pub(super) heading: Rect,
    pub(super) cards: Vec<Rect>,
    /// The gold button, and the line of small ones.
    pub(super) buttons: [Rect; 2],
}

impl Stage {
    pub(super) fn new(layout: &Layout, seats: usize) -> Self {
        let window = whole_window(layout);
        let unit = (window.size() / LEAST_WINDOW).min_elem();
        let margin = MARGIN * unit;
        let inside = window.shrink(margin);
        let (heading, rest) = inside.split_top_bottom_at_y(inside.top() + HEADING_HEIGHT * unit);
        let buttons = button_places(rest, unit);
        let room = rest.with_max_y(buttons[0].top() - margin / 2.0);
        Self {
            window,
            heading,
            cards: card_places(room, seats, unit),
            buttons,
        }
    }

    /// A plain theme has only its ground.
    pub(super) fn paint_backdrop(&self, brush: &Brush) {
        if brush.theme.is_plain() {
            let ground = brush.look.ground;
            brush.painter.rect_filled(self.window, 0.0, ground);
        } else if self.window.aspect_ratio() < 1.0 {
            brush.picture(backdrop_around(self.window), "results/victory", 0.0);
        } else {
            brush.picture(self.window, "results/victory", 0.0);
        }
    }

    pub(super) fn write_heading(&self, brush: &Brush, line: &str) {
        let (top, bottom) = self.heading.split_top_bottom_at_fraction(0.64);
        let title = brush.words.get("awards");
        for (text, place) in [(title.as_str(), top), (line, bottom)] {
            let size = (place.height() * 0.8).round();
            let text = brush.headline(text, size).or_plain(brush.look.text);
            text.fit(place.width())
                .at(place.center(), Align2::CENTER_CENTER);
        }
    }
}

/// They share a line at the foot of `room`, if it is wide enough.
fn button_places(room: Rect, unit: f32) -> [Rect; 2] {
    let gold = GOLD * unit;
    let small = SMALL_BUTTONS * unit;
    let gap = MARGIN * unit;
    let one_line = vec2(gold.x + gap + small.x, gold.y);
    let (size, anchors) = if one_line.x <= room.width() {
        (one_line, [Align2::LEFT_CENTER, Align2::RIGHT_CENTER])
    } else {
        let two_lines = vec2(small.x, gold.y + gap + small.y);
        (two_lines, [Align2::CENTER_TOP, Align2::CENTER_BOTTOM])
    };
    let both = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
    [
        anchors[0].align_size_within_rect(gold, both),
        anchors[1].align_size_within_rect(small, both),
    ]
}

/// A grid in the middle of `room`, with as many columns as make the cards largest.
fn card_places(room: Rect, seats: usize, unit: f32) -> Vec<Rect> {
    let cell_with = |columns: usize| {
        let rows = seats.div_ceil(columns);
        (room.size() / vec2(columns as f32, rows as f32)).min(LARGEST_CARD * unit)
    };
    let roominess = |&columns: &usize| {
        let cell = cell_with(columns);
        (cell.x * BEST_SHAPE).min(cell.y) as u32
    };
    let Some(most_columns) = (1..=seats).max_by_key(roominess) else {
        return Vec::new();
    };
    let rows = seats.div_ceil(most_columns);
    let columns = seats.div_ceil(rows);
    let mut cell = cell_with(columns);
    cell.y = cell.y.min(cell.x * TALLEST_SHAPE);
    let place = |index: usize| {
        let row = index / columns;
        let in_row = columns.min(seats - row * columns);
        let slot = vec2((index % columns) as f32, row as f32);
        let last_slot = vec2((in_row - 1) as f32, (rows - 1) as f32);
        let middle = room.center() + (slot - last_slot / 2.0) * cell;
        Rect::from_center_size(middle, cell).shrink(MARGIN * unit / 2.0)
    };
    (0..seats).map(place).collect()
}
