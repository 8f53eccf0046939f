//! The title's scenery, baked into one picture. It is kept, so that coming back to the title is quick.

use bevy::{
    render::RenderApp,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::{Color32, TextureHandle, TextureOptions};
use resvg::tiny_skia::{self, PixmapPaint};

use super::places::TitlePlaces;
use crate::{
    activity::Activity,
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
    /// The old picture is stretched over the window until this is done.
    baking: Option<Task<Result<Pixmap>>>,
}

impl Scenery {
    pub(super) fn paint(&mut self, brush: &Brush, places: &TitlePlaces, activity: &mut Activity) {
        let pixels = brush.painter.pixels_per_point();
        let size = in_pixels(places.window.size(), pixels).as_uvec2();
        let wanted = Some((size, brush.theme.pictures.monochrome));
        if let Some(baked) = self.baking.as_mut().and_then(check_ready) {
            self.baking = None;
            self.texture = upload(brush, baked);
        }
        if self.baked_for != wanted && self.baking.is_none() {
            self.baked_for = wanted;
            if self.texture.is_none() {
                self.texture = upload(brush, bake(places, pixels, brush.theme));
            } else {
                let places = places.clone();
                let theme = brush.theme.clone();
                let job = async move { bake(&places, pixels, &theme) };
                self.baking = Some(AsyncComputeTaskPool::get().spawn(job));
            }
        }
        if self.baking.is_some() {
            activity.keep_animating();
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

fn upload(brush: &Brush, baked: Result<Pixmap>) -> Option<TextureHandle> {
    let picture = baked.inspect_err(|error| warn!("{error}")).ok()?;
    Some(brush.load_texture(&picture, TextureOptions::NEAREST))
}
