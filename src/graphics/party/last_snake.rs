//! Last snake on the board: a team's badge along each body, and the crumbs of a pinched food.

use bevy::prelude::*;

use crate::{
    flow::{Arrived, SeatLooks},
    game::{
        Rules,
        party::{PartyEvent, PartyNews},
    },
    graphics::{
        centre,
        pieces::{
            decals::{AddDecals, Decals},
            pictures::Picture,
        },
        snake::TeamBodies,
        tools::{
            layers::Layer,
            moments::{Cues, MomentSet},
            sparks::burst,
        },
    },
    theme::{Theme, art},
};

const ON_BODIES: f32 = Layer::Snakes.depth() + 0.2;
/// The badges are this many segments apart, so that any stretch of a body says whose side it is on.
const BADGE_GAP: usize = 3;
/// The first keeps clear of the head.
const FIRST_BADGE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, throw_crumbs.in_set(MomentSet::Begin));
    app.add_systems(Update, add_badges.in_set(AddDecals));
}

fn add_badges(mut decals: ResMut<Decals>, bodies: Res<TeamBodies>, rules: Res<Rules>) {
    for (seat, body) in &bodies.0 {
        let picture = Picture::Large(art::team_badge(rules.side_of(*seat)).into(), 1);
        for place in body.0.iter().skip(FIRST_BADGE).step_by(BADGE_GAP) {
            let place = Transform::from_translation(place.extend(ON_BODIES));
            decals.add(picture.clone(), place);
        }
    }
}

fn throw_crumbs(
    mut commands: Commands,
    mut news: Cues<Arrived<PartyNews>>,
    looks: Res<SeatLooks>,
    theme: Res<Theme>,
) {
    for news in news.read().filter(|it| it.event == PartyEvent::Pinched) {
        let [own, _] = theme.snake.colours(looks.colour(news.seat));
        commands.spawn(burst(centre(news.cell), [theme.food.colour.0, own.0]));
    }
}
