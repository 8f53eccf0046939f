// Copies the baked picture to the screen, one texel for each pixel.

#import bevy_sprite::mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) corner: vec3<f32>) -> Fragment {
    let position = mesh2d_position_local_to_clip(get_world_from_local(instance), vec4(corner, 1.0));
    return Fragment(position, vec2(corner.x + 0.5, 0.5 - corner.y) * vec2<f32>(textureDimensions(picture)));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(in.texel), 0);
}
