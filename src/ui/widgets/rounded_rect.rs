//! A large rounded rectangle that is cheap to draw.
//!
//! egui would fill it with a fan of slivers from one corner, which a software renderer draws
//! more slowly than these few pieces.

use bevy_egui::egui::{
    Align2, Color32, CornerRadius, Mesh, Painter, Rect, Vec2, emath::GuiRounding,
};

pub(super) fn fill_rounded_rect(painter: &Painter, rect: Rect, radius: f32, colour: Color32) {
    // On whole pixels, the pieces meet without a seam.
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let side = (2.0 * radius).round_to_pixels(painter.pixels_per_point());
    let (square, radius) = (CornerRadius::ZERO, radius.round() as u8);
    for (corner, rounding) in [
        (
            Align2::LEFT_TOP,
            CornerRadius {
                nw: radius,
                ..square
            },
        ),
        (
            Align2::RIGHT_TOP,
            CornerRadius {
                ne: radius,
                ..square
            },
        ),
        (
            Align2::LEFT_BOTTOM,
            CornerRadius {
                sw: radius,
                ..square
            },
        ),
        (
            Align2::RIGHT_BOTTOM,
            CornerRadius {
                se: radius,
                ..square
            },
        ),
    ] {
        painter.rect_filled(
            corner.align_size_within_rect(Vec2::splat(side), rect),
            rounding,
            colour,
        );
    }
    let between_corners = rect.shrink2(Vec2::X * side);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(between_corners.with_max_y(rect.top() + side), colour);
    mesh.add_colored_rect(rect.shrink2(Vec2::Y * side), colour);
    mesh.add_colored_rect(between_corners.with_min_y(rect.bottom() - side), colour);
    painter.add(mesh);
}
