//! What one snake does to another: stolen fruit flies to the thief, spit flies at a rival, and frost reaches one.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    game::{
        RaceCharm, Seat,
        party::{PartyEvent, PartyNews},
    },
    graphics::{
        FloatingPoints, HeadPlaces, PointsKind, centre,
        charms::{Pen, Speck},
        pieces::{decals::Decals, pictures::Picture},
        tools::{
            layers::Layer,
            moments::{Cues, Fleeting},
            sparks::{burst, mint_and_white},
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const FLIGHT: Beat = Beat::lasting(0.5)
    .delayed(0.14)
    .eased(EaseFunction::QuadraticInOut);
const SECONDS_BETWEEN_FRUIT: f32 = 0.07;
const MOST_IN_FLIGHT: usize = 10;
const BOLT: Beat = Beat::lasting(0.16);
const CHILL: Beat = Beat::lasting(0.35);
// These are in cells.
const ARC: f32 = 2.4;
const FRUIT_SIDE: f32 = 1.5;
const BOLT_SIDE: f32 = 1.6;
const FLAKES: u8 = 5;
const IN_AIR: f32 = Layer::Effects.depth() + 0.3;

/// Stolen fruit on its way. Its entity also has a [`Moment`].
#[derive(Component)]
pub(crate) struct Theft {
    pub(crate) thief: Seat,
    pub(crate) victim: Seat,
    from: Vec2,
    in_flight: usize,
}

/// Its entity also has a [`Moment`].
#[derive(Component)]
pub(super) struct Bolt([Vec2; 2]);

/// A trail of flakes from one head to another. Its entity also has a [`Moment`].
#[derive(Component)]
pub(super) struct Chill([Vec2; 2]);

impl Chill {
    pub(super) fn paint(&self, pen: &mut Pen, moment: &Moment) {
        let [from, to] = self.0;
        for flake in 1..=FLAKES {
            let along = f32::from(flake) / f32::from(FLAKES + 1);
            let radius = 0.45 * (1.0 - moment.fade(CHILL).powi(2));
            pen.speck(Speck::Flake, from.lerp(to, along), radius, along * PI);
        }
    }
}

fn head_position(seat: Seat, snakes: &Query<(Entity, &Seat)>, heads: &HeadPlaces) -> Option<Vec2> {
    let (snake, _) = snakes.iter().find(|(_, it)| **it == seat)?;
    Some(heads.of(snake)?.position)
}

fn floating(place: Vec2, points: i64, kind: PointsKind) -> impl Bundle {
    let figure = FloatingPoints {
        kind,
        ..FloatingPoints::over(place, points)
    };
    (figure, Moment::lasting(FloatingPoints::SECONDS), Fleeting)
}

pub(super) fn begin_blows(
    mut commands: Commands,
    mut news: Cues<PartyNews>,
    snakes: Query<(Entity, &Seat)>,
    heads: Res<HeadPlaces>,
    theme: Res<Theme>,
) {
    for &PartyNews { seat, cell, event } in news.read() {
        let place = centre(cell);
        let head = head_position(seat, &snakes, &heads).unwrap_or(place);
        match event {
            PartyEvent::Stole { from, fruit } => {
                let in_flight = MOST_IN_FLIGHT.min(fruit as usize);
                let theft = Theft {
                    thief: seat,
                    victim: from,
                    from: place,
                    in_flight,
                };
                let moment =
                    Moment::lasting(FLIGHT.in_turn(in_flight, SECONDS_BETWEEN_FRUIT).end());
                commands.spawn((Name::new("Theft"), theft, moment, Fleeting));
                commands.spawn(floating(place, -i64::from(fruit), PointsKind::Other));
                commands.spawn(floating(head, fruit.into(), PointsKind::Meal));
            }
            PartyEvent::Dropped(fruit @ 1..) => {
                commands.spawn(floating(place, -i64::from(fruit), PointsKind::Other));
            }
            PartyEvent::CharmWorked(RaceCharm::Spit) => {
                commands.spawn((Bolt([head, place]), Moment::lasting(BOLT.end()), Fleeting));
                commands.spawn(burst(place, mint_and_white(&theme)));
            }
            PartyEvent::CharmWorked(RaceCharm::Frost) => {
                commands.spawn((Chill([head, place]), Moment::lasting(CHILL.end()), Fleeting));
            }
            PartyEvent::TookCharm(_) | PartyEvent::CharmWorked(RaceCharm::Helmet) => {
                commands.spawn(burst(place, mint_and_white(&theme)));
            }
            _ => {}
        }
    }
}

pub(super) fn add_flights(
    mut decals: ResMut<Decals>,
    thefts: Query<(&Theft, &Moment)>,
    bolts: Query<(&Bolt, &Moment)>,
    snakes: Query<(Entity, &Seat)>,
    heads: Res<HeadPlaces>,
) {
    for (theft, moment) in &thefts {
        let to = head_position(theft.thief, &snakes, &heads).unwrap_or(theft.from);
        for index in 0..theft.in_flight {
            let along = moment.movement(FLIGHT.in_turn(index, SECONDS_BETWEEN_FRUIT));
            // It is small at both ends, where the heads are.
            let height = (PI * along).sin().max(0.0);
            let middle = theft.from.lerp(to, along) - Vec2::Y * ARC * height;
            let place = Transform::from_translation(middle.extend(IN_AIR))
                .with_rotation(Quat::from_rotation_z(along * PI * 2.0))
                .with_scale(Vec3::splat(FRUIT_SIDE * height.sqrt()));
            decals.add(Picture::Food, place);
        }
    }
    for (&Bolt([from, to]), moment) in &bolts {
        let middle = from.lerp(to, moment.movement(BOLT));
        let place = Transform::from_translation(middle.extend(IN_AIR))
            .with_rotation(Quat::from_rotation_z((to - from).to_angle()))
            .with_scale(Vec3::splat(BOLT_SIDE));
        decals.add(Picture::Large("items/bolt".into(), 2), place);
    }
}
