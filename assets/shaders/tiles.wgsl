// A chequered floor. The mesh is one square, stretched over all of it.

#import bevy_sprite::mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip}

struct Tiles {
    even: vec4<f32>,
    odd: vec4<f32>,
    cells: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tiles: Tiles;

// The colours ride along, because a software renderer is slow to look them up for each pixel.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) cell: vec2<f32>,
    @location(1) @interpolate(flat) even: vec4<f32>,
    @location(2) @interpolate(flat) odd: vec4<f32>,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) corner: vec3<f32>) -> Fragment {
    let position = mesh2d_position_local_to_clip(get_world_from_local(instance), vec4(corner, 1.0));
    return Fragment(position, (corner.xy + 0.5) * tiles.cells, tiles.even, tiles.odd);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let cell = vec2<i32>(in.cell);
    return select(in.even, in.odd, ((cell.x + cell.y) & 1) == 1);
}
