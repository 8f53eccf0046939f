//! Where a celebration's backdrop goes when its sunburst must be in the middle.

use bevy_egui::egui::{self, Align2, Rect, vec2};

/// The size at which a backdrop is drawn, and how far across it its sunburst is.
const BACKDROP: egui::Vec2 = vec2(1280.0, 720.0);
const SUNBURST_X: f32 = 370.0;

/// The place for a backdrop that has its sunburst in the middle of `window`, and covers the right half.
pub(in crate::ui::screens) fn backdrop_around(window: Rect) -> Rect {
    let half = window.size() * vec2(0.5, 1.0);
    let scale = (half / (BACKDROP - vec2(SUNBURST_X, 0.0))).max_elem();
    let start = window.center() - vec2(SUNBURST_X * scale, 0.0);
    Align2::LEFT_CENTER.anchor_size(start, BACKDROP * scale)
}
