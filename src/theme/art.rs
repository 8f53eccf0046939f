//! Renders the SVG pictures in `assets/art`, at the size at which they are shown.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
pub(crate) use resvg::tiny_skia::Pixmap;
use resvg::usvg;

use crate::{
    assets,
    theme::{Theme, ThemeColour},
};

/// The picture `assets/art/NAME.svg`, cropped evenly if it must be to fill `size` pixels.
pub(crate) fn render(name: &str, size: UVec2, theme: &Theme) -> Result<Pixmap> {
    let svg = assets::text(&format!("art/{name}.svg"))?;
    let options = usvg::Options {
        style_sheet: Some(style_sheet(theme)),
        ..default()
    };
    let tree = usvg::Tree::from_data(svg.as_bytes(), &options, &default())?;
    let mut pixmap = blank(size)?;
    let own_size = Vec2::new(tree.size().width(), tree.size().height());
    let scale = (size.as_vec2() / own_size).max_element();
    let corner = (size.as_vec2() - own_size * scale) / 2.0;
    let transform = usvg::Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(crate) fn exists(name: &str) -> bool {
    assets::exists(&format!("art/{name}.svg"))
}

pub(crate) fn blank(size: UVec2) -> Result<Pixmap> {
    Ok(Pixmap::new(size.x.max(1), size.y.max(1)).ok_or("the picture is too large")?)
}

/// `pixels` are rows of red, green, blue and alpha, not premultiplied.
pub(crate) fn to_image(UVec2 { x, y }: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d {
        width: x.max(1),
        height: y.max(1),
        ..default()
    };
    let (format, usage) = (
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    Image::new(size, TextureDimension::D2, pixels, format, usage)
}

/// Lays `stamp` over `picture`, pixel for pixel. tiny-skia would resample it, which is far slower.
pub(crate) fn stamp(picture: &mut Pixmap, stamp: &Pixmap, centre: Vec2) {
    let size = |pixmap: &Pixmap| IVec2::new(pixmap.width() as i32, pixmap.height() as i32);
    let (whole, own) = (size(picture), size(stamp));
    let corner = (centre - own.as_vec2() / 2.0).round().as_ivec2();
    let (from, to) = (corner.max(IVec2::ZERO), (corner + own).min(whole));
    let (target, source) = (
        picture.data_mut().as_chunks_mut::<4>().0,
        stamp.data().as_chunks::<4>().0,
    );
    for y in (from.y..to.y).filter(|_| from.x < to.x) {
        let under = &mut target[(y * whole.x + from.x) as usize..(y * whole.x + to.x) as usize];
        let over = &source[((y - corner.y) * own.x + from.x - corner.x) as usize..];
        for (under, over) in under.iter_mut().zip(over).filter(|(_, over)| over[3] > 0) {
            let through = 255 - u16::from(over[3]);
            *under = [0, 1, 2, 3].map(|it| over[it] + (u16::from(under[it]) * through / 255) as u8);
        }
    }
}

/// Redraws a picture in shades between two colours.
pub(crate) fn make_monochrome(picture: &mut Pixmap, dark: ThemeColour, light: ThemeColour) {
    let [dark, light] = [dark, light].map(|colour| Srgba::from(colour.0).to_vec3());
    for [red, green, blue, alpha] in picture.data_mut().as_chunks_mut().0 {
        let colour = Vec3::new((*red).into(), (*green).into(), (*blue).into());
        let lightness = colour.dot(Vec3::new(0.3, 0.59, 0.11)) / f32::from(*alpha).max(1.0);
        let shade = dark.lerp(light, (lightness * 1.5 - 0.3).clamp(0.0, 1.0)) * f32::from(*alpha);
        [*red, *green, *blue] = shade.to_array().map(|channel| channel as u8);
    }
}

/// A shape with one of these classes gets the theme's colour as its `currentColor`.
fn style_sheet(theme: &Theme) -> String {
    let classes = [
        ("ink", theme.pictures.ink.unwrap_or(theme.board.tiles[0])),
        ("paper", theme.pictures.paper.unwrap_or(theme.menus.text)),
        ("gold", theme.gold()),
        ("food", theme.food.colour),
        ("poison", theme.food.poison),
        ("portal", theme.board.portal),
        ("snake", theme.snake.head),
        ("wall", theme.board.wall),
    ];
    let rules = classes
        .map(|(class, colour)| format!(".{class} {{ color: {} }}", Srgba::from(colour.0).to_hex()));
    rules.concat()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{
        game::{Mode, Twist, expedition::Gift},
        player::progress::{Achievement, Reward},
        theme::Themes,
    };

    #[test]
    fn every_picture_renders_and_every_mode_twist_and_item_has_one() -> Result {
        let name_of = |path: String| path.replacen("art/", "", 1).replace(".svg", "");
        let mut names = Vec::from_iter(assets::paths_in("art", ".svg").into_iter().map(name_of));
        names.extend(Mode::all().map(|mode| format!("tiles/mode-{}", mode.name())));
        for twist in Twist::all() {
            names.push(format!("tiles/twist-{}", twist.name()));
            names.extend(
                twist
                    .info()
                    .items
                    .iter()
                    .map(|it| format!("items/{}", it.picture)),
            );
        }
        names.extend(Gift::all().map(|gift| format!("tiles/{}", gift.id())));
        names.extend(Reward::all().filter_map(Reward::picture));
        names.extend(
            Achievement::VARIANTS
                .iter()
                .map(|it| format!("achievements/{}", it.name())),
        );
        let themes = Themes::default();
        for name in names {
            let picture = render(&name, UVec2::splat(48), themes.chosen(&default()))?;
            assert!(
                picture.data().iter().any(|&byte| byte > 0),
                "{name} is blank"
            );
        }
        Ok(())
    }
}
