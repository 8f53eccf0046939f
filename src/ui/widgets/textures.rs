//! Renders each picture of a menu once, at the size at which it is shown, and keeps it as a texture.

use std::{fmt::Debug, hash::Hash};

use bevy::{
    math::{UVec2, Vec2},
    platform::collections::HashMap,
    prelude::{Result, Single, warn},
};
use bevy_egui::{
    EguiContext,
    egui::{
        Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureOptions, emath::GuiRounding,
        epaint::RectShape, pos2,
    },
};

use super::Brush;
use crate::theme::art::{self, Pixmap};

/// The textures, in egui's memory. A picture that could not be rendered is not tried again.
type Textures = HashMap<Id, Option<TextureHandle>>;

/// A new theme or layout needs other pictures.
pub(in crate::ui) fn forget_pictures(mut egui: Single<&mut EguiContext>) {
    egui.get_mut()
        .data_mut(|data| data.remove::<Textures>(Id::NULL));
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
                let texture = rendered.ok().map(|picture| self.upload(picture));
                self.with_textures(|textures| textures.insert(id, texture.clone()));
                texture
            }
        };
        if let Some(texture) = texture {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            let shape = RectShape::filled(rect, radius, Color32::WHITE);
            self.painter.add(shape.with_texture(texture.id(), whole));
        }
    }

    fn with_textures<T>(&self, work: impl FnOnce(&mut Textures) -> T) -> T {
        let egui = self.painter.ctx();
        egui.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
    }

    fn upload(&self, mut picture: Pixmap) -> TextureHandle {
        art::apply_monochrome(&mut picture, self.theme);
        let size = [picture.width() as usize, picture.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, picture.data());
        let egui = self.painter.ctx();
        egui.load_texture("picture", image, TextureOptions::default())
    }
}
