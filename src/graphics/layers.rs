//! The board is a stack of meshes, one draw call each, however long the snake.

use bevy::{
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};
use strum::VariantArray;

use super::{DrawSet, Layout, canvas::Canvas, effects::Shake, shape_material::ShapeMaterial};
use crate::flow::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers);
    app.add_systems(Update, place_board.in_set(DrawSet::Paint));
    // Bevy packs small meshes into shared buffers, whose bookkeeping takes 10 MB. These few get one each.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let mut buffers = renderer.world_mut().resource_mut::<MeshAllocatorSettings>();
        buffers.slab_allocator_settings.large_threshold = 0;
    }
}

/// The layers of the board, from the floor up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Layer {
    Ghost = 1,
    Hint,
    FloorMarks,
    Legs,
    Snakes,
    Fog,
    Effects,
}

/// How many vertices a layer had when it was last painted.
#[derive(Component)]
struct VertexCount(usize);

/// The parent of the floor and the layers, which maps cells to the window.
#[derive(Component)]
pub(super) struct BoardRoot;

/// Repaints layers.
#[derive(SystemParam)]
pub(super) struct LayerPainter<'w, 's> {
    layers: Query<
        'w,
        's,
        (
            &'static Layer,
            &'static Mesh2d,
            &'static mut Visibility,
            &'static mut VertexCount,
        ),
    >,
    meshes: ResMut<'w, Assets<Mesh>>,
    pub(super) layout: Res<'w, Layout>,
}

impl LayerPainter<'_, '_> {
    /// Replaces all that is on `layer` with what `draw` draws.
    pub(super) fn paint(&mut self, layer: Layer, draw: impl FnOnce(&mut Canvas)) {
        let Some((_, handle, mut visibility, mut vertices)) =
            self.layers.iter_mut().find(|found| *found.0 == layer)
        else {
            return;
        };
        let mesh = self.layout.floor.and_then(|_| {
            let mut canvas = Canvas::new(
                self.layout.pixel / self.layout.cell,
                vertices.0 + vertices.0 / 8,
            );
            draw(&mut canvas);
            canvas.into_mesh()
        });
        vertices.0 = mesh.as_ref().map_or(0, Mesh::count_vertices);
        visibility.set_if_neq(shown_if(mesh.is_some()));
        if let Some((mesh, mut old)) =
            mesh.and_then(|mesh| Some((mesh, self.meshes.get_mut(handle)?)))
        {
            *old = mesh;
        }
    }
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ShapeMaterial>>,
) {
    let material = materials.add(ShapeMaterial {});
    let board = commands
        .spawn((
            Name::new("Board"),
            BoardRoot,
            Transform::default(),
            Visibility::default(),
        ))
        .id();
    for &layer in Layer::VARIANTS {
        let mut blank = Canvas::new(1.0, 0);
        blank.tile(Rect::default(), LinearRgba::NONE);
        let mesh = blank.into_mesh().map(|mesh| meshes.add(mesh));
        commands.spawn((
            Name::new(format!("{layer:?} layer")),
            ChildOf(board),
            layer,
            VertexCount(0),
            Mesh2d(mesh.unwrap_or_default()),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
            // The meshes keep changing, and are always in view.
            NoFrustumCulling,
        ));
    }
}

fn place_board(
    board: Single<(&mut Transform, &mut Visibility), With<BoardRoot>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
    screen: Res<State<Screen>>,
) {
    let (mut transform, mut visibility) = board.into_inner();
    // The editor shows a level with no run on it.
    let floor = layout.floor.filter(|_| *screen != Screen::Editor);
    visibility.set_if_neq(shown_if(floor.is_some()));
    let Some(floor) = floor else { return };
    let corner = layout.in_view(floor.min + shake.offset());
    let scale = (Vec2::new(1.0, -1.0) * layout.zoom * layout.cell).extend(1.0);
    transform.set_if_neq(Transform::from_translation(corner.extend(0.0)).with_scale(scale));
}
