//! The chequered floor: one opaque rectangle, whatever the number of cells.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    DrawSet, Layout,
    layers::{BoardRoot, is_board_changed},
    shape_material::draw_in_order,
};
use crate::{game::Rules, theme::Theme};

const SHADER: &str = "embedded://snake/graphics/../../assets/shaders/tiles.wgsl";
/// Smaller tiles would only shimmer.
const SMALLEST_TILE_PIXELS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "../../assets/shaders/tiles.wgsl");
    app.add_plugins(Material2dPlugin::<Tiles>::default());
    app.add_systems(PostStartup, spawn_floor);
    app.add_systems(
        Update,
        update_floor.run_if(is_board_changed).in_set(DrawSet::Paint),
    );
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Tiles {
    #[uniform(0)]
    even: LinearRgba,
    #[uniform(0)]
    odd: LinearRgba,
    #[uniform(0)]
    cells: Vec2,
}

impl Material2d for Tiles {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// The floor is opaque, but this lets it share the layers' render pass.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        draw_in_order(pipeline, None);
        Ok(())
    }
}

pub(super) fn floor_rect(rules: &Rules) -> Rect {
    Rect::new(0.0, 0.0, rules.size.width as f32, rules.size.height as f32)
}

fn spawn_floor(
    mut commands: Commands,
    board: Single<Entity, With<BoardRoot>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Tiles>>,
) {
    commands.spawn((
        Name::new("Floor"),
        ChildOf(*board),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(Tiles::default())),
    ));
}

fn update_floor(
    floor: Single<(&mut Transform, &MeshMaterial2d<Tiles>)>,
    mut materials: ResMut<Assets<Tiles>>,
    rules: Res<Rules>,
    theme: Res<Theme>,
    layout: Res<Layout>,
) {
    let (mut transform, material) = floor.into_inner();
    let rect = floor_rect(&rules);

    *transform =
        Transform::from_translation(rect.center().extend(0.0)).with_scale(rect.size().extend(1.0));
    if let Some(mut tiles) = materials.get_mut(material) {
        let [even, odd] = theme.board.tiles.map(|paint| paint.0);
        let is_chequered = layout.cell > SMALLEST_TILE_PIXELS * layout.pixel;
        *tiles = Tiles {
            even,
            odd: if is_chequered { odd } else { even },
            cells: rect.size(),
        };
    }
}
