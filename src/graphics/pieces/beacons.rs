//! On a board of small cells, a ring ripples out from each food and each waiting snake, and a pool of light follows each head.

use bevy::prelude::*;

use super::{food::place_food, sprites::MOST_ENLARGED};
use crate::{
    game::{Food, Rules, Run},
    graphics::{
        DrawSet, HeadPlaces, IdleTime, floor_rect,
        tools::{
            heads::PlaceHeads,
            layers::{Layer, LayerPainter},
        },
    },
    theme::Theme,
};

// These are in points.
/// In cells as large as this, things are easy enough to find.
const LARGE_CELL: f32 = 17.0;
const HEAD_LIGHT: f32 = 36.0;
const RING_THICKNESS: f32 = 2.5;

/// A waiting snake's ring, and how far its ripple goes, in half-widths of its head.
const HEAD_RING: f32 = 2.3;
const LAST_HEAD_RIPPLE: f32 = 3.8;

// These are in widths of the food.
const FOOD_LIGHT: f32 = 1.1;
const FIRST_RIPPLE: f32 = 0.68;
const LAST_RIPPLE: f32 = 1.5;

const RIPPLE_SECONDS: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_beacons
            .after(place_food)
            .after(PlaceHeads)
            .in_set(DrawSet::Paint),
    );
}

fn paint_beacons(
    mut painter: LayerPainter,
    food: Query<&Transform, With<Food>>,
    heads: Res<HeadPlaces>,
    idle_time: Res<IdleTime>,
    rules: Res<Rules>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let cell = painter.layout.cell;
    painter.paint(Layer::Beacons, |canvas| {
        if cell >= LARGE_CELL || theme.is_plain() {
            return;
        }
        let spread = (idle_time.0 / RIPPLE_SECONDS).fract();
        if run.is_board_new() {
            for head in &heads.0 {
                let [ring, ripple] = [HEAD_RING, HEAD_RING.lerp(LAST_HEAD_RIPPLE, spread)]
                    .map(|it| it * head.radius);
                let fading = theme.coil().with_alpha(1.0 - spread);
                canvas.ring(head.position, ripple, RING_THICKNESS / cell, fading);
                canvas.ring(
                    head.position,
                    ring,
                    2.0 * RING_THICKNESS / cell,
                    theme.coil().0,
                );
                canvas.ring(
                    head.position,
                    ring,
                    0.7 * RING_THICKNESS / cell,
                    theme.pale().0,
                );
            }
        }
        canvas.clip = floor_rect(&rules);
        // White light on a dark floor would look like smoke.
        let [head_light, food_light] = if theme.has_dark_floor() {
            [theme.coil(), theme.shine()].map(|colour| colour.with_alpha(0.3))
        } else {
            [theme.pale().with_alpha(0.8); 2]
        };
        for head in &heads.0 {
            canvas.glow(head.position, HEAD_LIGHT / cell, head_light);
        }
        if food.count() > MOST_ENLARGED {
            return;
        }
        let ring = theme.food.colour.with_alpha(1.0 - spread);
        for place in food.iter().filter(|place| place.scale.x > 0.0) {
            let middle = place.translation.truncate();
            canvas.glow(middle, FOOD_LIGHT * place.scale.x, food_light);
            let radius = FIRST_RIPPLE.lerp(LAST_RIPPLE, spread) * place.scale.x;
            canvas.ring(middle, radius, RING_THICKNESS / cell, ring);
        }
    });
}
