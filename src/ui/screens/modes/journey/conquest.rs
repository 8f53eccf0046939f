//! A finished world is celebrated: its flag is planted, the snake crosses the border, and the next world greets it.

use bevy_egui::egui::Rect;

use super::{
    land::{self, Land},
    stops::Scene,
    trip::Trip,
};
use crate::{
    audio::{Soundtrack, WorldMusic},
    levels::{JourneyWorld, journey_levels},
    moment::{Beat, Held, Moment},
    ui::{
        names::stars_of_all,
        prelude::*,
        screen_reader::announce,
        screens::staging::{Confetti, Postcard},
        show::Show,
        widgets::Pose,
    },
};

/// The reward's sound has its hit this many seconds in.
const REWARD_HIT: f32 = 0.5;
const CONFETTI_PIECES: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        wait_for_land
            .after(land::outdate)
            .run_if(in_state(Page::Journey).and_then(resource_exists::<Land>))
            .in_set(UiSet::Screens),
    );
    // The next world's music starts when the flag has been planted, or skipped.
    app.add_systems(
        Update,
        start_music.run_if(not(any_with_component::<Conquest>)),
    );
}

/// The planting of the flag at the stop of this boss.
#[derive(Component)]
#[require(DespawnOnExit::<Page>(Page::Journey))]
pub(super) struct Conquest(pub(super) usize);

/// The world whose music is to follow.
#[derive(Component)]
#[require(DespawnOnExit::<Page>(Page::Journey))]
struct NextMusic(JourneyWorld);

impl Conquest {
    /// The player first sees where they are.
    pub(super) const PLANT: Beat = Beat::lasting(0.3)
        .delayed(0.7)
        .eased(EaseFunction::QuadraticIn);
    pub(super) const QUIVER: Beat = Self::PLANT.then(0.9).eased(EaseFunction::ElasticOut);
    const HEADLINE: Beat = Self::PLANT.then(0.3).eased(EaseFunction::BackOut);
    const STARS: Beat = Self::HEADLINE.then(0.3).eased(EaseFunction::BackOut);
    const CLEAR_AWAY: Beat = Self::STARS
        .then(0.5)
        .delayed(1.5)
        .eased(EaseFunction::QuadraticIn);

    /// Celebrates the defeat of the boss at `boss`, and then takes the snake on to `to`.
    pub(super) fn celebrate(commands: &mut Commands, boss: usize, to: usize) {
        let end = Self::CLEAR_AWAY.end();
        let sounds = vec![
            (Self::PLANT.end() - REWARD_HIT, Sound::Fanfare("reward")),
            (Self::STARS.start(), Sound::Moment("star-3")),
        ];
        commands.spawn((
            Self(boss),
            Show { choices_at: end },
            Moment::lasting(end),
            Soundtrack(sounds),
        ));
        if to != boss {
            cross_border(commands, boss, to, end);
        }
    }

    pub(super) fn paint(&self, scene: &Scene, moment: &Moment) {
        let Scene { brush, view, .. } = scene;
        let world = journey_levels()[self.0].world;
        let name = brush.words.variant("world", world);
        let headline = brush.words.named("world-finished", name);
        let stars = scene.standing.world_stars(world);
        let spoken = format!("{headline} {}", stars_of_all(stars));
        announce(brush.painter.ctx(), "conquest", &spoken);

        // With reduced motion, a movement is at its end even before it has begun.
        let mut gone = 0.0;
        if moment.has_begun(Self::CLEAR_AWAY) {
            gone = moment.movement(Self::CLEAR_AWAY);
        }
        let fall = Pose::default().moved(vec2(0.0, view.window.height() * 1.2 * gone));
        let confetti = Confetti {
            from: view.point(scene.atlas.flag_at(world)),
            pieces: CONFETTI_PIECES,
            scale: view.scale,
            start: Self::PLANT.end(),
        };
        brush.as_one_piece(fall, |brush| confetti.paint(brush, view.window, moment));

        let height = (view.free.height() * 0.17).min(84.0).round();
        let plate = view.free.center_bottom() - vec2(0.0, height * 0.75);
        let plate = Rect::from_center_size(plate, vec2(2.6, 0.66) * height);
        let ribbon = vec2(view.free.width() * 0.9, height);
        let ribbon = Align2::CENTER_BOTTOM.anchor_size(plate.center_top() + vec2(0.0, 4.0), ribbon);
        let shrink = Pose::default().scaled(1.0 - gone, plate.center_top());
        brush.as_one_piece(shrink, |brush| {
            brush.pop_piece(moment, Self::STARS, plate.center(), |brush| {
                brush.star_count(plate, stars);
            });
            brush.pop_piece(moment, Self::HEADLINE, ribbon.center(), |brush| {
                if brush.theme.is_plain() {
                    brush.plate(ribbon, brush.look.panel);
                }
                brush.banner(ribbon, headline, Align2::CENTER_CENTER);
            });
        });
    }
}

/// After `delay` seconds, the snake sets out for a new world, whose postcard lands as it arrives.
pub(super) fn cross_border(commands: &mut Commands, from: usize, to: usize, delay: f32) {
    let arrival = Trip::cross_border(commands, from, to, delay);
    let world = journey_levels()[to].world;
    let postcard = Postcard(world);
    let choices_at = Postcard::LAND.end();
    commands.spawn((
        postcard,
        Show { choices_at },
        Moment::lasting(Postcard::LEAVE.end()).delayed(arrival - Postcard::LAND.start()),
        Soundtrack(vec![(0.0, postcard.fanfare())]),
        DespawnOnExit(Page::Journey),
    ));
    commands.spawn(NextMusic(world));
}

/// The crossing and the postcard are timed from the flag, so they wait with it.
fn wait_for_land(
    mut commands: Commands,
    land: Res<Land>,
    conquests: Query<&Conquest>,
    shows: Query<Entity, Or<(With<Conquest>, With<Trip>, With<Postcard>)>>,
) {
    let mut worlds = conquests.iter().map(|it| journey_levels()[it.0].world);
    let must_wait = worlds.any(|world| land.is_awaited(world));
    for show in &shows {
        if must_wait {
            commands.entity(show).try_insert(Held);
        } else {
            commands.entity(show).try_remove::<Held>();
        }
    }
}

fn start_music(mut commands: Commands, next: Query<(Entity, &NextMusic), Without<WorldMusic>>) {
    for (entity, &NextMusic(world)) in &next {
        commands.entity(entity).insert(WorldMusic(world));
    }
}
