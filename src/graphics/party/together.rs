//! Draws Together's eggs, and the moments in which one is laid and one hatches.
//!
//! Online, a step that is played again writes no news. So these moments begin when an egg is seen to
//! come or go, whichever step brought that about.

use std::f32::consts::{PI, TAU};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    audio::{Sound, Soundtrack},
    flow::{BoardJumped, PlaybackRate, SeatLooks},
    game::{
        BoardLaidOut, Body, Cell, Crash, Egg, Hop, Rules, Run, Seat, UnconfirmedCrash, party::Team,
    },
    graphics::{
        DrawSet, IdleTime, centre,
        pieces::{
            decals::{AddDecals, Decal, Decals, ON_FOOD},
            hops::Hops,
            marks::timer_ring,
            pictures::Picture,
        },
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::{Fleeting, MomentSet},
            sparks::burst,
        },
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const EGG_SIDE: f32 = 1.35;
const CLOCK_RADIUS: f32 = 0.8;
const CLOCK_HALF_WIDTH: f32 = 0.065;
/// An egg shows its crack for this many steps before its time is up.
const CRACKED_STEPS: u8 = 20;
/// The egg lands as the snake shrivels, on the hit of its sound.
const LAND: Beat = Beat::lasting(0.35)
    .delayed(0.1)
    .eased(EaseFunction::BackOut);
const SWELL: Beat = Beat::lasting(0.32).eased(EaseFunction::QuadraticIn);
const BURST: Beat = SWELL.then(0.5).eased(EaseFunction::CubicOut);
const HEART_RISES: Beat = SWELL.then(0.9).eased(EaseFunction::BackOut);
const FADE: Beat = HEART_RISES.then(0.25);
const STARS: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSeen>()
        .add_observer(forget_eggs::<BoardLaidOut>)
        .add_observer(forget_eggs::<BoardJumped>);
    app.add_systems(
        Update,
        (
            notice_eggs.in_set(MomentSet::Begin),
            throw_shell.in_set(MomentSet::Show),
            (add_eggs, add_hatchings).chain().in_set(AddDecals),
            paint_nests.in_set(DrawSet::Paint),
        ),
    );
}

#[derive(SystemParam)]
pub(crate) struct Eggs<'w, 's> {
    eggs: Query<'w, 's, (&'static Egg, &'static Cell, Option<&'static Hop>)>,
    unconfirmed: Query<'w, 's, &'static Seat, (With<Crash>, With<UnconfirmedCrash>)>,
}

impl Eggs<'_, '_> {
    /// Online, a snake looks alive until the host has confirmed its crash.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (&Egg, &Cell, Option<&Hop>)> {
        let is_certain = |seat| self.unconfirmed.iter().all(|it| *it != seat);
        self.eggs.iter().filter(move |it| is_certain(it.0.seat))
    }

    /// How many falls rest on a guess.
    pub(crate) fn unconfirmed(&self) -> usize {
        self.unconfirmed.count()
    }
}

/// The eggs of the frame before, unless that showed another board.
#[derive(Resource, Default)]
struct LastSeen(Option<Vec<(Egg, Cell)>>);

#[derive(Component)]
#[require(Name::new("Laying"), Fleeting)]
struct Laying(Seat);

#[derive(Component)]
#[require(Name::new("Hatching"), Fleeting)]
struct Hatching {
    seat: Seat,
    place: Vec2,
    /// A friend's coil did it, which wins a heart back.
    is_rescue: bool,
}

fn forget_eggs<E: Event>(_: On<E>, mut last_seen: ResMut<LastSeen>) {
    last_seen.0 = None;
}

fn notice_eggs(
    mut commands: Commands,
    mut last_seen: ResMut<LastSeen>,
    eggs: Eggs,
    living: Query<&Seat, (With<Body>, Without<Crash>)>,
    playback: Res<PlaybackRate>,
    run: Res<Run>,
) {
    let now = Vec::from_iter(eggs.shown().map(|(&egg, &cell, _)| (egg, cell)));
    let (Some(before), true) = (last_seen.0.replace(now.clone()), playback.shows_effects()) else {
        return;
    };
    for (egg, _) in &now {
        if before.iter().all(|(it, _)| it.seat != egg.seat) {
            let sound = Soundtrack(vec![(0.0, Sound::Party("egg"))]);
            commands.spawn((Laying(egg.seat), Moment::lasting(LAND.end()), sound));
        }
    }
    for (egg, cell) in before {
        if living.iter().any(|&seat| seat == egg.seat) {
            let hatching = Hatching {
                seat: egg.seat,
                place: centre(cell),
                is_rescue: egg.steps_left > 1 && !run.is_board_over(),
            };
            let sound = Soundtrack(vec![(0.0, Sound::Party("hatch"))]);
            commands.spawn((hatching, Moment::lasting(FADE.end()), sound));
        }
    }
}

fn add_eggs(
    mut decals: ResMut<Decals>,
    eggs: Eggs,
    layings: Query<(&Laying, &Moment)>,
    hops: Hops,
    looks: Res<SeatLooks>,
    idle_time: Res<IdleTime>,
) {
    for (egg, &cell, hop) in eggs.shown() {
        let laying = layings.iter().find(|(it, _)| it.0 == egg.seat);
        let landed = laying.map_or(1.0, |(_, moment)| moment.movement(LAND));
        // It rocks faster as its time runs out, and leans into a roll.
        let (name, rate) = if egg.steps_left <= CRACKED_STEPS {
            ("items/egg-cracked", 16.0)
        } else {
            ("items/egg", 5.0)
        };
        let middle = hops.place(cell, hop);
        let to_go = centre(cell) - middle;
        let lean = 0.14 * (idle_time.0 * rate).sin() + 0.7 * (PI * to_go.element_sum()).sin();
        let place = Transform::from_translation(middle.extend(ON_FOOD))
            .with_rotation(Quat::from_rotation_z(lean))
            .with_scale(Vec3::splat(EGG_SIDE * landed));
        decals.add(Picture::Owned(name, looks.colour(egg.seat)), place);
    }
}

fn add_hatchings(
    mut decals: ResMut<Decals>,
    hatchings: Query<(&Hatching, &Moment)>,
    looks: Res<SeatLooks>,
) {
    let depth = Layer::Effects.depth() - 0.5;
    for (hatching, moment) in &hatchings {
        if !moment.has_begun(BURST) {
            let swollen = moment.movement(SWELL);
            let place = Transform::from_translation(hatching.place.extend(depth))
                .with_rotation(Quat::from_rotation_z(0.3 * (3.0 * TAU * swollen).sin()))
                .with_scale(Vec3::splat(EGG_SIDE * (1.0 + 0.5 * swollen)));
            let colour = looks.colour(hatching.seat);
            decals.add(Picture::Owned("items/egg-cracked", colour), place);
        } else if hatching.is_rescue {
            let risen = moment.movement(HEART_RISES);
            let middle = hatching.place - Vec2::Y * 2.0 * risen;
            decals.push(Decal {
                picture: Picture::Large("icons/heart".into(), 2),
                place: Transform::from_translation(middle.extend(depth))
                    .with_scale(Vec3::splat(1.4 * risen)),
                opacity: 1.0 - moment.fade(FADE),
            });
        }
    }
}

fn throw_shell(
    mut commands: Commands,
    hatchings: Query<(&Hatching, &Moment)>,
    looks: Res<SeatLooks>,
    theme: Res<Theme>,
) {
    for (hatching, moment) in &hatchings {
        if moment.has_just_reached(BURST.start()) {
            let [own, _] = theme.snake.colours(looks.colour(hatching.seat));
            commands.spawn(burst(hatching.place, [own.0, theme.pale().0]));
        }
    }
}

fn paint_nests(
    mut painter: LayerPainter,
    eggs: Eggs,
    hatchings: Query<(&Hatching, &Moment)>,
    teams: Query<&Team>,
    hops: Hops,
    rules: Res<Rules>,
    theme: Res<Theme>,
) {
    let whole = f32::from(rules.together().map_or(1, |it| it.egg_steps));
    let is_last_chance = teams.iter().any(Team::is_on_last_chance);
    let colour = if is_last_chance {
        theme.threat()
    } else {
        theme.coil()
    };
    painter.paint(Layer::Nests, |canvas| {
        for (egg, &cell, hop) in eggs.shown() {
            let middle = hops.place(cell, hop);
            canvas.ring(middle, CLOCK_RADIUS, 0.2, colour.outline().0);
            let left = f32::from(egg.steps_left) / whole;
            let stroke = (CLOCK_HALF_WIDTH, colour.0);
            timer_ring(canvas, middle, CLOCK_RADIUS, left, &[stroke]);
        }
        for (hatching, moment) in hatchings.iter().filter(|(it, _)| it.is_rescue) {
            paint_glory(canvas, hatching.place, moment, &theme);
        }
    });
}

/// Golden rays, and a ring of stars that flies outwards.
fn paint_glory(canvas: &mut Canvas, middle: Vec2, moment: &Moment, theme: &Theme) {
    if !moment.has_begun(BURST) {
        return;
    }
    let left = 1.0 - moment.fade(FADE);
    let spread = moment.movement(BURST);
    let turned = moment.movement(Beat::lasting(FADE.end()));
    let light = theme.shine().with_alpha(0.8 * left);
    canvas.sunburst(middle, turned, light, 0.0, |way| {
        middle + way * 4.0 * spread
    });
    for index in 0..STARS {
        let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(STARS) + turned);
        let place = middle + way * 2.8 * spread;
        canvas.star(place, 0.3 * left, 4.0 * turned, theme.gold());
    }
}
