//! The layout's rectangles and points, as egui takes them.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui;

use crate::graphics::Layout;

pub(super) fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_x_y_ranges(rect.min.x..=rect.max.x, rect.min.y..=rect.max.y)
}

/// Where a point of the board is in the window.
pub(super) fn locate(layout: &Layout, on_board: Vec2) -> Option<egui::Pos2> {
    layout.locate(on_board).map(|at| egui::pos2(at.x, at.y))
}

pub(super) fn whole_window(layout: &Layout) -> egui::Rect {
    egui::Rect::from_min_size(egui::Pos2::ZERO, layout.window.to_array().into())
}
