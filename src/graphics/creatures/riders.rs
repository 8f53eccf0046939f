//! Shows whose a player's beetle is, and notes where it is drawn.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::figures::{Figure, Figures};
use crate::{
    flow::SeatLooks,
    game::{Direction, Seat},
    graphics::{
        creature_art::Pose,
        pieces::{decals::Decal, pictures::Picture},
    },
};

/// Where each player's beetle is drawn, in cells.
#[derive(Resource, Default)]
pub(crate) struct BeetlePlaces(Vec<(Seat, Vec2)>);

impl BeetlePlaces {
    pub(crate) fn of(&self, seat: Seat) -> Option<Vec2> {
        self.0.iter().find(|it| it.0 == seat).map(|it| it.1)
    }
}

pub(super) fn note_places(mut places: ResMut<BeetlePlaces>, figures: Res<Figures>) {
    let ridden = figures
        .0
        .iter()
        .filter_map(|it| Some((it.rider?, it.place)));
    places.0 = ridden.collect();
}

/// The shell in its player's colour, to lay over a beetle that is drawn at `place`.
pub(super) fn saddle(figure: &Figure, place: Transform, looks: &SeatLooks) -> Option<Decal> {
    let colour = looks.colour(figure.rider?);
    // The picture is of a beetle that walks down.
    let angle = match (figure.pose, figure.creature.facing) {
        (Pose::Dazed, _) => return None,
        (Pose::Hurt, _) | (_, Direction::Down) => 0.0,
        (_, Direction::Up) => PI,
        (_, Direction::Left) => FRAC_PI_2,
        (_, Direction::Right) => -FRAC_PI_2,
    };
    let mut scale = place.scale.abs();
    if angle.abs() == FRAC_PI_2 {
        scale = scale.yxz();
    }
    Some(Decal {
        picture: Picture::Owned("party/beetle-rider", colour),
        place: place
            .with_rotation(place.rotation * Quat::from_rotation_z(angle))
            .with_scale(scale),
        opacity: figure.opacity,
    })
}
