//! The layout's rectangles, as egui takes them.

use bevy::math::Rect;
use bevy_egui::egui;

use crate::graphics::Layout;

pub(super) fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_x_y_ranges(rect.min.x..=rect.max.x, rect.min.y..=rect.max.y)
}

pub(super) fn whole_window(layout: &Layout) -> egui::Rect {
    egui::Rect::from_min_size(egui::Pos2::ZERO, layout.window.to_array().into())
}
