//! While the board stands still, a frame starts with a copy of the backdrop, in place of a clear colour.
//!
//! A software renderer copies a texture many times faster than it draws one.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        RenderApp,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackdropCopy>()
        .add_plugins(ExtractResourcePlugin::<BackdropCopy>::default());
    app.sub_app_mut(RenderApp)
        .add_systems(Core2d, copy_backdrop.in_set(Core2dSystems::Prepass));
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct BackdropCopy {
    /// This is `None` while the backdrop is moving.
    picture: Option<Handle<Image>>,
    /// Only the renderer knows whether the window has the picture's format.
    has_worked: Arc<AtomicBool>,
}

impl BackdropCopy {
    /// Says whether `picture` will be copied, and so need not be drawn.
    pub(super) fn request(&mut self, picture: Option<Handle<Image>>) -> bool {
        self.picture = picture;
        self.picture.is_some() && self.has_worked.load(Relaxed)
    }
}

fn copy_backdrop(
    view: ViewQuery<&ViewTarget>,
    copy: Res<BackdropCopy>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let Some(picture) = copy.picture.as_ref().and_then(|it| images.get(it)) else {
        return;
    };
    let target = view.into_inner();
    let (from, to) = (&picture.texture, target.main_texture());
    let fits = (from.size(), from.format()) == (to.size(), to.format());
    copy.has_worked.store(fits, Relaxed);
    if fits {
        // The first to ask for the attachment is the one to clear it, and this leaves that undone.
        let _ = target.get_color_attachment();
        let encoder = context.command_encoder();
        encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
    }
}
