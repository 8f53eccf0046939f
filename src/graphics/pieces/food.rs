//! Food pops in and pulses, and under `runaway` it has legs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{hops::Hops, sprites::findable_scale};
use crate::{
    activity::Activity,
    flow::{BoardJumped, Pending},
    game::{Ate, Cell, Food, Hop, Outcome, Rules, Run, Twist, twists::Locks},
    graphics::{
        DrawSet, IdleTime, Layout,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
        },
    },
    player::settings::Settings,
    theme::Theme,
};

const POP_SECONDS: f32 = 0.3;
const PULSES_PER_SECOND: f32 = 0.8;
/// Food whose turn has not come is this much smaller, and so is food in a shell.
const LOCKED_SCALE: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Food, PopIn>();
    app.add_observer(show_at_once);
    app.add_systems(
        Update,
        (
            pop_in.in_set(DrawSet::Animate),
            (place_food, paint_legs).chain().in_set(DrawSet::Paint),
        ),
    );
}

/// How far a food has popped in, from 0 to 1.
#[derive(Component, Clone, Copy, Default)]
pub(in crate::graphics) struct PopIn(f32);

/// Undoing and seeking respawn the food, which is not new for all that.
fn show_at_once(_: On<BoardJumped>, mut food: Query<&mut PopIn>) {
    for mut pop in &mut food {
        pop.0 = 1.0;
    }
}

fn pop_in(
    mut food: Query<&mut PopIn>,
    mut activity: ResMut<Activity>,
    meals: Res<Pending<Ate>>,
    run: Res<Run>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    let is_won = run.outcome == Some(Outcome::Won) || run.interlude.is_some();
    for mut pop in &mut food {
        // The next food waits for the bite that makes room for it, and none follows the winning one.
        let is_waiting = pop.0 == 0.0 && (is_won || !meals.is_empty());
        if is_waiting || pop.0 >= 1.0 {
            continue;
        }
        pop.0 = if settings.reduced_motion {
            1.0
        } else {
            (pop.0 + time.delta_secs() / POP_SECONDS).clamp(0.01, 1.0)
        };
        activity.keep_animating();
    }
}

pub(in crate::graphics) fn place_food(
    mut food: Query<(&Cell, &PopIn, Option<&Hop>, Locks, &mut Transform), With<Food>>,
    idle_time: Res<IdleTime>,
    layout: Res<Layout>,
    hops: Hops,
) {
    let full_size = findable_scale(&layout, food.count());
    for (&cell, pop, hop, locks, mut transform) in &mut food {
        let middle = hops.place(cell, hop);
        let mut size = full_size * EaseFunction::BackOut.sample_clamped(pop.0);
        if locks.is_out_of_turn || locks.way_in().is_some() {
            size *= LOCKED_SCALE;
        }
        transform.translation = middle.extend(transform.translation.z);
        transform.scale = Vec2::splat(size * pulse(&idle_time)).extend(1.0);
    }
}

/// How much larger than its size all food is drawn just now.
fn pulse(idle_time: &IdleTime) -> f32 {
    1.04 + 0.05 * (idle_time.0 * PULSES_PER_SECOND * TAU).sin()
}

fn paint_legs(
    mut painter: LayerPainter,
    food: Query<(&PopIn, &Transform), With<Food>>,
    theme: Res<Theme>,
    idle_time: Res<IdleTime>,
    rules: Res<Rules>,
) {
    painter.paint(Layer::Legs, |canvas| {
        if !rules.twists.contains(&Twist::Runaway) {
            return;
        }
        for (pop, transform) in &food {
            if pop.0 > 0.0 {
                let middle = transform.translation.truncate();
                let size = transform.scale.x / pulse(&idle_time);
                pair_of_legs(canvas, middle, size, idle_time.0, theme.on_floor().0);
            }
        }
    });
}

fn pair_of_legs(canvas: &mut Canvas, middle: Vec2, size: f32, seconds: f32, colour: LinearRgba) {
    for side in [-1.0, 1.0] {
        let stride = 0.05 * side * (seconds * 12.0).sin();
        let hip = middle + Vec2::new(0.12 * side, 0.25) * size;
        let heel = middle + Vec2::new(0.17 * side, 0.58 + stride) * size;
        let toe = heel + Vec2::X * 0.14 * side * size;
        canvas.line(hip, heel, 0.07 * size, colour);
        canvas.line(heel, toe, 0.08 * size, colour);
    }
}
