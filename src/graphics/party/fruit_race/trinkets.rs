//! The leader's crown, and each charm: on its plate on the floor, or as a bead behind a head.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    game::{
        Cell, RaceCharm, Run, Seat,
        party::{
            Bubble,
            fruit_race::{Leaders, PickUp, Worn},
        },
    },
    graphics::{
        HeadPlaces, IdleTime, centre,
        pieces::{
            decals::{Decals, ON_FOOD, placed},
            pictures::Picture,
        },
        tools::layers::Layer,
    },
    theme::art,
};

// These are in cells.
const PLATE: f32 = 1.9;
const LYING_BEAD: f32 = 1.25;
const WORN_BEAD: f32 = 1.15;
const CROWN: f32 = 1.25;
const OVER_HEAD: Vec2 = Vec2::new(0.0, -1.3);
/// A crown keeps out of the way of a snake that is heading up.
const BESIDE_HEAD: Vec2 = Vec2::new(-1.2, -0.35);
const BOB: f32 = 0.08;

/// A bead shrinks over its last few steps, to this share.
const WANING_STEPS: f32 = 12.0;
const LAST_OF_A_BEAD: f32 = 0.45;
const ON_BODY: f32 = Layer::Snakes.depth() + 0.05;
const OVER_HATS: f32 = Layer::Snakes.depth() + 0.7;

fn bead(charm: RaceCharm) -> Picture {
    Picture::Large(art::bead(charm.name()), 2)
}

pub(super) fn add_pick_ups(
    mut decals: ResMut<Decals>,
    lying: Query<(&Cell, &PickUp)>,
    idle_time: Res<IdleTime>,
) {
    let swell = 1.0 + 0.06 * (idle_time.0 * PI * 1.5).sin();
    for (&cell, &PickUp(charm)) in &lying {
        let plate = Picture::Large("party/pick-up".into(), 2);
        // The plate lies under the fruit beside it, and the bead over its own item.
        decals.add(plate, placed(centre(cell), ON_FOOD - 0.2, PLATE * swell));
        decals.add(bead(charm), placed(centre(cell), ON_FOOD, LYING_BEAD));
    }
}

pub(super) fn add_beads(
    mut decals: ResMut<Decals>,
    wearers: Query<(Entity, &Worn)>,
    heads: Res<HeadPlaces>,
    run: Res<Run>,
) {
    for (snake, worn) in &wearers {
        if let Some(head) = heads.of(snake) {
            let life = worn.until.saturating_sub(run.steps) as f32 / WANING_STEPS;
            let side = WORN_BEAD * LAST_OF_A_BEAD.lerp(1.0, life.min(1.0));
            let room = heads.clearance(Rect::from_center_size(head.collar, Vec2::ZERO));
            decals.add(bead(worn.charm), placed(head.collar, ON_BODY, side * room));
        }
    }
}

/// A snake in its bubble has an arrow where the crown would go.
pub(super) fn add_crowns(
    mut decals: ResMut<Decals>,
    snakes: Query<(Entity, &Seat), Without<Bubble>>,
    leaders: Leaders,
    heads: Res<HeadPlaces>,
    idle_time: Res<IdleTime>,
) {
    let leaders = leaders.all();
    for (snake, _) in snakes.iter().filter(|(_, seat)| leaders.contains(seat)) {
        if let Some(head) = heads.of(snake) {
            let climb = (-head.facing.y).max(0.0);
            let bob = Vec2::Y * BOB * (idle_time.0 * PI * 2.0).sin();
            let middle = head.position + OVER_HEAD.lerp(BESIDE_HEAD, climb) + bob;
            let tilt = Quat::from_rotation_z(-0.5 * climb);
            let place = placed(middle, OVER_HATS, CROWN).with_rotation(tilt);
            decals.add(Picture::Large("icons/crown".into(), 2), place);
        }
    }
}
