//! The moment in which a crash costs a heart: a jolt, a mark on what was hit, and arrows that show the way on.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::crash::CauseMark;
use crate::{
    game::{Cell, Crash, CrashGuarded, Grid, Heading, HeartLost, Hearts, PlayerOne, Resting, Run},
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            heads::{HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
            moments::{Cues, MomentSet, OfStep},
            shake::Tremor,
            sparks::{burst, mint_and_white},
        },
        unit,
    },
    moment::{Beat, Moment},
    theme::Theme,
};

const HOLD: Beat = Beat::lasting(0.09);
const JOLT: Beat = HOLD.then(0.3);
const MARK: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
const MARK_GOES: Beat = Beat::lasting(0.25).delayed(1.1);
/// The arrows come out one after another, once the eye has found the crash.
const ARROW: Beat = Beat::lasting(0.15)
    .delayed(0.2)
    .eased(EaseFunction::BackOut);
const SECONDS_BETWEEN_ARROWS: f32 = 0.08;
/// Each arrow's distance from the head, and its size, in cells.
const ARROWS: [(f32, f32); 3] = [(1.05, 0.3), (1.6, 0.26), (2.1, 0.22)];
const COUNTDOWN_RADIUS: f32 = 0.8;
const MOST_DOTS: u8 = 12;
/// The player is still steering, so the board shakes less than at a last crash.
const JOLT_POINTS: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_losses.in_set(MomentSet::Begin));
    app.add_systems(
        Update,
        paint_losses.after(PlaceHeads).in_set(DrawSet::Paint),
    );
}

#[derive(Component)]
struct LosingHeart(HeartLost);

/// What a snake last ran into. It stays marked for as long as the snake rests.
#[derive(Component)]
struct RanInto(Crash);

fn begin_losses(
    mut commands: Commands,
    mut losses: Cues<HeartLost>,
    mut guarded: Cues<CrashGuarded>,
    player_one: Query<Entity, With<PlayerOne>>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let red = [theme.threat().0, theme.pale().0];
    let mut crashes = Vec::from_iter(losses.read().map(|&loss| (loss, red)));
    // A guard saves the heart, but the player must still see what was hit, and the way on.
    for &CrashGuarded(crash) in guarded.read() {
        let losses = player_one.iter().map(|snake| HeartLost { snake, crash });
        crashes.extend(losses.map(|loss| (loss, mint_and_white(&theme))));
    }
    for (loss, colours) in crashes {
        commands.entity(loss.snake).try_insert(RanInto(loss.crash));
        commands.spawn(burst(centre(loss.crash.cell), colours));
        commands.spawn((
            Name::new("Lost heart"),
            LosingHeart(loss),
            Moment::lasting(MARK_GOES.end()),
            OfStep(run.steps),
            Tremor {
                beat: JOLT,
                points: JOLT_POINTS,
            },
        ));
    }
}

fn paint_losses(
    mut painter: LayerPainter,
    losses: Query<(&LosingHeart, &Moment)>,
    snakes: Query<(Entity, &Resting, &Heading, Option<&RanInto>), With<Hearts>>,
    heads: Res<HeadPlaces>,
    grid: Res<Grid>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::HeartLosses, |canvas| {
        for (LosingHeart(loss), moment) in &losses {
            let mark = CauseMark {
                crash: loss.crash,
                landed: moment.movement(MARK),
                opacity: 1.0 - moment.fade(MARK_GOES),
            };
            mark.paint(canvas, heads.of(loss.snake), &theme);
        }
        for (snake, &Resting(steps_left), &Heading(way), ran_into) in &snakes {
            if steps_left > 0
                && let Some(head) = heads.of(snake)
            {
                let loss = losses.iter().find(|(it, _)| it.0.snake == snake);
                let moment = loss.map_or(Moment::past(), |(_, moment)| moment.clone());
                if let Some(&RanInto(crash)) = ran_into {
                    let mark = CauseMark {
                        crash,
                        landed: moment.movement(MARK),
                        opacity: 1.0,
                    };
                    mark.paint(canvas, Some(head), &theme);
                }
                paint_countdown(canvas, head.position, steps_left, &theme);
                paint_arrows(canvas, head.position, unit(way), &moment, &grid, &theme);
            }
        }
    });
}

/// A dot round the head for each step of rest that is left.
fn paint_countdown(canvas: &mut Canvas, head: Vec2, steps_left: u8, theme: &Theme) {
    let boldness = canvas.head_boldness();
    for dot in 0..steps_left.min(MOST_DOTS) {
        let angle = TAU * f32::from(dot) / f32::from(MOST_DOTS);
        let at = head + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * COUNTDOWN_RADIUS * boldness;
        for (radius, colour) in [(0.13, theme.picture_ink()), (0.085, theme.pale())] {
            canvas.disc(at, radius * boldness, colour.0);
        }
    }
}

/// The arrows end with a red one where the way is blocked.
fn paint_arrows(
    canvas: &mut Canvas,
    head: Vec2,
    forward: Vec2,
    moment: &Moment,
    grid: &Grid,
    theme: &Theme,
) {
    let boldness = canvas.boldness();
    for (index, (distance, size)) in ARROWS.into_iter().enumerate() {
        let size = size * boldness * moment.movement(ARROW.in_turn(index, SECONDS_BETWEEN_ARROWS));
        if size <= 0.0 {
            continue;
        }
        let tip = head + forward * distance * boldness;
        let cell = Cell::from(tip.floor().as_ivec2().to_array());
        let is_clear = grid.is_floor(cell) && (grid.is_free(cell) || grid.is_food(cell));
        let fill = if is_clear {
            theme.pale()
        } else {
            theme.threat()
        };
        for (width, colour) in [(0.95, theme.picture_ink()), (0.55, fill)] {
            for side in [forward.perp(), -forward.perp()] {
                canvas.line(tip, tip + (side - forward) * size, width * size, colour.0);
            }
        }
        if !is_clear {
            break;
        }
    }
}
