//! The board is a stack of meshes, one draw call each, however long the snake.

use bevy::{
    camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*,
    sprite_render::AlphaMode2d,
};

use super::{Draw, Layout, canvas::Canvas, effects::Shake};
use crate::flow::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers);
    app.add_systems(Update, place_board.in_set(Draw::Paint));
}

/// From the bottom up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Floor,
    Route,
    Items,
    Food,
    Snakes,
    Fog,
    Effects,
}

/// The parent of the layers, which maps cells to the window.
#[derive(Component)]
struct Board;

/// Repaints layers.
#[derive(SystemParam)]
pub(super) struct Easel<'w, 's> {
    layers: Query<'w, 's, (&'static Layer, &'static Mesh2d, &'static mut Visibility)>,
    meshes: ResMut<'w, Assets<Mesh>>,
    pub(super) layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
}

impl Easel<'_, '_> {
    /// Replaces all that is on `layer` with what `draw` draws.
    pub(super) fn paint(&mut self, layer: Layer, draw: impl FnOnce(&mut Canvas)) {
        let Some((_, handle, mut visibility)) =
            self.layers.iter_mut().find(|found| *found.0 == layer)
        else {
            return;
        };
        // The editor draws its own grid in place of the board.
        let mesh = self
            .layout
            .floor
            .filter(|_| *self.screen != Screen::Editor)
            .and_then(|_| {
                let mut canvas = Canvas::new(self.layout.pixel / self.layout.cell);
                draw(&mut canvas);
                canvas.into_mesh()
            });
        visibility.set_if_neq(if mesh.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some((mesh, mut old)) =
            mesh.and_then(|mesh| Some((mesh, self.meshes.get_mut(handle)?)))
        {
            *old = mesh;
        }
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let material = materials.add(ColorMaterial {
        alpha_mode: AlphaMode2d::Blend,
        ..default()
    });
    commands
        .spawn((Board, Transform::default(), Visibility::default()))
        .with_children(|board| {
            for layer in [
                Layer::Floor,
                Layer::Route,
                Layer::Items,
                Layer::Food,
                Layer::Snakes,
                Layer::Fog,
                Layer::Effects,
            ] {
                let mut blank = Canvas::new(1.0);
                blank.tile(Rect::default(), LinearRgba::NONE);
                board.spawn((
                    layer,
                    Mesh2d(
                        blank
                            .into_mesh()
                            .map(|mesh| meshes.add(mesh))
                            .unwrap_or_default(),
                    ),
                    MeshMaterial2d(material.clone()),
                    Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
                    // The meshes keep changing, and are always in view.
                    NoFrustumCulling,
                ));
            }
        });
}

fn place_board(
    mut board: Single<&mut Transform, With<Board>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
) {
    let Some(floor) = layout.floor else { return };
    // The camera's origin is the window's centre, and its y grows upwards.
    let to_camera = Vec2::new(layout.zoom, -layout.zoom);
    let corner = (floor.min + shake.offset() - layout.window / 2.0) * to_camera;
    let scale = (to_camera * layout.cell).extend(1.0);
    board.set_if_neq(Transform::from_translation(corner.extend(0.0)).with_scale(scale));
}
