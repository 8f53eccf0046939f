//! The title's scenery, baked into one picture. It is kept, so that coming back to the title is quick.

use bevy::render::RenderApp;
use bevy_egui::egui::{Color32, ColorImage, TextureHandle, TextureOptions};
use resvg::tiny_skia::{self, PixmapPaint};

use super::places::TitlePlaces;
use crate::{
    theme::{
        Theme,
        art::{self, Pixmap},
    },
    ui::{prelude::*, widgets::Brush},
};

// These sizes are in units of the scene.
const HEDGE: Vec2 = Vec2::new(640.0, 150.0);
const LEAVES: Vec2 = Vec2::splat(220.0);

pub(super) fn plugin(app: &mut App) {
    // An app with no renderer would bake the picture for nobody.
    if app.get_sub_app(RenderApp).is_some() {
        app.init_resource::<Scenery>();
    }
}

#[derive(Resource, Default)]
pub(super) struct Scenery {
    /// The size in pixels that it was baked at, and whether it was in shades of one colour.
    baked_for: Option<(UVec2, bool)>,
    /// A picture that could not be baked is not tried again.
    texture: Option<TextureHandle>,
}

impl Scenery {
    pub(super) fn paint(&mut self, brush: &Brush, places: &TitlePlaces) {
        let pixels = brush.painter.pixels_per_point();
        let size = in_pixels(places.window.size(), pixels).as_uvec2();
        let wanted = Some((size, brush.theme.pictures.monochrome));
        if self.baked_for != wanted {
            self.baked_for = wanted;
            let baked = bake(places, pixels, brush.theme).inspect_err(|error| warn!("{error}"));
            self.texture = baked.ok().map(|picture| upload(brush, &picture));
        }
        if let Some(texture) = &self.texture {
            let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            brush
                .painter
                .image(texture.id(), places.window, whole, Color32::WHITE);
        }
    }
}

fn in_pixels(points: egui::Vec2, pixels_per_point: f32) -> Vec2 {
    (Vec2::new(points.x, points.y) * pixels_per_point).round()
}

fn bake(places: &TitlePlaces, pixels: f32, theme: &Theme) -> Result<Pixmap> {
    let render =
        |name: &str, size: Vec2| art::render(&format!("title/{name}"), size.as_uvec2(), theme);
    let window = in_pixels(places.window.size(), pixels);
    let mut scene = render("vista", window)?;
    for &(name, place) in &places.pieces {
        let size = in_pixels(place.size(), pixels);
        let corner = in_pixels(place.min.to_vec2(), pixels);
        art::stamp(&mut scene, &render(name, size)?, corner + size / 2.0);
    }

    let size = (HEDGE * places.scale * pixels).round();
    let hedge = render("hedge", size)?;
    for index in 0..(window.x / size.x).ceil() as u16 {
        let corner = Vec2::new(f32::from(index) * size.x, window.y - size.y);
        art::stamp(&mut scene, &hedge, corner + size / 2.0);
    }

    let size = (LEAVES * places.scale * pixels).round();
    let leaves = render("leaves", size)?;
    let top = (window.y - size.y) as i32;
    let mirrored = tiny_skia::Transform::from_scale(-1.0, 1.0).post_translate(window.x, 0.0);
    for side in [default(), mirrored] {
        scene.draw_pixmap(0, top, leaves.as_ref(), &PixmapPaint::default(), side, None);
    }
    art::apply_monochrome(&mut scene, theme);
    Ok(scene)
}

fn upload(brush: &Brush, picture: &Pixmap) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(size, picture.data());
    let egui = brush.painter.ctx();
    egui.load_texture("title", image, TextureOptions::NEAREST)
}
