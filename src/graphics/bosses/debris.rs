//! What a fight leaves about: falling rocks, melting ice, and the puffs and shards of what comes and goes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::serpent::{FILL, HIGHLIGHT};
use crate::{
    flow::StepProgress,
    game::{
        Boss, BossNews, BossShape, Cell, Creature, Deed, Grid, Rules, Run, Strike,
        bosses::{FallingRock, Rock},
    },
    graphics::{
        centre,
        pieces::{
            decals::{Decal, Decals, ON_FOOD},
            pictures::Picture,
        },
        tools::{
            layers::Layer,
            moments::Cues,
            sparks::{Spark, spray},
        },
    },
    player::settings::Settings,
    theme::{Theme, ThemeColour},
};

const ICE_DEPTH: f32 = Layer::Beacons.depth() - 0.5;
/// Ice shrinks over its last few steps, but stays plain to see while it is slippery.
const MELTING_STEPS: f32 = 8.0;
const LAST_OF_ICE: f32 = 0.55;
/// A rock is seen for this many steps before it lands, and falls this many cells.
const FALLING_STEPS: f32 = 2.0;
const FALL: f32 = 4.0;
const PIECES: u8 = 9;
const STONE: u32 = 0x9aa1ad;

pub(super) fn add_rocks_and_ice(
    mut decals: ResMut<Decals>,
    rocks: Query<(&FallingRock, &Strike)>,
    grid: Res<Grid>,
    run: Res<Run>,
    progress: Res<StepProgress>,
    settings: Res<Settings>,
) {
    for (&cell, &steps_left) in grid.frost() {
        let whole = LAST_OF_ICE.lerp(1.0, (f32::from(steps_left) / MELTING_STEPS).min(1.0));
        decals.push(Decal {
            picture: Picture::Large("ground/ice".into(), 1),
            place: Transform::from_translation(centre(cell).extend(ICE_DEPTH))
                .with_scale(Vec3::splat(whole)),
            opacity: whole,
        });
    }
    for (rock, strike) in &rocks {
        let steps_left = strike.step.saturating_sub(run.steps) as f32 - progress.fraction;
        let fallen = 1.0 - steps_left / FALLING_STEPS;
        if fallen <= 0.0 || run.is_board_over() {
            continue;
        }
        let mut place = Transform::from_translation(centre(rock.cell).extend(ON_FOOD));
        if !settings.reduced_motion {
            place.translation.y -= FALL * (1.0 - fallen * fallen);
            // It is drawn long and faint, so that it is not taken for one that has landed.
            place.scale = Vec3::new(0.9, 1.5, 1.0);
        }
        decals.push(Decal {
            picture: Picture::Item("rock"),
            place,
            opacity: fallen,
        });
    }
}

/// Where things were in the last frame. The game does not say where each was when it went.
#[derive(Default)]
pub(super) struct LastSeen {
    step: u64,
    rocks: Vec<Cell>,
    minions: Vec<Cell>,
    boss: Vec<Cell>,
}

pub(super) fn scatter(
    mut commands: Commands,
    mut news: Cues<BossNews>,
    boss: Single<&Boss>,
    rocks: Query<&Cell, With<Rock>>,
    minions: Query<&Cell, With<Creature>>,
    rules: Res<Rules>,
    run: Res<Run>,
    theme: Res<Theme>,
    mut last: Local<LastSeen>,
) {
    let now = LastSeen {
        step: run.steps,
        rocks: rocks.iter().copied().collect(),
        minions: minions.iter().copied().collect(),
        boss: boss.cells.clone(),
    };
    let before = std::mem::replace(&mut *last, now);
    let [stone, ice, smoke] = colours_of_debris(&theme);
    let is_snake = rules
        .boss()
        .is_some_and(|it| matches!(it.shape, BossShape::Snake(_)));
    let mut sparks = Vec::new();
    // After a seek, what is missing has not just crumbled.
    if before.step + 1 == run.steps {
        let crumbled = before.rocks.iter().filter(|it| !last.rocks.contains(it));
        sparks.extend(crumbled.flat_map(|&cell| shards(cell, stone)));
    }
    for &BossNews(deed) in news.read() {
        match deed {
            Deed::RockFell(cell) => sparks.extend(shards(cell, stone)),
            Deed::Summoned(cell) | Deed::Snuffed(cell) => sparks.extend(puff(cell, smoke)),
            Deed::Hurt { .. } if is_snake => {
                let bitten_off = before.boss.iter().skip(boss.cells.len());
                sparks.extend(bitten_off.flat_map(|&cell| shards(cell, ice)));
            }
            Deed::Left => sparks.extend(boss.cells.iter().flat_map(|&cell| puff(cell, smoke))),
            Deed::PhaseBegan(_) | Deed::Died => {
                sparks.extend(before.minions.iter().flat_map(|&cell| puff(cell, smoke)));
                if is_snake && deed == Deed::Died {
                    sparks.extend(boss.cells.iter().flat_map(|&cell| shards(cell, ice)));
                }
            }
            _ => {}
        }
    }
    if !sparks.is_empty() {
        commands.spawn((Name::new("Debris"), spray(sparks)));
    }
}

/// The two colours each of stone, ice and smoke.
fn colours_of_debris(theme: &Theme) -> [[ThemeColour; 2]; 3] {
    let tinted = |rgb| {
        if theme.pictures.monochrome {
            theme.menus.text
        } else {
            ThemeColour::from_rgb(rgb)
        }
    };
    [
        [tinted(STONE), tinted(STONE).mix(theme.pale(), 0.5)],
        [tinted(FILL), tinted(HIGHLIGHT)],
        [theme.pale(), tinted(STONE).mix(theme.pale(), 0.7)],
    ]
}

/// Small pieces that are thrown up, and fall.
fn shards(cell: Cell, colours: [ThemeColour; 2]) -> impl Iterator<Item = Spark> {
    puff(cell, colours).map(|spark| Spark {
        velocity: spark.velocity * 2.0 - Vec2::Y * 3.0,
        gravity: 18.0,
        radius: spark.radius * 0.55,
        ..spark
    })
}

fn puff(cell: Cell, colours: [ThemeColour; 2]) -> impl Iterator<Item = Spark> {
    (0..PIECES).map(move |index| Spark {
        start: centre(cell),
        velocity: Vec2::from_angle(TAU * f32::from(index) / f32::from(PIECES))
            * random_range(1.5..3.0),
        gravity: 0.0,
        radius: random_range(0.22..0.36),
        colour: colours[usize::from(index % 2)].0,
        seconds: random_range(0.4..0.65),
    })
}
