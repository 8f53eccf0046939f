//! Where the camp's parts go. A small window has only the half that matters.

use bevy_egui::egui::{Pos2, Rect};

use crate::{
    game::expedition::Charm,
    ui::{prelude::*, screens::charms::Face, widgets::split},
};

/// The size at which a map is drawn.
pub(super) const MAP: egui::Vec2 = vec2(540.0, 480.0);
const LARGEST_WIDE: egui::Vec2 = vec2(1320.0, 740.0);
const LARGEST_TALL: egui::Vec2 = vec2(900.0, 1560.0);
/// From this size the map is always beside the cards,
const LEAST_WIDE: egui::Vec2 = vec2(1150.0, 640.0);
/// and from this height it is above them.
const LEAST_TALL: f32 = 1060.0;
const LEAST_ROOMY: f32 = 540.0;
/// In a tall window, the bonuses are this many times as high,
const TALL_BONUSES: f32 = 2.3;
/// and the cards have so much room to spare.
const TALL_SPARE: f32 = 130.0;
const MAP_MARGIN: f32 = 20.0;
/// In a wide window, the map has this share of the width.
const MAP_SHARE: f32 = 0.43;
const LARGEST_PAUSE: f32 = 44.0;
/// The coins are this many times as wide as the pause button.
const COINS_WIDTH: f32 = 2.4;
const CORNER_GAP: f32 = 10.0;

/// The heights of the strips, which are lower in a low window.
struct Heights {
    margin: f32,
    heading: f32,
    buttons: f32,
    snake: f32,
    bonuses: f32,
}

impl Heights {
    fn in_window(window: Rect) -> Self {
        match window.height() {
            height if height >= LEAST_WIDE.y => ROOMY,
            height if height >= LEAST_ROOMY => MIDDLING,
            _ => LOW,
        }
    }
}

const ROOMY: Heights = Heights {
    margin: 14.0,
    heading: 62.0,
    buttons: 68.0,
    snake: 132.0,
    bonuses: 60.0,
};
const MIDDLING: Heights = Heights {
    margin: 10.0,
    heading: 48.0,
    buttons: 56.0,
    snake: 108.0,
    bonuses: 44.0,
};
const LOW: Heights = Heights {
    margin: 6.0,
    heading: 32.0,
    buttons: 40.0,
    snake: 54.0,
    bonuses: 36.0,
};

#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) heading: Rect,
    pub(super) coins: Rect,
    pub(super) pause: Rect,
    pub(super) map: Option<Rect>,
    pub(super) table: Rect,
    buttons: Rect,
    pub(super) snake: Rect,
    pub(super) bonuses: Rect,
}

impl Places {
    pub(super) fn new(window: Rect, needs_map: bool) -> Self {
        let is_tall = window.height() >= LEAST_TALL && window.height() > window.width();
        let is_wide = !is_tall && (window.size() / LEAST_WIDE).min_elem() >= 1.0;
        let heights = Heights::in_window(window);
        let largest = if is_tall { LARGEST_TALL } else { LARGEST_WIDE };
        let whole = Rect::from_center_size(window.center(), window.size().min(largest));
        let whole = whole.shrink(heights.margin);
        let bonuses_height = heights.bonuses * if is_tall { TALL_BONUSES } else { 1.0 };
        let (rest, bonuses) = whole.split_top_bottom_at_y(whole.bottom() - bonuses_height);
        let (mut rest, snake) = rest.split_top_bottom_at_y(rest.bottom() - heights.snake);

        let mut map = None;
        if is_tall {
            let for_cards = heights.heading + Face::SIZE.y + heights.buttons + TALL_SPARE;
            let (above, below) = rest.split_top_bottom_at_y(rest.bottom() - for_cards);
            map = Some(map_in(above.shrink(MAP_MARGIN)));
            rest = below;
        } else if is_wide {
            let (left, right) = rest.split_left_right_at_fraction(MAP_SHARE);
            map = Some(map_in(left));
            rest = right;
        }
        let (top, mut rest) = rest.split_top_bottom_at_y(rest.top() + heights.heading);
        if needs_map && map.is_none() {
            let width = (rest.width() * 0.5).min(rest.height() * MAP.x / MAP.y);
            let (left, right) = rest.split_left_right_at_x(rest.left() + width);
            map = Some(map_in(left));
            rest = right;
        }
        let (table, buttons) = rest.split_top_bottom_at_y(rest.bottom() - heights.buttons);
        let [heading, coins, pause] = split_top(top, is_wide);
        Self {
            heading,
            coins,
            pause,
            map,
            table,
            buttons,
            snake,
            bonuses,
        }
    }

    pub(super) fn is_low(&self) -> bool {
        self.snake.height() < MIDDLING.snake - 1.0
    }

    pub(super) fn cards(&self, count: usize) -> Vec<Rect> {
        let gap = if self.is_low() || count > 3 {
            18.0
        } else {
            26.0
        };
        let margin = if self.is_low() { 9.0 } else { 16.0 };
        let room = self.table.shrink2(vec2(12.0, margin));
        // A card that is much wider than it is high would show only a slice of its picture.
        let width = Face::SIZE.x.min(room.height() * 1.05);
        let largest = vec2((width + gap) * count as f32 - gap, Face::SIZE.y);
        let line = Rect::from_center_size(room.center(), room.size().min(largest));
        split(line, &vec![1.0; count], gap)
    }

    /// The place of a button at the left, of the gold one, and of one at the right.
    pub(super) fn buttons(&self, has_sides: bool) -> [Rect; 3] {
        let line = self.buttons.shrink2(vec2(10.0, 3.0));
        let gold_width = (line.width() * if has_sides { 0.34 } else { 1.0 }).min(220.0);
        let gold = Rect::from_center_size(line.center(), vec2(gold_width, line.height()));
        let size = vec2(
            ((line.width() - gold_width) / 2.0 - 16.0).clamp(0.0, 200.0),
            line.height().min(48.0),
        );
        [
            Align2::RIGHT_CENTER.anchor_size(gold.left_center() - vec2(16.0, 0.0), size),
            gold,
            Align2::LEFT_CENTER.anchor_size(gold.right_center() + vec2(16.0, 0.0), size),
        ]
    }

    /// The snake's back is this thick.
    pub(super) fn girth(&self) -> f32 {
        if self.is_low() {
            32.0
        } else {
            (self.snake.height() * 0.43).round()
        }
    }

    pub(super) fn has_fire(&self) -> bool {
        self.snake.width() >= LEAST_WIDE.x - 2.0 * ROOMY.margin
    }

    /// A point on the snake's back, from 0 at its neck to 1 at the tip of its tail.
    pub(super) fn spine(&self, along: f32) -> Pos2 {
        let fire = if self.has_fire() { 120.0 } else { 0.0 };
        let hearts = if self.is_low() { 104.0 } else { 20.0 };
        let neck = self.snake.right() - fire - 1.6 * self.girth();
        let sway = if self.is_low() { 2.0 } else { 6.0 };
        let down = if self.is_low() { 0.44 } else { 0.46 };
        let y = self.snake.top() + self.snake.height() * down;
        pos2(
            neck.lerp(self.snake.left() + hearts, along),
            y + sway * (along * 23.5).sin(),
        )
    }

    /// How far along the back a bead is. A `place` may lie between two beads.
    pub(super) fn along(place: f32) -> f32 {
        0.13 + 0.8 * place / Charm::PLACES as f32
    }

    /// The bead with this place, counted from the head.
    pub(super) fn bead(&self, place: usize) -> Rect {
        let size = egui::Vec2::splat((self.girth() * 1.16).round());
        // The beads are level, so that the focus goes straight along them.
        let middle = pos2(self.spine(Self::along(place as f32)).x, self.spine(0.0).y);
        Rect::from_center_size(middle, size)
    }
}

/// The places of the heading, the coins and the pause button. Unless it `is_beside_map`, the heading is centred.
fn split_top(top: Rect, is_beside_map: bool) -> [Rect; 3] {
    let side = (top.height() - 2.0).round().min(LARGEST_PAUSE);
    let pause = Align2::RIGHT_TOP.align_size_within_rect(vec2(side, side), top);
    let corner = pause.min - vec2(CORNER_GAP, 0.0);
    let coins = Align2::RIGHT_TOP.anchor_size(corner, vec2(COINS_WIDTH * side, side));
    let indent = if is_beside_map {
        MAP_MARGIN
    } else {
        top.right() - coins.left()
    };
    let heading = top.with_min_x(top.left() + indent);
    [heading.with_max_x(coins.left() - CORNER_GAP), coins, pause]
}

fn map_in(room: Rect) -> Rect {
    Rect::from_center_size(room.center(), MAP * (room.size() / MAP).min_elem())
}
