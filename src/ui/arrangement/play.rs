//! The layout during a run: the board as large as it can be, with the HUD above it and prompts beside or below.

use bevy::prelude::*;

use crate::graphics::{BoardPlan, Layout};

const BAR_HEIGHT: f32 = 60.0;
const BAR_GAP: f32 = 10.0;
const NARROWEST_BAR: f32 = 660.0;
/// Prompts get a column of this width or a strip of this height, whichever costs the board less.
const PROMPT_ROOM: Vec2 = Vec2::new(236.0, 96.0);
const WIDEST_PROMPTS: f32 = 280.0;
/// The room for play ends this far from the window's edge.
const PLAY_MARGIN: f32 = 12.0;

/// A slim bar lies along the top of the board, which takes nearly all the rest.
pub(super) fn for_play(empty: Layout, plan: &BoardPlan) -> Layout {
    let room = Rect::from_corners(Vec2::ZERO, empty.window).inflate(-PLAY_MARGIN);
    let top = room.min + Vec2::Y * (BAR_HEIGHT + BAR_GAP);
    let leaving_prompts = |axis: Vec2| {
        let corner = room.max - axis * (PROMPT_ROOM + BAR_GAP);
        empty.with_board(plan, Rect::from_corners(top, corner))
    };
    let with_column = leaving_prompts(Vec2::X);
    let with_strip = leaving_prompts(Vec2::Y);
    let has_column = with_column.cell >= with_strip.cell;
    let layout = if has_column {
        nearer_the_middle(with_column, room)
    } else {
        with_strip
    };

    let board = layout.framed().unwrap_or_default();
    let width = board.width().max(NARROWEST_BAR).min(room.width());
    let left = (board.center().x - width / 2.0).max(room.min.x);
    let band = |top: f32, height: f32| Rect::new(left, top, left + width, top + height);
    let prompts = if has_column {
        let left = board.max.x + BAR_GAP;
        let right = room.max.x.min(left + WIDEST_PROMPTS);
        Rect::new(left, board.min.y, right, room.max.y)
    } else {
        band(board.max.y + BAR_GAP, PROMPT_ROOM.y)
    };
    Layout {
        panel: band(board.min.y - BAR_GAP - BAR_HEIGHT, BAR_HEIGHT),
        prompts,
        ..layout
    }
}

/// Moves the board as near the middle of `room` as the column of prompts allows, by whole pixels.
fn nearer_the_middle(mut layout: Layout, room: Rect) -> Layout {
    let board = layout.framed().unwrap_or_default();
    let free = room.max.x - PROMPT_ROOM.x - BAR_GAP - board.max.x;
    let wanted = room.center().x - board.center().x;
    let shift = (wanted.min(free) / layout.pixel).floor() * layout.pixel;
    layout.floor = layout.floor.map(|floor| floor.translate(Vec2::X * shift));
    layout
}
