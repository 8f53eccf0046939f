//! Effects: a burst at a meal, a jolt at a crash, confetti for a triumph.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{random, random_range};

use super::{
    DrawSet, centre, floor_rect,
    layers::{Layer, LayerPainter},
    moments::{MomentSet, Pops},
    shake::Shake,
};
use crate::{
    activity::Activity,
    flow::{Arrived, CurrentMatch, Phase, PlaybackRate, Screen},
    game::{Awarded, BoardLaidOut, Cell, Died, Outcome, PlayerOne, Rules, Run, Struck},
    player::{scores::Ranking, settings::Settings},
    theme::Theme,
};

const CONFETTI_FOR_TRIUMPH: usize = 240;
const CONFETTI_FOR_NEW_BEST: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>();
    app.add_observer(clear_effects);
    app.add_systems(OnEnter(Phase::Ended), spawn_confetti.run_if(allows_motion));
    app.add_systems(
        Update,
        (
            spawn_meal_effects,
            spawn_crash_effects,
            spawn_dust.run_if(allows_motion),
            age_effects,
        )
            .chain()
            .after(MomentSet::Show)
            .in_set(DrawSet::Animate),
    );
    app.add_systems(Update, paint_effects.in_set(DrawSet::Paint));
}

/// Despawns its entity when the time is up.
#[derive(Component, Deref)]
pub(crate) struct Lifetime(Timer);

impl Lifetime {
    fn seconds(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

/// A spark or a piece of confetti, measured in cells and seconds.
#[derive(Component)]
struct Particle {
    position: Vec2,
    velocity: Vec2,
    gravity: f32,
    radius: f32,
    colour: LinearRgba,
}

/// The points for a meal, which the UI writes over the board.
#[derive(Component)]
pub(crate) struct FloatingPoints {
    pub(crate) cell: Cell,
    pub(crate) points: i64,
}

pub(super) fn allows_motion(settings: Res<Settings>) -> bool {
    !settings.reduced_motion
}

fn clear_effects(
    _: On<BoardLaidOut>,
    mut commands: Commands,
    effects: Query<Entity, With<Lifetime>>,
    mut shake: ResMut<Shake>,
) {
    for effect in &effects {
        commands.entity(effect).despawn();
    }
    *shake = default();
}

fn spawn_meal_effects(
    mut commands: Commands,
    mut awards: MessageReader<Arrived<Awarded>>,
    rules: Res<Rules>,
    player_one: Query<(), With<PlayerOne>>,
    playback: Res<PlaybackRate>,
    screen: Res<State<Screen>>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    pops: Pops,
    mut waiting: Local<Vec<Awarded>>,
) {
    let is_demo = *screen == Screen::Title;
    if !is_demo && !playback.shows_effects() {
        awards.clear();
    }
    // The points for a coil wait for their creature's pop.
    waiting.extend(awards.read().map(|award| award.0));
    for Awarded {
        snake,
        cell,
        points,
    } in waiting.extract_if(.., |award| !pops.is_still_to_come(award.cell))
    {
        if !is_demo && !rules.is_party() && player_one.contains(snake) {
            commands.spawn((FloatingPoints { cell, points }, Lifetime::seconds(0.8)));
        }
        if !settings.reduced_motion {
            // Red sparks on a snake would look like blood.
            let colour = if points < 0 {
                theme.food.poison
            } else {
                theme.gold()
            };
            burst(&mut commands, centre(cell), colour.0);
        }
    }
}

fn spawn_crash_effects(
    mut commands: Commands,
    mut deaths: MessageReader<Died>,
    mut shake: ResMut<Shake>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
) {
    if settings.reduced_motion {
        deaths.clear();
    }
    for death in deaths.read() {
        burst(&mut commands, centre(death.cell), theme.on_floor().0);
        // Nothing shakes under a player who is still steering, or reading a menu.
        if run.is_board_over() && *screen != Screen::Title {
            shake.jolt();
        }
    }
}

fn spawn_dust(
    mut commands: Commands,
    mut blows: MessageReader<Struck>,
    playback: Res<PlaybackRate>,
    theme: Res<Theme>,
) {
    if !playback.shows_effects() {
        blows.clear();
    }
    for &cell in blows.read().flat_map(|blow| &blow.0) {
        let particle = Particle {
            position: centre(cell),
            velocity: Vec2::from_angle(random_range(0.0..TAU)) * random_range(1.0..3.0),
            gravity: 0.0,
            radius: random_range(0.2..0.36),
            colour: theme.menus.danger.mix(theme.gold(), random()).0,
        };
        commands.spawn((particle, Lifetime::seconds(random_range(0.2..0.35))));
    }
}

pub(super) fn burst(commands: &mut Commands, position: Vec2, colour: LinearRgba) {
    const SPARKS: u8 = 12;
    for spark in 0..SPARKS {
        let angle = (f32::from(spark) + random::<f32>()) * TAU / f32::from(SPARKS);
        let way = Vec2::from_angle(angle);
        let particle = Particle {
            // The sparks start round what they are about, so as not to hide it.
            position: position + way * 0.6,
            velocity: way * random_range(3.0..6.0),
            gravity: 0.0,
            radius: random_range(0.08..0.16),
            colour,
        };
        commands.spawn((particle, Lifetime::seconds(random_range(0.3..0.5))));
    }
}

fn spawn_confetti(
    mut commands: Commands,
    ranking: Res<Ranking>,
    run: Res<Run>,
    rules: Res<Rules>,
    theme: Res<Theme>,
    current: CurrentMatch,
) {
    let is_triumph = match current.get() {
        Some(current) => current.has_champion_here(),
        None => run.outcome == Some(Outcome::Won),
    };
    let is_new_best = current.get().is_none() && matches!(*ranking, Ranking::NewBest { .. });
    let pieces = if is_triumph {
        CONFETTI_FOR_TRIUMPH
    } else if is_new_best {
        CONFETTI_FOR_NEW_BEST
    } else {
        return;
    };
    let floor = floor_rect(&rules);
    let scale = floor.size().max_element();
    let colours = [
        theme.gold(),
        theme.food.colour,
        theme.board.portal,
        theme.snake.head,
    ];
    for colour in colours.iter().cycle().take(pieces) {
        let side = if random() { 1.0 } else { -1.0 };
        let particle = Particle {
            position: Vec2::new(floor.center().x - side * floor.half_size().x, floor.max.y),
            velocity: Vec2::new(
                side * random_range(0.2..2.4),
                -random_range::<f32, _>(1.2..3.6),
            ) * floor.size(),
            gravity: floor.height() * 1.1,
            radius: scale * random_range(0.005..0.011),
            colour: colour.0,
        };
        commands.spawn((
            Name::new("Confetti"),
            particle,
            Lifetime::seconds(random_range(1.4..2.4)),
        ));
    }
}

fn age_effects(
    mut commands: Commands,
    mut effects: Query<(Entity, &mut Lifetime, Option<&mut Particle>)>,
    mut shake: ResMut<Shake>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    const DRAG: f32 = 3.0;
    let seconds = time.delta_secs();
    if shake.is_shaking() || !effects.is_empty() {
        activity.keep_animating();
    }
    shake.advance(seconds);
    if shake.holds_picture_still() {
        return;
    }
    for (entity, mut lifetime, particle) in &mut effects {
        if lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
        if let Some(mut particle) = particle {
            particle.velocity *= (-DRAG * seconds).exp();
            particle.velocity.y += particle.gravity * seconds;
            let travelled = particle.velocity * seconds;
            particle.position += travelled;
        }
    }
}

fn paint_effects(mut painter: LayerPainter, particles: Query<(&Particle, &Lifetime)>) {
    painter.paint(Layer::Effects, |canvas| {
        for (particle, lifetime) in &particles {
            let shrink = 1.0 - lifetime.fraction().powi(3);
            // A particle is drawn long in the way that it flies, so that it is never mistaken for food.
            let length = particle.velocity.normalize_or(Vec2::Y) * particle.radius * shrink * 1.6;
            canvas.oval(
                particle.position,
                length,
                particle.radius * shrink * 0.6,
                particle.colour,
            );
        }
    });
}
