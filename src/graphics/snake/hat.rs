//! The hats and the helmets. They are three-quarter views, so they stay on top of the head
//! as the screen shows it, and lean and shift as it turns.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{face::Face, wrapping::WrappingEdges};
use crate::{
    flow::SeatLooks,
    game::{Rules, Seat, twists::Helmeted},
    graphics::{
        DrawSet,
        pieces::{
            decals::{AddDecals, Decals},
            pictures::Picture,
        },
        tools::{
            heads::PlaceHeads,
            layers::{BoardRoot, Layer},
        },
    },
    player::progress::{Hat, Reward},
    theme::Theme,
};

const DEPTH: f32 = Layer::Snakes.depth() + 0.5;
// These are in the units of a face.
const PICTURE_SIDE: f32 = 80.0;
/// From the front of a hat's brim to the middle of its picture.
const BRIM_TO_MIDDLE: Vec2 = Vec2::new(0.0, -4.0);
const HEADING_DOWN: Perch = Perch::new(0.0, -12.5, 0.0, 1.0);
const HEADING_LEFT: Perch = Perch::new(13.0, -17.0, 0.6, 0.95);
/// It is tipped aside, so that the cell ahead stays in sight.
const HEADING_UP: Perch = Perch::new(10.0, -15.0, 0.45, 0.85);
/// A crash throws a hat this far aside and back, and turns it by this many radians.
const THROW: Vec2 = Vec2::new(52.0, 22.0);
const TUMBLE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HatPlaces>();
    app.add_systems(
        Update,
        change_hats
            .run_if(resource_changed::<Theme>.or_eager(resource_changed::<SeatLooks>))
            .in_set(DrawSet::Arrange),
    );
    app.add_systems(Update, place_hats.after(PlaceHeads).in_set(DrawSet::Paint));
    app.add_systems(Update, add_helmets.in_set(AddDecals));
}

/// Where the hat of each snake on the board would go. A head on a wrapping edge has two places.
#[derive(Resource, Default)]
pub(super) struct HatPlaces(pub(super) Vec<(Entity, Transform)>);

/// A sprite for the first or the second of a seat's places.
#[derive(Component)]
struct WornHat(Seat, usize);

/// How a hat sits on a head, as the screen shows it.
struct Perch {
    /// From between the eyes to the front of the brim.
    brim: Vec2,
    /// Clockwise, in radians.
    lean: f32,
    size: f32,
}

impl Perch {
    const fn new(x: f32, y: f32, lean: f32, size: f32) -> Self {
        let brim = Vec2::new(x, y);
        Self { brim, lean, size }
    }

    fn facing(way: Vec2) -> Self {
        let upright = if way.y < 0.0 {
            HEADING_UP
        } else {
            HEADING_DOWN
        };
        let mirror = -way.x.signum();
        let aside = way.x * way.x;
        Self {
            brim: upright
                .brim
                .lerp(HEADING_LEFT.brim * Vec2::new(mirror, 1.0), aside),
            lean: upright.lean.lerp(HEADING_LEFT.lean * mirror, aside),
            size: upright.size.lerp(HEADING_LEFT.size, aside),
        }
    }
}

pub(super) fn on_head(face: Face, edges: Option<WrappingEdges>) -> Transform {
    let perch = Perch::facing(face.facing);
    let brim = face.position + perch.brim * face.unit;
    let shown = edges.map_or(1.0, |it| it.share_shown(brim));
    let unit = face.unit * perch.size * shown;
    let middle = brim + Vec2::from_angle(perch.lean).rotate(BRIM_TO_MIDDLE) * unit;
    Transform {
        translation: middle.extend(DEPTH),
        rotation: Quat::from_rotation_z(perch.lean),
        scale: Vec3::splat(PICTURE_SIDE * unit),
    }
}

/// A hat that is `share` of the way from a crashed head to the floor. It falls towards `room`.
pub(super) fn knocked_off(face: Face, share: f32, room: Vec2) -> Transform {
    let side = face.facing.perp().dot(room - face.position).signum();
    let throw = face.facing.perp() * side * THROW.x - face.facing * THROW.y;
    let mut place = on_head(face, None);
    place.translation += (throw * face.unit * share).extend(0.0);
    place.rotate_z(-side * TUMBLE * share);
    place.scale *= 1.0 + 0.3 * (PI * share).sin() - 0.15 * share;
    place
}

fn change_hats(
    mut commands: Commands,
    worn: Query<Entity, With<WornHat>>,
    root: Single<Entity, With<BoardRoot>>,
    looks: Res<SeatLooks>,
    rules: Option<Res<Rules>>,
    theme: Res<Theme>,
) {
    // In a Fruit race, a crown says who leads.
    let is_crown_taken = rules.is_some_and(|it| it.fruit_race().is_some());
    for hat in &worn {
        commands.entity(hat).despawn();
    }
    for seat in (0..Seat::MOST).map(Seat) {
        let hat = looks.get(seat).outfit(theme.outfit).hat;
        if hat == Hat::None || (hat == Hat::Crown && is_crown_taken) {
            continue;
        }
        let names = Reward::Hat(hat).names();
        for index in 0..2 {
            let picture = Picture::Hat(names[1].to_string());
            commands.spawn((
                Name::new(names.join(" ")),
                WornHat(seat, index),
                picture.sprite(),
                picture,
                ChildOf(*root),
            ));
        }
    }
}

/// A helmet is worn in place of the hat.
fn place_hats(
    mut hats: Query<(&WornHat, &mut Transform)>,
    places: Res<HatPlaces>,
    wearers: Query<&Seat, Without<Helmeted>>,
) {
    for (&WornHat(seat, index), mut transform) in &mut hats {
        let is_wearer = |snake| wearers.get(snake).is_ok_and(|it| *it == seat);
        let mut own = places.0.iter().filter(|it| is_wearer(it.0));
        *transform = match own.nth(index) {
            Some(&(_, place)) => place,
            None => Transform::from_scale(Vec3::ZERO),
        };
    }
}

fn add_helmets(
    mut decals: ResMut<Decals>,
    places: Res<HatPlaces>,
    helmeted: Query<(), With<Helmeted>>,
) {
    for &(snake, place) in &places.0 {
        if helmeted.contains(snake) {
            decals.add(Picture::Hat("helmet".into()), place);
        }
    }
}
