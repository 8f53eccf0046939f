//! Rounded rectangles that are cheap to draw.
//!
//! egui would fill one with a fan of slivers from a corner, which a software renderer draws
//! more slowly than these few pieces.

use bevy_egui::egui::{
    Align2, Color32, CornerRadius, Mesh, Painter, Rect, Vec2, emath::GuiRounding,
};

pub(super) fn fill_rounded_rect(painter: &Painter, rect: Rect, radius: f32, colour: Color32) {
    // On whole pixels, the pieces meet without a seam.
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let side = (2.0 * radius).round_to_pixels(painter.pixels_per_point());
    let rounded = |[nw, ne, sw, se]: [u8; 4]| CornerRadius { nw, ne, sw, se };
    let (r, between_ends) = (radius.round() as u8, rect.shrink2(Vec2::X * side));
    let mut mesh = Mesh::default();
    if rect.width() < 2.5 * side {
        painter.rect_filled(rect, radius, colour);
    } else if rect.height() < 2.5 * side {
        let (left, right) = (between_ends.left(), between_ends.right());
        painter.rect_filled(rect.with_max_x(left), rounded([r, 0, r, 0]), colour);
        painter.rect_filled(rect.with_min_x(right), rounded([0, r, 0, r]), colour);
        mesh.add_colored_rect(between_ends, colour);
    } else {
        for (corner, radii) in [
            (Align2::LEFT_TOP, [r, 0, 0, 0]),
            (Align2::RIGHT_TOP, [0, r, 0, 0]),
            (Align2::LEFT_BOTTOM, [0, 0, r, 0]),
            (Align2::RIGHT_BOTTOM, [0, 0, 0, r]),
        ] {
            let square = corner.align_size_within_rect(Vec2::splat(side), rect);
            painter.rect_filled(square, rounded(radii), colour);
        }
        mesh.add_colored_rect(between_ends.with_max_y(rect.top() + side), colour);
        mesh.add_colored_rect(rect.shrink2(Vec2::Y * side), colour);
        mesh.add_colored_rect(between_ends.with_min_y(rect.bottom() - side), colour);
    }
    painter.add(mesh);
}

/// Fills little more of `rect` than shows under a rounded rectangle that ends `lip` above its bottom.
pub(super) fn fill_lip(painter: &Painter, rect: Rect, radius: f32, lip: f32, colour: Color32) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let side = (2.0 * radius).round_to_pixels(painter.pixels_per_point());
    let rounding = CornerRadius {
        sw: radius.round() as u8,
        se: radius.round() as u8,
        ..CornerRadius::ZERO
    };
    for corner in [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
        let square = corner.align_size_within_rect(Vec2::new(side, side.max(radius + lip)), rect);
        painter.rect_filled(square, rounding, colour);
    }
    let strip = rect.shrink2(Vec2::X * radius);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(strip.with_min_y(rect.bottom() - lip - 2.0), colour);
    painter.add(mesh);
}
