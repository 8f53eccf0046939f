//! Renders the SVG pictures in `assets/art`, at the size at which they are shown.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::theme::Theme;

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The picture `assets/art/NAME.svg`, as a square of `side` pixels.
pub(crate) fn render(name: &str, side: u32, theme: &Theme) -> Result<Image> {
    let path = format!("{name}.svg");
    let file = ART
        .get_file(&path)
        .ok_or(format!("assets/art has no {path}"))?;
    let options = usvg::Options {
        style_sheet: Some(style_sheet(theme)),
        ..default()
    };
    let tree = usvg::Tree::from_data(file.contents(), &options, &default())?;
    let mut pixels = tiny_skia::Pixmap::new(side, side).ok_or("the picture has no size")?;
    let scale = side as f32 / tree.size().width();
    let transform = usvg::Transform::from_scale(scale, scale);
    resvg::render(&tree, transform, &mut pixels.as_mut());
    let size = Extent3d {
        width: side,
        height: side,
        ..default()
    };
    let (data, format) = (pixels.take_demultiplied(), TextureFormat::Rgba8UnormSrgb);
    Ok(Image::new(
        size,
        TextureDimension::D2,
        data,
        format,
        RenderAssetUsages::default(),
    ))
}

/// A shape with one of these classes gets the theme's colour as its `currentColor`.
fn style_sheet(theme: &Theme) -> String {
    let classes = [
        ("floor", theme.board.tiles[0]),
        ("text", theme.menus.text),
        ("gold", theme.menus.record),
        ("food", theme.food.colour),
        ("poison", theme.food.poison),
        ("snake", theme.snake.tail),
    ];
    let rules = classes
        .map(|(class, colour)| format!(".{class} {{ color: {} }}", Srgba::from(colour.0).to_hex()));
    rules.concat()
}
