// Takes the place of bevy_egui's shader, whose bindings and entry points it must keep.
// That one converts colours for each pixel, which is slow on a software renderer and darkens soft edges.

struct Screen {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    // egui multiplies by alpha in sRGB, but the window blends in linear light.
    let srgb = colour.rgb / max(colour.a, 0.001);
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return Fragment(vec4(point * screen.scale + screen.shift, 0.0, 1.0), vec4(light, 1.0) * colour.a, uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour * textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
}
