//! Fills shapes in a picture, with Bevy's rectangles and the theme's colours.

use bevy::prelude::*;
use resvg::tiny_skia::{self, FillRule, Paint, PathBuilder, Pixmap, PremultipliedColorU8};

use crate::theme::{ThemeColour, art};

pub(in crate::graphics) const SQUARE_CORNERS: [f32; 4] = [0.0; 4];

/// An opaque picture of one colour.
pub(in crate::graphics) fn filled(size: UVec2, colour: ThemeColour) -> Result<Pixmap> {
    let mut picture = art::blank(size)?;
    let whole = Rect::from_corners(Vec2::ZERO, size.as_vec2());
    fill_rect(&mut picture, whole, ThemeColour(colour.with_alpha(1.0)));
    Ok(picture)
}

pub(in crate::graphics) fn pixel_of(colour: ThemeColour) -> PremultipliedColorU8 {
    let [red, green, blue, alpha] = Srgba::from(colour.0).to_u8_array();
    tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply()
}

/// Fills whole pixels only, so that two rectangles meet with no seam.
pub(in crate::graphics) fn fill_rect(picture: &mut Pixmap, rect: Rect, colour: ThemeColour) {
    let min = rect.min.round();
    let max = rect.max.round();
    if min.cmplt(max).all()
        && let Some(rect) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y)
    {
        let mut paint = paint_of(colour);
        paint.anti_alias = false;
        picture.fill_rect(rect, &paint, default(), None);
    }
}

/// Fills `path`, moved down by `drop` pixels. A shape that lies inside another is a hole in it.
pub(in crate::graphics) fn fill_path(
    picture: &mut Pixmap,
    path: &PathBuilder,
    colour: ThemeColour,
    drop: f32,
) {
    if let Some(path) = path.clone().finish() {
        let shift = tiny_skia::Transform::from_translate(0.0, drop);
        picture.fill_path(&path, &paint_of(colour), FillRule::EvenOdd, shift, None);
    }
}

/// Adds a rectangle to `path`. The radii go clockwise from the top left corner.
pub(in crate::graphics) fn push_rounded(path: &mut PathBuilder, rect: Rect, radii: [f32; 4]) {
    let Rect { min, max } = rect;
    let [top_left, top_right, bottom_right, bottom_left] = radii;
    path.move_to(min.x, min.y + top_left);
    path.quad_to(min.x, min.y, min.x + top_left, min.y);
    path.line_to(max.x - top_right, min.y);
    path.quad_to(max.x, min.y, max.x, min.y + top_right);
    path.line_to(max.x, max.y - bottom_right);
    path.quad_to(max.x, max.y, max.x - bottom_right, max.y);
    path.line_to(min.x + bottom_left, max.y);
    path.quad_to(min.x, max.y, min.x, max.y - bottom_left);
    path.close();
}

fn paint_of(colour: ThemeColour) -> Paint<'static> {
    let [red, green, blue, alpha] = Srgba::from(colour.0).to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
