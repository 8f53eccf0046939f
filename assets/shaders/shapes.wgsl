// Cuts a rounded box out of each triangle, with an edge that fades over one pixel.
// `ShapeData` in `src/graphics/tools/shape_material.rs` says what the numbers mean.

#import bevy_sprite::mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip}

// `src/graphics/snake/body.rs` has the same `DIAMOND_COLOUR` and `RIGID_DIAMONDS`.
const DIAMOND_COLOUR = vec3(1.0, 0.75, 0.26);
const RIGID_DIAMONDS = 200.0;
// `src/graphics/snake/face.rs` has the same `SHADE` and `RIM_LIGHT`.
const SHADE = vec3(0.6, 0.55, 0.68);
const RIM_LIGHT = 0.24;
// `OUTLINE_SHADE` in `src/theme/colour.rs` has the same number.
const BORDER_SHADE = 0.13;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) shape: vec4<f32>,
    @location(3) style: vec4<f32>,
    @location(4) bend: vec3<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) shape: vec4<f32>,
    @location(2) style: vec4<f32>,
    @location(3) @interpolate(flat) bend: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = mesh2d_position_local_to_clip(get_world_from_local(in.instance), vec4(in.position, 1.0));
    return Fragment(position, in.colour, in.shape, in.style, in.bend);
}

// How much of a pixel a shape covers, when its edge is `depth` pixels beyond the pixel's middle.
fn coverage(depth: f32) -> f32 {
    return saturate(depth + 0.5);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    var offset = in.shape.xy;
    let core = in.shape.zw;
    let radius = in.style.x;
    var shadow_shift = in.style.y;
    let shadow_alpha = in.style.z;
    let diamond = in.style.w;
    let border = in.bend.z;

    // A bend is straightened out, and then cut like the rest.
    if in.bend.x > 0.0 {
        let from_pivot = max(length(offset), 0.01);
        // The angle, as a share of a quarter turn. This curve is close to `atan2`, and much cheaper.
        let lean = (offset.y - offset.x) / max(offset.x + offset.y, 0.01);
        let turned = 0.5 + lean * (0.674 - 0.174 * abs(lean));
        shadow_shift /= from_pivot;
        offset = vec2(from_pivot - core.y / 2.0, in.bend.y + turned * core.y);
    }

    var colour = in.colour.rgb;
    if border > 0.0 {
        // The shade lies on the side of the shadow, and the light rim on the other.
        let across = shadow_shift * core.x / core.y;
        colour = mix(colour * SHADE, colour, coverage(core.x - border - abs(offset.x + 3.4 * across)));
        colour = mix(colour, vec3(1.0), RIM_LIGHT * coverage(0.1 * core.x - abs(offset.x + 5.6 * across)));
        let cell = round(offset.y / core.y);
        let mark = coverage(0.8 * (diamond - abs(offset.x) - 0.72 * abs(offset.y - core.y * cell)) - 0.5);
        colour = mix(colour, DIAMOND_COLOUR, mark * step(RIGID_DIAMONDS, cell));
        colour = mix(in.colour.rgb * BORDER_SHADE, colour, coverage(core.x - border - abs(offset.x)));
    }

    // A ribbon has no ends to cut.
    let beyond = select(abs(offset) - core, vec2(abs(offset.x) - core.x, -1.0), radius == 0.0);
    let body = in.colour.a * coverage(radius - length(max(beyond, vec2(0.0))) - min(max(beyond.x, beyond.y), 0.0));
    let shadow = shadow_alpha * coverage(core.x - abs(offset.x - shadow_shift));

    // The colour is premultiplied, so the shadow is alpha with no colour.
    return vec4(colour * body, body + shadow * (1.0 - body));
}
