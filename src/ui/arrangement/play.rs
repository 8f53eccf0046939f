//! The layout during a run: the board as large as it can be, under a strip for the HUD.

use bevy::prelude::*;

use crate::graphics::{BoardPlan, Layout};

const STRIP_HEIGHT: f32 = 50.0;
/// The room between the strip and the window's sides, and above it.
const STRIP_MARGIN: Vec2 = Vec2::new(12.0, 6.0);
/// In a wider window the HUD stays near the board.
const WIDEST_STRIP: f32 = 1256.0;
/// The floor keeps this far from the window's edges, and from the strip.
const FLOOR_MARGIN: f32 = 20.0;
const FLOOR_GAP: f32 = 8.0;
/// The ring of walls keeps this far from both.
const WALL_MARGIN: f32 = 1.0;

/// The panel is the strip. Whatever else is shown in play floats over the scenery or the board.
pub(super) fn for_play(empty: Layout, plan: &BoardPlan) -> Layout {
    let strip_bottom = STRIP_MARGIN.y + STRIP_HEIGHT;
    let room = Rect::from_corners(Vec2::Y * strip_bottom, empty.window);
    let wall = empty.with_board(plan, room.inflate(-WALL_MARGIN)).wall;
    let mut area = room.inflate(-FLOOR_MARGIN.max(wall + WALL_MARGIN));
    area.min.y = strip_bottom + FLOOR_GAP.max(wall + WALL_MARGIN);
    let layout = Layout {
        wall,
        ..empty.with_floor(plan, area)
    };

    let board = layout.framed().unwrap_or_default();
    let widest = empty.window.x - 2.0 * STRIP_MARGIN.x;
    let size = Vec2::new(board.width().max(WIDEST_STRIP).min(widest), STRIP_HEIGHT);
    let middle = Vec2::new(room.center().x, strip_bottom - STRIP_HEIGHT / 2.0);
    Layout {
        panel: Rect::from_center_size(middle, size),
        ..layout
    }
}

/// The board stays where it is, so that the player finds the head again. A card lies at one side of the panel.
pub(super) fn for_pause(empty: Layout, plan: &BoardPlan) -> Layout {
    let window = Rect::from_corners(Vec2::ZERO, empty.window);
    Layout {
        panel: window.inflate(-STRIP_MARGIN.y),
        ..for_play(empty, plan)
    }
}
