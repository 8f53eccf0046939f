//! The bubble round the head of a snake that cannot die. It wobbles when it bounces, trembles near its end, and pops.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    flow::{Arrived, StepProgress},
    game::{
        Rules, Seat,
        party::{Bubble, PartyEvent, PartyNews},
    },
    graphics::{
        IdleTime, centre,
        geometry::floor_rect,
        pieces::{
            decals::{AddDecals, Decal, Decals},
            pictures::Picture,
        },
        tools::{
            heads::HeadPlaces,
            layers::Layer,
            moments::{Cues, Fleeting, MomentSet},
            sparks::{burst, mint_and_white},
        },
    },
    moment::{Beat, Moment},
    player::settings::Settings,
    theme::Theme,
};

const OVER_HEADS: f32 = Layer::Overhead.depth() + 0.2;
/// A bubble's width, for a head of radius 1.
const WIDTH: f32 = 3.7;
const WOBBLE: Beat = Beat::lasting(0.4);
const POP: Beat = Beat::lasting(0.2).eased(EaseFunction::QuadraticOut);
/// It swells and thins over its last steps, as a warning.
const WARNING_STEPS: f32 = 7.0;
const SWELLING: f32 = 0.2;
const THINNING: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_moments.in_set(MomentSet::Begin));
    app.add_systems(Update, add_bubbles.in_set(AddDecals));
}

/// These two each have a [`Moment`]. They go by seat, since a rollback gives a snake a new entity.
#[derive(Component)]
struct Wobbling(Seat);

#[derive(Component)]
struct Popping(Seat);

fn begin_moments(
    mut commands: Commands,
    mut fresh: Cues<PartyNews>,
    mut arrived: Cues<Arrived<PartyNews>>,
    wobbles: Query<&Wobbling>,
    theme: Res<Theme>,
) {
    for &PartyNews { seat, event, .. } in fresh.read() {
        if event == PartyEvent::Bounced && wobbles.iter().all(|it| it.0 != seat) {
            commands.spawn((Wobbling(seat), Moment::lasting(WOBBLE.end()), Fleeting));
        } else if event == PartyEvent::BubblePopped {
            commands.spawn((Popping(seat), Moment::lasting(POP.end()), Fleeting));
        }
    }
    for news in arrived.read() {
        if news.event == PartyEvent::BubblePopped {
            commands.spawn(burst(centre(news.cell), mint_and_white(&theme)));
        }
    }
}

fn add_bubbles(
    mut decals: ResMut<Decals>,
    snakes: Query<(Entity, &Seat, Option<&Bubble>)>,
    wobbles: Query<(&Wobbling, &Moment)>,
    pops: Query<(&Popping, &Moment)>,
    heads: Res<HeadPlaces>,
    progress: Res<StepProgress>,
    idle_time: Res<IdleTime>,
    settings: Res<Settings>,
    rules: Res<Rules>,
) {
    // A head near an edge has a copy beyond the other, which is not seen.
    let floor = floor_rect(&rules);
    for (snake, &seat, bubble) in &snakes {
        let pop = pops.iter().find(|(it, _)| it.0 == seat);
        let mut film = match (bubble, pop) {
            (Some(bubble), _) => {
                Film::with_steps_left(bubble.steps_left as f32 - progress.fraction)
            }
            (None, Some((_, moment))) => Film::popping(moment),
            (None, None) => continue,
        };
        if !settings.reduced_motion {
            film.squash += film.tremble * (idle_time.0 * 9.0 + seat.0 as f32).sin();
        }
        // A team-mate or a beetle stops a snake that has no bubble, and so nothing wobbles.
        for (_, moment) in wobbles.iter().filter(|(it, _)| it.0 == seat) {
            let settled = moment.movement(WOBBLE);
            film.squash += 0.28 * (1.0 - settled) * (settled * 2.0 * TAU).cos();
        }
        for head in heads
            .0
            .iter()
            .filter(|head| head.snake == snake && floor.contains(head.position))
        {
            let stretch = 1.0 + (head.facing.perp().abs() - head.facing.abs()) * film.squash;
            let size = stretch * film.size * WIDTH * head.radius;
            decals.push(Decal {
                picture: Picture::Bubble,
                place: Transform::from_translation(head.position.extend(OVER_HEADS))
                    .with_scale(size.extend(1.0)),
                opacity: film.opacity,
            });
        }
    }
}

/// How a bubble looks in one frame. Each number is a share of the usual.
struct Film {
    size: f32,
    opacity: f32,
    /// How much it is flattened along the way that the head faces.
    squash: f32,
    tremble: f32,
}

impl Film {
    fn with_steps_left(steps: f32) -> Self {
        let strain = (1.0 - steps / WARNING_STEPS).clamp(0.0, 1.0);
        Self {
            size: 1.0 + SWELLING * strain,
            opacity: 1.0 - THINNING * strain,
            squash: 0.0,
            tremble: 0.02 + 0.07 * strain,
        }
    }

    fn popping(moment: &Moment) -> Self {
        let last = Self::with_steps_left(0.0);
        Self {
            size: last.size + 0.5 * moment.movement(POP),
            opacity: last.opacity * (1.0 - moment.fade(POP)),
            tremble: 0.0,
            ..last
        }
    }
}
