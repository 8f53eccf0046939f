//! Renders each picture of a menu once, at the size at which it is shown, and keeps it as a texture.

use std::{fmt::Debug, hash::Hash};

use bevy::{
    math::{UVec2, Vec2},
    platform::collections::HashMap,
    prelude::{DetectChanges, Local, Res, Result, Single, warn},
};
use bevy_egui::{
    EguiContext,
    egui::{
        Color32, ColorImage, Id, Mesh, Pos2, Rect, TextureHandle, TextureOptions, ecolor,
        emath::GuiRounding, epaint::RectShape, pos2, vec2,
    },
};

use super::{Brush, Pose};
use crate::{
    graphics::Layout,
    theme::{
        Theme,
        art::{self, Pixmap},
    },
    third_party::egui_linear_blending::premultiply_for_linear_light,
};

/// The textures, in egui's memory. A picture that could not be rendered is not tried again.
type Textures = HashMap<Id, Option<Texture>>;

#[derive(Clone)]
struct Texture {
    handle: TextureHandle,
    /// The share of its picture that it holds. The rest is empty, and would cost time to draw.
    part: Rect,
}

/// A new theme or size of window needs other pictures.
pub(in crate::ui) fn forget_pictures(
    mut egui: Single<&mut EguiContext>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    mut rendered_for: Local<(Vec2, f32)>,
) {
    let size = (layout.window, layout.pixel);
    if theme.is_changed() || size != *rendered_for {
        *rendered_for = size;
        egui.get_mut()
            .data_mut(|data| data.remove::<Textures>(Id::NULL));
    }
}

impl Brush<'_> {
    /// Fills `rect` with the picture that `key` stands for. `render` is called only if it is new.
    pub(super) fn texture(
        &self,
        rect: Rect,
        key: impl Hash + Debug,
        radius: f32,
        render: impl FnOnce(UVec2) -> Result<Pixmap>,
    ) {
        let scale = self.painter.pixels_per_point();
        // Rounding the size apart from the place keeps it the same while a panel slides.
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(scale),
            rect.size().round_to_pixels(scale),
        );
        if !rect.is_positive() || !self.painter.clip_rect().intersects(rect) {
            return;
        }
        let size = (Vec2::new(rect.width(), rect.height()) * scale)
            .round()
            .as_uvec2();
        let id = Id::new((key, size));
        let texture = match self.with_textures(|textures| textures.get(&id).cloned()) {
            Some(known) => known,
            None => {
                let rendered = render(size).inspect_err(|error| warn!("{error}"));
                let texture = rendered.ok().and_then(|picture| self.upload(picture));
                self.with_textures(|textures| textures.insert(id, texture.clone()));
                texture
            }
        };
        if let Some(texture) = texture {
            self.paint_texture(&texture, rect, radius);
        }
    }

    /// Stretches an opaque texture that the caller keeps over `rect`, with hard edges.
    pub(in crate::ui) fn image(&self, texture: &TextureHandle, rect: Rect) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let mut painter = self.painter.clone();
        painter.set_opacity(1.0);
        let tint = fading_tint(self.painter.opacity());
        painter.image(texture.id(), rect, whole, tint);
    }

    fn paint_texture(&self, Texture { handle, part }: &Texture, rect: Rect, radius: f32) {
        let corners = [part.min, part.max].map(|it| rect.lerp_inside(it.to_vec2()));
        let rect = Rect::from_points(&corners);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let mut painter = self.painter.clone();
        let tint = fading_tint(painter.opacity());
        if self.painter.opacity() > 0.0 {
            painter.set_opacity(1.0);
        }
        if self.pose == Pose::default() {
            let shape = RectShape::filled(rect, radius, tint);
            painter.add(shape.with_texture(handle.id(), whole));
            return;
        }
        let mut mesh = Mesh::with_texture(handle.id());
        mesh.add_rect_with_uv(rect, whole, tint);
        for vertex in &mut mesh.vertices {
            vertex.pos = self.pose.apply(vertex.pos);
        }
        painter.add(mesh);
    }

    fn with_textures<T>(&self, work: impl FnOnce(&mut Textures) -> T) -> T {
        let egui = self.painter.ctx();
        egui.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
    }

    pub(in crate::ui) fn load_texture(
        &self,
        picture: &Pixmap,
        options: TextureOptions,
    ) -> TextureHandle {
        let size = [picture.width() as usize, picture.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, picture.data());
        self.painter.ctx().load_texture("picture", image, options)
    }

    /// An empty picture needs no texture.
    fn upload(&self, picture: Pixmap) -> Option<Texture> {
        let drawn = art::drawn_part(&picture)?;
        let whole = vec2(picture.width() as f32, picture.height() as f32);
        let share = |x: i32, y: i32| pos2(x as f32 / whole.x, y as f32 / whole.y);
        let mut picture = picture.clone_rect(drawn)?;
        art::apply_monochrome(&mut picture, self.theme);
        premultiply_for_linear_light(picture.data_mut());
        Some(Texture {
            handle: self.load_texture(&picture, TextureOptions::default()),
            part: Rect {
                min: share(drawn.left(), drawn.top()),
                max: share(drawn.right(), drawn.bottom()),
            },
        })
    }
}

/// The renderer blends in linear light, where egui's own fade would turn a picture grey.
fn fading_tint(opacity: f32) -> Color32 {
    let light = ecolor::gamma_u8_from_linear_f32(opacity);
    let alpha = ecolor::linear_u8_from_linear_f32(opacity);
    Color32::from_rgba_premultiplied(light, light, light, alpha)
}
