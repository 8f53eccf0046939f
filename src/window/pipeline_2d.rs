//! The 2D half of Bevy's `CorePipelinePlugin`. The 3D half prepares shaders for a sixth of the launch.

use std::path::Path;

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where Bevy looks for the shader that only the whole plugin would supply.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let path = Path::new(FULLSCREEN_SHADER);
    let source = include_bytes!("../../assets/shaders/fullscreen.wgsl");
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(path.to_owned(), path, source);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    app.sub_app_mut(RenderApp)
        .init_resource::<FullscreenShader>()
        .add_systems(
            RenderGraph,
            camera_driver.in_set(RenderGraphSystems::Render),
        )
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
