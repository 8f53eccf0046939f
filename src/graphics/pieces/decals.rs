//! Pictures that have no entity of their own in the game: arrows, marks, locks.
//!
//! They are listed afresh in each frame. The creatures are drawn in this way too.

use bevy::prelude::*;

use super::{
    fog::Fog,
    food::place_food,
    pictures::{Picture, set_images},
};
use crate::{
    game::{
        Cell, Direction, Food, Item, Lantern, Run,
        twists::{Arrow, Bridge, Crate, Locks},
    },
    graphics::{
        DrawSet, centre,
        tools::{
            heads::{HeadPlaces, PlaceHeads},
            layers::{BoardRoot, Layer},
        },
        unit,
    },
};

const ON_FLOOR: f32 = Layer::FloorMarks.depth() - 0.5;
pub(in crate::graphics) const ON_FOOD: f32 = Layer::Snakes.depth() - 0.4;
/// What shows through the fog lies from here up, in the same order as under it.
const ON_FOG: f32 = Layer::LitThreats.depth() + 0.1;
/// An arrow shrinks away over its last few steps.
const FADING_STEPS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Decals>();
    app.configure_sets(
        Update,
        AddDecals
            .after(place_food)
            .after(PlaceHeads)
            .in_set(DrawSet::Paint),
    );
    app.add_systems(
        Update,
        (
            (add_floor_decals, add_locks, add_lanterns_in_fog)
                .chain()
                .in_set(AddDecals),
            show_decals
                .after(AddDecals)
                .before(set_images)
                .in_set(DrawSet::Paint),
        ),
    );
}

/// The systems that fill [`Decals`]. Each decal has its own depth, so order matters only between equal depths.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::graphics) struct AddDecals;

/// The pictures that this frame should show. `show_decals` empties it.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::graphics) struct Decals(Vec<Decal>);

pub(in crate::graphics) struct Decal {
    pub(in crate::graphics) picture: Picture,
    pub(in crate::graphics) place: Transform,
    pub(in crate::graphics) opacity: f32,
}

/// The place of an upright picture whose `side` is in cells.
pub(in crate::graphics) fn placed(middle: Vec2, depth: f32, side: f32) -> Transform {
    Transform::from_translation(middle.extend(depth)).with_scale(Vec3::splat(side))
}

impl Decals {
    pub(in crate::graphics) fn add(&mut self, picture: Picture, place: Transform) {
        self.push(Decal {
            picture,
            place,
            opacity: 1.0,
        });
    }

    /// Adds it, and a copy over the fog that is as strong as the fog is there.
    pub(in crate::graphics) fn push_through_fog(
        &mut self,
        decal: Decal,
        fog: &Fog,
        heads: &HeadPlaces,
    ) {
        self.push_over_fog(&decal, fog, heads);
        self.push(decal);
    }

    fn push_over_fog(&mut self, decal: &Decal, fog: &Fog, heads: &HeadPlaces) {
        let mut place = decal.place;
        let middle = place.translation.truncate();
        let size = place.scale.truncate().abs();
        let darkness = fog.darkness_round(middle, size.max_element() / 2.0);
        let strength = darkness * heads.clearance(Rect::from_center_size(middle, size * 0.8));
        if strength > 0.0 {
            place.translation.z = ON_FOG + 0.8 * place.translation.z / Layer::Fog.depth();
            self.push(Decal {
                picture: decal.picture.clone(),
                place,
                opacity: decal.opacity * strength,
            });
        }
    }
}

/// A sprite that shows one of the [`Decals`]. It is used again in the next frame.
#[derive(Component)]
struct DecalSprite;

/// A picture that points right is turned to point `way`.
fn facing(way: Direction) -> Quat {
    Quat::from_rotation_z(unit(way).to_angle())
}

fn add_floor_decals(
    mut decals: ResMut<Decals>,
    arrows: Query<&Arrow>,
    bridges: Query<&Bridge>,
    crates: Query<&Crate>,
    run: Res<Run>,
) {
    let on = |cell| Transform::from_translation(centre(cell).extend(ON_FLOOR));
    for bridge in &bridges {
        decals.add(Picture::Item("bridge"), on(bridge.cell));
    }
    for arrow in &arrows {
        let life =
            (arrow.last_step.saturating_sub(run.steps) as f32 / FADING_STEPS).clamp(0.5, 1.0);
        let place = on(arrow.cell)
            .with_rotation(facing(arrow.way))
            .with_scale(Vec3::splat(life));
        decals.add(Picture::Item("arrow"), place);
    }
    for pushed in &crates {
        decals.add(Picture::Item("mark"), on(pushed.mark));
    }
}

fn add_locks(mut decals: ResMut<Decals>, food: Query<(&Transform, Locks), With<Food>>) {
    for (food, locks) in food.iter().filter(|(_, locks)| locks.has_any()) {
        let over = |depth: f32| food.with_translation(food.translation.with_z(ON_FOOD + depth));
        if let Some(way) = locks.way_in() {
            let place = over(0.0)
                .with_rotation(facing(way.opposite()))
                .with_scale(food.scale * 1.4);
            decals.add(Picture::Item("shell"), place);
        }
        if locks.needs_crate() {
            decals.add(Picture::Item("cage"), over(0.1));
        }
        if locks.needs_key() {
            decals.add(Picture::Item("padlock"), over(0.2));
        }
    }
}

fn add_lanterns_in_fog(
    mut decals: ResMut<Decals>,
    lanterns: Query<(&Cell, &Item), With<Lantern>>,
    fog: Fog,
    heads: Res<HeadPlaces>,
) {
    for (&cell, item) in &lanterns {
        let lantern = Decal {
            picture: Picture::Item(item.picture),
            place: Transform::from_translation(centre(cell).extend(ON_FLOOR)),
            opacity: 1.0,
        };
        decals.push_over_fog(&lantern, &fog, &heads);
    }
}

fn show_decals(
    mut commands: Commands,
    mut decals: ResMut<Decals>,
    mut sprites: Query<(Entity, &mut Picture, &mut Transform, &mut Sprite), With<DecalSprite>>,
    root: Single<Entity, With<BoardRoot>>,
) {
    let mut wanted = decals.drain(..);
    for (entity, mut picture, mut transform, mut sprite) in &mut sprites {
        match wanted.next() {
            Some(decal) => {
                picture.set_if_neq(decal.picture);
                *transform = decal.place;
                sprite.color.set_alpha(decal.opacity);
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for decal in wanted {
        let mut sprite = decal.picture.sprite();
        sprite.color.set_alpha(decal.opacity);
        commands.spawn((
            Name::new("Decal"),
            DecalSprite,
            decal.picture,
            sprite,
            decal.place,
            ChildOf(*root),
        ));
    }
}
