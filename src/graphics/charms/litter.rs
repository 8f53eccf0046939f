//! What the charms leave on the board: bolts, hazards and coins. Each is smaller than a food, and has no glow.

use bevy::prelude::*;

use crate::{
    flow::StepProgress,
    game::{
        Expedition,
        expedition::{Bolt, Coin, Hazard, PowerEffect, PowerSource, Shape},
    },
    graphics::{
        centre,
        pieces::{
            decals::{Decal, Decals, placed},
            pictures::Picture,
        },
        tools::layers::Layer,
        unit,
    },
    player::settings::Settings,
};

const ON_FLOOR: f32 = Layer::Charms.depth() - 0.5;
const IN_FLIGHT: f32 = Layer::Charms.depth() + 0.5;
// These sides are in cells.
const COIN_SIDE: f32 = 0.66;
const HAZARD_SIDE: f32 = 0.74;
const BOLT_SIDE: f32 = 0.8;
const HAZARD_OPACITY: f32 = 0.75;
/// A hazard comes and goes over this many steps.
const FADING_STEPS: f32 = 2.0;
/// How far behind a bolt each of its images is, in cells, and how opaque.
const TRAIL: [(f32, f32); 3] = [(0.0, 1.0), (0.4, 0.35), (0.75, 0.12)];

pub(super) fn add_litter(
    mut decals: ResMut<Decals>,
    bolts: Query<&Bolt>,
    hazards: Query<&Hazard>,
    coins: Query<&Coin>,
    expedition: If<Res<Expedition>>,
    progress: Res<StepProgress>,
    settings: Res<Settings>,
) {
    let fraction = progress.fraction.min(1.0);
    for hazard in &hazards {
        decals.push(hazard_decal(hazard, fraction, settings.reduced_motion));
    }
    for coin in &coins {
        let place = centre(coin.from).lerp(centre(coin.cell), fraction);
        decals.add(
            Picture::Item("coin"),
            placed(place, ON_FLOOR + 0.1, COIN_SIDE),
        );
    }
    for bolt in bolts.iter().filter(|it| it.from != it.cell) {
        let way = unit(bolt.way);
        let tip = centre(bolt.from).lerp(centre(bolt.cell), fraction);
        for (behind, opacity) in TRAIL {
            let place = placed(tip - way * behind, IN_FLIGHT, BOLT_SIDE - 0.4 * behind);
            decals.push(Decal {
                picture: bolt_picture(bolt.source, &expedition),
                place: place.with_rotation(Quat::from_rotation_z(way.to_angle())),
                opacity,
            });
        }
    }
}

/// What is shot to the sides is a quill.
fn bolt_picture(source: PowerSource, expedition: &Expedition) -> Picture {
    let powers = match source {
        PowerSource::Charm(charm) => expedition.kit.charm(charm).powers.as_slice(),
        _ => &[],
    };
    let is_quill = powers.iter().any(|it| it.shape == Shape::Sides);
    Picture::Item(if is_quill { "quill" } else { "bolt" })
}

fn hazard_decal(hazard: &Hazard, fraction: f32, is_calm: bool) -> Decal {
    let age = f32::from(hazard.lifetime - hazard.steps_left) + fraction;
    let left = f32::from(hazard.lifetime) - age;
    let (name, size) = match hazard.effect {
        PowerEffect::Sprout => ("sprout", 0.7.lerp(1.25, age / f32::from(hazard.lifetime))),
        PowerEffect::Skin => ("moult-skin", 1.15),
        PowerEffect::Embers => ("embers", 0.7.lerp(1.1, left / f32::from(hazard.lifetime))),
        _ => ("thorns", (left / FADING_STEPS).min(1.0)),
    };
    let grown = (age / FADING_STEPS).min(1.0);
    let popped = EaseFunction::BackOut.sample_clamped(if is_calm { 1.0 } else { grown });
    Decal {
        picture: Picture::Item(name),
        place: placed(centre(hazard.cell), ON_FLOOR, HAZARD_SIDE * size * popped),
        opacity: HAZARD_OPACITY * grown,
    }
}
