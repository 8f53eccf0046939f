//! Keeps egui from asking for needless frames, and makes its pixels cheaper.

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui,
    render::EGUI_SHADER_HANDLE,
};

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        EGUI_SHADER_HANDLE,
        "../../assets/shaders/egui.wgsl",
        Shader::from_wgsl
    );
    app.add_systems(
        PreUpdate,
        drop_modifier_events.after(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(PostStartup, keep_discs_out_of_the_texture);
    app.add_systems(
        PostUpdate,
        read_one_texel_per_pixel
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn drop_modifier_events(mut input: Single<&mut EguiInput>) {
    input
        .events
        .retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
}

/// Every pixel that egui paints reads the font texture. Glyphs lie on whole pixels,
/// so blending four texels gains nothing, and a software renderer pays for each.
fn read_one_texel_per_pixel(mut output: Single<&mut EguiFullOutput>) {
    let changes = output
        .0
        .iter_mut()
        .flat_map(|output| output.textures_delta.set.values_mut());
    changes
        .flatten()
        .for_each(|change| change.options = egui::TextureOptions::NEAREST);
}

/// A disc from the font texture would be stretched, and so look jagged without blending.
fn keep_discs_out_of_the_texture(mut egui: Single<&mut EguiContext>) {
    egui.get_mut()
        .tessellation_options_mut(|options| options.prerasterized_discs = false);
}
