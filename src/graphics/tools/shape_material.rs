//! The material of the board. Its shader rounds corners and softens edges, so that a shape
//! needs only a few triangles, and a snake of any length can be painted afresh each frame.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    mesh::{
        Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology, VertexFormat,
    },
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

const SHADER: &str = "embedded://snake/graphics/tools/../../../assets/shaders/shapes.wgsl";
// Each attribute needs an id that no other has.
const SHAPE: MeshVertexAttribute =
    MeshVertexAttribute::new("Shape", 0x5A4E_0001, VertexFormat::Float32x4);
const STYLE: MeshVertexAttribute =
    MeshVertexAttribute::new("Style", 0x5A4E_0002, VertexFormat::Float32x4);
const BEND: MeshVertexAttribute =
    MeshVertexAttribute::new("Bend", 0x5A4E_0003, VertexFormat::Float32x3);

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "../../../assets/shaders/shapes.wgsl");
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default());
}

/// The material has no fields, since all that the shader needs is in the vertices.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct ShapeMaterial {}

/// The shape that a vertex belongs to: a box grown by a radius or, with no radius, an endless
/// ribbon along y. All in pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapeData {
    /// Where the vertex is, from the middle of the shape.
    pub(super) offset: Vec2,
    /// Half the size of a box; or half the width of a ribbon, and the side of a cell.
    pub(super) core: Vec2,
    pub(super) radius: f32,
    /// How far across a ribbon its shadow falls.
    pub(super) shadow_shift: f32,
    pub(super) shadow_alpha: f32,
    /// The width of a ribbon's dark border. A ribbon that has one also has a light rim and a shade.
    pub(super) border: f32,
    /// Half the width of the diamond on each cell's length of a ribbon, far along it.
    pub(super) diamond: f32,
    /// How far along a ribbon it makes a quarter turn, from the x axis to the y axis. The offset
    /// is then from the pivot, and the shadow's shift is multiplied by the offset's length.
    pub(super) bend: Option<f32>,
}

impl ShapeData {
    /// Cuts nothing away.
    pub(super) fn none() -> Self {
        Self {
            core: Vec2::ONE,
            ..default()
        }
    }
}

/// A mesh for [`ShapeMaterial`], in the making.
#[derive(Default)]
pub(super) struct Triangles {
    positions: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    shapes: Vec<[f32; 4]>,
    styles: Vec<[f32; 4]>,
    bends: Vec<[f32; 3]>,
    indices: Vec<u32>,
}

impl Triangles {
    pub(super) fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub(super) fn next_vertex(&self) -> u32 {
        self.positions.len() as u32
    }

    /// Adds a vertex, and returns its index.
    #[inline]
    pub(super) fn vertex(&mut self, at: Vec2, colour: LinearRgba, shape: ShapeData) -> u32 {
        let ShapeData { offset, core, .. } = shape;
        self.positions.push([at.x, at.y, 0.0]);
        self.colours.push(colour.to_f32_array());
        self.shapes.push([offset.x, offset.y, core.x, core.y]);
        self.styles.push([
            shape.radius,
            shape.shadow_shift,
            shape.shadow_alpha,
            shape.diamond,
        ]);
        self.bends.push(match shape.bend {
            Some(along) => [1.0, along, shape.border],
            None => [0.0, 0.0, shape.border],
        });
        self.next_vertex() - 1
    }

    pub(super) fn triangle(&mut self, corners: [u32; 3]) {
        self.indices.extend(corners);
    }

    pub(super) fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend_from_slice(&[a, b, c, a, c, d]);
    }

    pub(super) fn into_mesh(self) -> Mesh {
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::RENDER_WORLD,
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
        .with_inserted_attribute(SHAPE, self.shapes)
        .with_inserted_attribute(STYLE, self.styles)
        .with_inserted_attribute(BEND, self.bends)
        .with_inserted_indices(Indices::U32(self.indices))
    }
}

impl Material2d for ShapeMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        pipeline.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_COLOR.at_shader_location(1),
            SHAPE.at_shader_location(2),
            STYLE.at_shader_location(3),
            BEND.at_shader_location(4),
        ])?];
        // The shader lays a body over its shadow, which is simplest with premultiplied alpha.
        if let Some(fragment) = &mut pipeline.fragment {
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            }
        }
        Ok(())
    }
}
