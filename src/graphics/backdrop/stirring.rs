//! The small plants on the floor bend away from a passing head, lose a leaf or two, and settle.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::{ShowBackdrop, baker::Baker};
use crate::{
    graphics::{DrawSet, HeadPlaces, tools::layers::BoardRoot},
    moment::Moment,
    player::settings::Settings,
};

/// Plants lie over the backdrop, and under all of the board's layers.
const DEPTH: f32 = 0.5;
/// Each kind has a depth of its own, so that its sprites are drawn together.
const DEPTH_PER_KIND: f32 = 0.01;
/// A head stirs the plants within this many cells.
const REACH: f32 = 1.7;

const SWAY_SECONDS: f32 = 1.1;
const SWINGS: f32 = 3.0;
/// In radians.
const WIDEST_SWAY: f32 = 0.8;
/// A plant that is stirred starts up by this share of its size.
const STARTLE: f32 = 0.45;

const LEAVES: usize = 3;
const LEAF_SECONDS: f32 = 0.7;
/// A leaf is a copy of its plant, at this scale.
const LEAF_SCALE: f32 = 0.5;
/// A leaf rises this many cells at the top of its flight.
const LEAF_HOP: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (stir, sway, drift).chain().in_set(DrawSet::Animate),
            plant
                .run_if(resource_changed::<Baker>)
                .after(ShowBackdrop)
                .in_set(DrawSet::Paint),
        ),
    );
}

/// It has a [`Moment`] while it sways.
#[derive(Component, Default)]
struct Plant {
    is_beside_head: bool,
    /// It bends first to the right if this is 1, and to the left if it is -1.
    lean: f32,
}

/// Measured in cells.
#[derive(Component)]
struct Leaf {
    from: Vec3,
    flight: Vec2,
}

/// Replaces the plants with those of the picture that is shown.
fn plant(
    mut commands: Commands,
    old: Query<Entity, With<Plant>>,
    root: Single<Entity, With<BoardRoot>>,
    baker: Res<Baker>,
) {
    for plant in &old {
        commands.entity(plant).despawn();
    }
    let Some(baked) = baker.shown() else {
        return;
    };
    for (index, kind) in baked.plants.iter().enumerate() {
        let depth = DEPTH + DEPTH_PER_KIND * index as f32;
        for place in &kind.places {
            commands.spawn((
                Plant::default(),
                ChildOf(*root),
                kind.sprite.clone(),
                kind.root,
                Transform::from_translation(place.extend(depth)),
            ));
        }
    }
}

fn stir(
    mut commands: Commands,
    mut plants: Query<(Entity, &mut Plant, &Transform, &Sprite, &ChildOf)>,
    heads: Res<HeadPlaces>,
    settings: Res<Settings>,
) {
    if settings.reduced_motion {
        return;
    }
    for (entity, mut plant, transform, sprite, board) in &mut plants {
        let root = transform.translation.truncate();
        let mut heads = heads.0.iter();
        let near = heads.find(|head| head.position.distance_squared(root) < REACH * REACH);
        // A head that stays where it is stirs nothing, so that the window can sleep.
        if let Some(head) = near
            && !plant.is_beside_head
            && !plant.is_added()
        {
            let away = ((root - head.position).normalize_or_zero() + head.facing)
                .normalize_or(head.facing);
            plant.lean = away.x.signum();
            commands
                .entity(entity)
                .insert(Moment::lasting(SWAY_SECONDS));
            for _ in 0..LEAVES {
                let leaf = Leaf {
                    from: transform.translation,
                    flight: Vec2::from_angle(random_range(-1.2..1.2)).rotate(away)
                        * random_range(0.6..1.3),
                };
                let start = transform.with_scale(Vec3::ZERO);
                let moment = Moment::lasting(LEAF_SECONDS);
                commands.spawn((leaf, moment, sprite.clone(), start, board.clone()));
            }
        }
        plant.is_beside_head = near.is_some();
    }
}

fn sway(mut commands: Commands, mut plants: Query<(Entity, &Plant, &Moment, &mut Transform)>) {
    for (entity, plant, moment, mut transform) in &mut plants {
        let passed = moment.fraction();
        let vigour = (1.0 - passed).powi(2);
        let angle = plant.lean * WIDEST_SWAY * vigour * (passed * SWINGS * TAU).sin();
        transform.rotation = Quat::from_rotation_z(angle);
        let startle = STARTLE * vigour * (passed * SWINGS * 4.0).min(1.0);
        transform.scale = Vec2::splat(1.0 + startle).extend(1.0);
        if moment.is_over() {
            commands.entity(entity).remove::<Moment>();
        }
    }
}

fn drift(mut commands: Commands, mut leaves: Query<(Entity, &Leaf, &Moment, &mut Transform)>) {
    for (entity, leaf, moment, mut transform) in &mut leaves {
        let passed = moment.fraction();
        let flown = EaseFunction::QuadraticOut.sample_clamped(passed);
        let height = 4.0 * LEAF_HOP * flown * (1.0 - flown);
        *transform = Transform {
            translation: leaf.from + (leaf.flight * flown - Vec2::Y * height).extend(0.0),
            rotation: Quat::from_rotation_z(leaf.flight.x * flown * TAU),
            scale: Vec2::splat(LEAF_SCALE * (1.0 - passed.powi(3))).extend(1.0),
        };
        if moment.is_over() {
            commands.entity(entity).despawn();
        }
    }
}
