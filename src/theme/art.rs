//! Renders the SVG pictures in `assets/art`, at the size at which they are shown.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
pub(crate) use resvg::tiny_skia::Pixmap;
use resvg::{
    tiny_skia::{IntRect, PixmapPaint},
    usvg,
};

use super::Theme;
use crate::assets;

/// How much red, green and blue each add to a colour's lightness.
const LIGHTNESS: Vec3 = Vec3::new(0.3, 0.59, 0.11);

/// The picture `assets/art/NAME.svg`, cropped evenly if it must be to fill `size` pixels.
pub(crate) fn render(name: &str, size: UVec2, theme: &Theme) -> Result<Pixmap> {
    let mut picture = blank(size)?;
    render_onto(&mut picture, name, theme)?;
    Ok(picture)
}

/// Renders a picture as [`render`] does, over what `pixmap` has already.
pub(crate) fn render_onto(pixmap: &mut Pixmap, name: &str, theme: &Theme) -> Result {
    let svg = assets::text(&format!("art/{name}.svg"))?;
    let options = usvg::Options {
        style_sheet: Some(style_sheet(theme)),
        ..default()
    };
    let tree = usvg::Tree::from_data(svg.as_bytes(), &options, &default())?;
    let size = UVec2::new(pixmap.width(), pixmap.height());
    let own_size = Vec2::new(tree.size().width(), tree.size().height());
    let scale = (size.as_vec2() / own_size).max_element();
    let corner = (size.as_vec2() - own_size * scale) / 2.0;
    let transform = usvg::Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Ok(())
}

pub(crate) fn exists(name: &str) -> bool {
    assets::exists(&format!("art/{name}.svg"))
}

/// The name of a boss's portrait, or of a stand-in if it has none.
pub(crate) fn boss_portrait(boss: &str) -> String {
    let own = format!("bosses/{boss}/portrait");
    if exists(&own) {
        own
    } else {
        "creatures/stand-in".into()
    }
}

/// The name of a charm's bead, or of a stand-in if it has none.
pub(crate) fn bead(charm: &str) -> String {
    let own = format!("charms/{charm}-bead");
    if exists(&own) {
        own
    } else {
        "items/star".into()
    }
}

/// The name of a team's badge. The first side is the Sun, and the second the Moon.
pub(crate) fn team_badge(side: usize) -> &'static str {
    if side == 0 {
        "party/team-sun"
    } else {
        "party/team-moon"
    }
}

pub(crate) fn blank(size: UVec2) -> Result<Pixmap> {
    Ok(Pixmap::new(size.x.max(1), size.y.max(1)).ok_or("the picture is too large")?)
}

/// The smallest rectangle that holds all that is drawn in `picture`, with a clear pixel round it if there is one.
pub(crate) fn drawn_part(picture: &Pixmap) -> Option<IntRect> {
    let mut drawn = IRect::EMPTY;
    for (y, row) in (0..).zip(picture.pixels().chunks(picture.width() as usize)) {
        let first = row.iter().position(|pixel| pixel.alpha() > 0);
        let last = row.iter().rposition(|pixel| pixel.alpha() > 0);
        if let Some((first, last)) = first.zip(last) {
            drawn = drawn.union(IRect::new(first as i32 - 1, y - 1, last as i32 + 2, y + 2));
        }
    }
    IntRect::from_ltrb(drawn.min.x, drawn.min.y, drawn.max.x, drawn.max.y)?.intersect(
        &IntRect::from_xywh(0, 0, picture.width(), picture.height())?,
    )
}

/// The picture as an image for a sprite.
pub(crate) fn to_image(picture: Pixmap) -> Image {
    let size = Extent3d {
        width: picture.width(),
        height: picture.height(),
        ..default()
    };
    Image::new(
        size,
        TextureDimension::D2,
        picture.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// The picture as an image for a sprite that lies on this `ground`.
///
/// Our pictures are drawn to be blended in sRGB, but Bevy blends in linear light, where a faint
/// glow on a dark ground comes out far brighter. Such pixels get the colour that blends as drawn.
pub(crate) fn to_image_on(picture: Pixmap, ground: LinearRgba) -> Image {
    let mut image = to_image(picture);
    let pixels = image
        .data
        .iter_mut()
        .flat_map(|data| data.as_chunks_mut::<4>().0);
    for pixel in pixels {
        let [.., alpha] = *pixel;
        if alpha == 0 || alpha == u8::MAX {
            continue;
        }
        let own = Srgba::from_u8_array(*pixel);
        let as_drawn = LinearRgba::from(Srgba::from(ground).mix(&own, own.alpha));
        let needed = (as_drawn.to_vec3() - ground.to_vec3() * (1.0 - own.alpha)) / own.alpha;
        let needed = LinearRgba::from_vec3(needed.max(Vec3::ZERO));
        *pixel = Srgba::from(needed).with_alpha(own.alpha).to_u8_array();
    }
    image
}

/// Lays `stamp` over `picture`, on whole pixels.
pub(crate) fn stamp(picture: &mut Pixmap, stamp: &Pixmap, centre: Vec2) {
    let size = UVec2::new(stamp.width(), stamp.height()).as_vec2();
    let IVec2 { x, y } = (centre - size / 2.0).round().as_ivec2();
    picture.draw_pixmap(
        x,
        y,
        stamp.as_ref(),
        &PixmapPaint::default(),
        default(),
        None,
    );
}

/// In a monochrome theme, redraws a picture in shades between the colours of text and panel.
pub(crate) fn apply_monochrome(picture: &mut Pixmap, theme: &Theme) {
    if !theme.pictures.monochrome {
        return;
    }
    let dark = Srgba::from(theme.menus.text.0).to_vec3();
    let light = Srgba::from(theme.menus.panel.0).to_vec3();
    recolour(picture, |lightness| {
        let with_more_contrast = (lightness * 1.5 - 0.3).clamp(0.0, 1.0);
        dark.lerp(light, with_more_contrast)
    });
}

/// Gives each pixel the colour that `shade` has for its lightness. Both run from 0 to 1, in sRGB.
pub(crate) fn recolour(picture: &mut Pixmap, shade: impl Fn(f32) -> Vec3) {
    for [red, green, blue, alpha] in picture.data_mut().as_chunks_mut().0 {
        // The channels are premultiplied by alpha, and run from 0 to 255.
        let opacity = f32::from(*alpha);
        let colour = Vec3::new((*red).into(), (*green).into(), (*blue).into());
        let lightness = colour.dot(LIGHTNESS) / opacity.max(1.0);
        let shade = shade(lightness) * opacity;
        [*red, *green, *blue] = shade.to_array().map(|channel| channel as u8);
    }
}

/// A shape with one of these classes gets the theme's colour as its `currentColor`.
fn style_sheet(theme: &Theme) -> String {
    let classes = [
        ("ink", theme.picture_ink()),
        ("paper", theme.pictures.paper.unwrap_or(theme.menus.text)),
        ("gold", theme.gold()),
        ("food", theme.food.colour),
        ("poison", theme.food.poison),
        ("portal", theme.board.portal),
        ("snake", theme.snake.head),
        ("snake-tail", theme.snake.tail),
        ("snake-line", theme.snake.head.outline()),
        ("marking", theme.snake.marking),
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
        game::{Mode, Twist, card_expedition::Gift},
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
