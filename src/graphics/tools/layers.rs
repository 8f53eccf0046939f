//! The board is a stack of meshes, one draw call each, however long the snake.

use bevy::{camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*};
use strum::VariantArray;

use super::{canvas::Canvas, shape_material::ShapeMaterial};
use crate::graphics::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers);
}

/// The layers of the board, from the floor up. The backdrop lies under them all, at depth 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(in crate::graphics) enum Layer {
    Beacons = 1,
    Ghost,
    Hint,
    Glows,
    Meals,
    NearLoops,
    Coils,
    FloorMarks,
    Charms,
    Auras,
    Arrivals,
    Nests,
    Threats,
    Shadows,
    Legs,
    UnderBoss,
    Rays,
    Bursts,
    LostTails,
    DrawingIn,
    Snakes,
    StruckBodies,
    LoopRims,
    Shields,
    Overhead,
    Fog,
    LitThreats,
    StrikeOutlines,
    Openings,
    Causes,
    HeartLosses,
    Effects,
}

impl Layer {
    /// The layer's z. Layers are 1 apart, and sprites lie between them.
    pub(in crate::graphics) const fn depth(self) -> f32 {
        self as u8 as f32
    }
}

/// The parent of the layers and the sprites, whose transform maps cells to the window.
#[derive(Component)]
pub(in crate::graphics) struct BoardRoot;

/// Repaints layers.
#[derive(SystemParam)]
pub(in crate::graphics) struct LayerPainter<'w, 's> {
    layers: Query<'w, 's, (&'static Layer, &'static Mesh2d, &'static mut Visibility)>,
    meshes: ResMut<'w, Assets<Mesh>>,
    pub(in crate::graphics) layout: Res<'w, Layout>,
}

impl LayerPainter<'_, '_> {
    /// Replaces all that is on `layer` with what `draw` draws.
    pub(in crate::graphics) fn paint(&mut self, layer: Layer, draw: impl FnOnce(&mut Canvas)) {
        let found = self.layers.iter_mut().find(|(own, ..)| **own == layer);
        let Some((_, handle, mut visibility)) = found else {
            return;
        };
        let mut canvas = Canvas::new(self.layout.pixel / self.layout.cell);
        if self.layout.floor.is_some() {
            draw(&mut canvas);
        }
        if canvas.is_empty() {
            visibility.set_if_neq(Visibility::Hidden);
        } else if let Some(mut mesh) = self.meshes.get_mut(handle) {
            *mesh = canvas.into_mesh();
            visibility.set_if_neq(Visibility::Inherited);
        }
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
        // A mesh must have some vertices, so a layer starts with a tile of no size.
        let mut blank = Canvas::new(1.0);
        blank.tile(Rect::default(), LinearRgba::NONE);
        commands.spawn((
            Name::new(format!("{layer:?} layer")),
            ChildOf(board),
            layer,
            Mesh2d(meshes.add(blank.into_mesh())),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, layer.depth()),
            // The meshes keep changing, and are always in view.
            NoFrustumCulling,
        ));
    }
}
