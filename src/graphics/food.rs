//! Food pops in, pulses, and shrinks into the snake's mouth.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    DrawSet, IdleTime,
    canvas::Canvas,
    centre,
    layers::{Layer, LayerPainter},
    snake::RecentMeals,
    unit,
};
use crate::{
    activity::Activity,
    flow::StepProgress,
    game::{Cell, Food, Rules, Run, Twist, twists::Hop},
    settings::Settings,
    theme::{FoodShape, FoodTheme, SnakeStyle, Theme},
};

const POP_SECONDS: f32 = 0.3;
const PULSES_PER_SECOND: f32 = 0.8;
/// On a huge board a food is drawn larger than its cell, so that it can be found.
const SMALLEST_PIXELS: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Food, PopIn>();
    app.add_systems(
        Update,
        (
            pop_in.in_set(DrawSet::Animate),
            paint_food.in_set(DrawSet::Paint),
        ),
    );
}

/// How far a food has popped in, from 0 to 1.
#[derive(Component, Default)]
struct PopIn(f32);

fn pop_in(
    mut food: Query<&mut PopIn>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    let progress = if settings.reduced_motion {
        1.0
    } else {
        time.delta_secs() / POP_SECONDS
    };
    for mut popping in food.iter_mut().filter(|popping| popping.0 < 1.0) {
        popping.0 = (popping.0 + progress).min(1.0);
        activity.keep_animating();
    }
}

fn paint_food(
    mut painter: LayerPainter,
    food: Query<(&Cell, &PopIn, Option<&Hop>), With<Food>>,
    recent_meals: Query<&RecentMeals>,
    theme: Res<Theme>,
    idle_time: Res<IdleTime>,
    rules: Res<Rules>,
    run: Res<Run>,
    progress: Res<StepProgress>,
) {
    let is_smooth = theme.snake.style == SnakeStyle::Smooth;
    let pulse = 1.0 + 0.06 * (idle_time.0 * PULSES_PER_SECOND * TAU).sin();
    painter.paint(Layer::Food, |canvas| {
        let is_scarce = food.count() <= 64;
        let size = if is_scarce {
            (canvas.pixel * SMALLEST_PIXELS).max(1.0)
        } else {
            1.0
        };
        for (&cell, popping, hop) in &food {
            let hop = hop.filter(|hop| hop.step == run.steps && is_smooth && run.outcome.is_none());
            let lag = 1.0 - EaseFunction::CubicOut.sample_clamped(progress.fraction);
            let middle = centre(cell) - hop.map_or(Vec2::ZERO, |hop| unit(hop.direction) * lag);
            if rules.twists.contains(&Twist::Runaway) {
                paint_legs(canvas, middle, size, idle_time.0, theme.food.colour.0);
            }
            let pop = 0.3_f32.lerp(1.0, EaseFunction::BackOut.sample_clamped(popping.0));
            if is_smooth && is_scarce {
                canvas.glow(
                    middle,
                    size * pop * pulse * 1.25,
                    theme.food.colour.with_alpha(0.45),
                );
            }
            paint_one(canvas, &theme.food, middle, size * pop * pulse);
        }
        // The game has taken it already, but the head is only now gliding onto it.
        for meal in recent_meals.iter().filter_map(RecentMeals::latest) {
            if is_smooth && meal.step == run.steps && progress.fraction < 0.8 {
                paint_one(
                    canvas,
                    &theme.food,
                    centre(meal.cell),
                    1.0 - progress.fraction.powi(2),
                );
            }
        }
    });
}

fn paint_legs(canvas: &mut Canvas, middle: Vec2, size: f32, seconds: f32, colour: LinearRgba) {
    for side in [-1.0, 1.0] {
        let knee =
            middle + Vec2::new(0.17 * side, 0.58 + 0.05 * side * (seconds * 12.0).sin()) * size;
        canvas.line(
            middle + Vec2::new(0.12 * side, 0.25) * size,
            knee,
            0.07 * size,
            colour,
        );
        canvas.line(
            knee,
            knee + Vec2::X * 0.14 * side * size,
            0.08 * size,
            colour,
        );
    }
}

fn paint_one(canvas: &mut Canvas, look: &FoodTheme, middle: Vec2, size: f32) {
    let at = |x, y| middle + Vec2::new(x, y) * size;
    let colour = look.colour.0;
    match look.shape {
        _ if !canvas.shows_detail() && size * 0.4 < 3.0 * canvas.pixel => {
            canvas.disc(middle, size * 0.45, colour)
        }
        FoodShape::Apple => {
            canvas.oval(
                at(0.13, -0.39),
                Vec2::new(0.15, -0.11) * size,
                0.085 * size,
                look.leaf.0,
            );
            for side in [-0.09, 0.09] {
                canvas.oval(at(side, 0.05), Vec2::Y * 0.37 * size, 0.31 * size, colour);
            }
            canvas.oval(
                at(-0.18, -0.08),
                Vec2::new(0.05, -0.1) * size,
                0.065 * size,
                LinearRgba::WHITE.with_alpha(0.45),
            );
        }
        FoodShape::Pixels => {
            for (x, y) in [(0.0, -0.28), (0.28, 0.0), (0.0, 0.28), (-0.28, 0.0)] {
                canvas.rounded(
                    Rect::from_center_size(at(x, y), Vec2::splat(0.28 * size)),
                    0.01,
                    colour,
                );
            }
        }
        FoodShape::Star => {
            let corner = |index: u8| {
                let reach = if index.is_multiple_of(2) { 0.52 } else { 0.22 };
                at(0.0, 0.04)
                    + Vec2::from_angle(f32::from(index) * TAU / 10.0).rotate(Vec2::NEG_Y)
                        * reach
                        * size
            };
            canvas.polygon(&(0..10).map(corner).collect::<Vec<_>>(), colour);
        }
    }
}
