//! What is painted for a race: where a snake comes back, the ropes of a coil that is closing, and ice.

use bevy::prelude::*;

use super::blows::Chill;
use crate::{
    flow::{SeatLooks, StepProgress},
    game::{
        Rules, Run, Seat, UnconfirmedCrash,
        party::fruit_race::{Frozen, Grips, Hold, Returning},
    },
    graphics::{
        HeadPlaces, centre,
        charms::{Pen, Speck},
        tools::{
            canvas::Canvas,
            heads::HeadPlace,
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    moment::Moment,
    theme::{Theme, ThemeColour},
};

// These are in cells.
const LANDING_RADIUS: f32 = 0.85;
/// The ring that closes on a landing starts this much further out.
const CLOSING_FROM: f32 = 1.6;
const ROPE_WIDTH: f32 = 0.26;
const LOOP_GAP: f32 = 0.3;
const ICE_RADIUS: f32 = 1.05;

const ICE: LinearRgba = LinearRgba::new(0.45, 0.8, 1.0, 0.5);

pub(super) fn paint_floor(
    mut painter: LayerPainter,
    returning: Query<(&Seat, &Returning), Without<UnconfirmedCrash>>,
    grips: Grips,
    heads: Res<HeadPlaces>,
    looks: Res<SeatLooks>,
    progress: Res<StepProgress>,
    rules: Res<Rules>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::RaceMarks, |canvas| {
        if rules.fruit_race().is_none() || run.is_board_over() {
            return;
        }
        for (&seat, returning) in &returning {
            let left = returning.due.saturating_sub(run.steps) as f32 - progress.fraction;
            let share = (left / (returning.due - returning.since) as f32).max(0.0);
            let [colour, _] = theme.snake.colours(looks.colour(seat));
            landing(canvas, centre(returning.cell), share, colour, &theme);
        }
        for hold in grips.holds() {
            if let Some(head) = heads.of(hold.victim_snake) {
                let [colour, _] = theme.snake.colours(looks.colour(hold.thief));
                ropes(canvas, &hold, head, colour);
            }
        }
    });
}

/// A pad in the snake's colour, and a ring that closes on it as the `share` of the wait that is left runs out.
fn landing(canvas: &mut Canvas, middle: Vec2, share: f32, colour: ThemeColour, theme: &Theme) {
    let closing = LANDING_RADIUS + CLOSING_FROM * share;
    canvas.disc(middle, closing, colour.with_alpha(0.25));
    for (width, ink) in [(0.24, colour.outline()), (0.14, colour)] {
        canvas.ring(middle, closing, width, ink.0);
    }
    for (inset, ink) in [(0.0, colour.outline()), (0.07, theme.pale()), (0.2, colour)] {
        canvas.disc(middle, LANDING_RADIUS - inset, ink.0);
    }
}

/// A loop round the rival's head, and a rope from it to each side that is held, in the thief's `colour`.
fn ropes(canvas: &mut Canvas, hold: &Hold, head: HeadPlace, colour: ThemeColour) {
    let radius = head.radius + LOOP_GAP;
    for (width, ink) in [(ROPE_WIDTH, colour.outline()), (ROPE_WIDTH / 2.0, colour)] {
        for (way, steps) in hold.grip.sides() {
            let knot = centre(hold.grip.head) + unit(way) * steps as f32;
            canvas.line(head.position + unit(way) * radius, knot, width, ink.0);
        }
        canvas.ring(head.position, radius, width, ink.0);
    }
}

pub(super) fn paint_over_snakes(
    mut painter: LayerPainter,
    frozen: Query<(Entity, &Frozen)>,
    chills: Query<(&Chill, &Moment)>,
    heads: Res<HeadPlaces>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Ice, |canvas| {
        for (snake, _) in frozen.iter().filter(|(_, it)| run.steps < it.until) {
            if let Some(head) = heads.of(snake) {
                ice(canvas, head.position, &theme);
            }
        }
        let mut pen = Pen::new(canvas, &theme);
        for (chill, moment) in &chills {
            chill.paint(&mut pen, moment);
        }
    });
}

/// The face shows through it.
fn ice(canvas: &mut Canvas, middle: Vec2, theme: &Theme) {
    let corner = |index: u8| {
        middle + Vec2::from_angle(f32::from(index) * std::f32::consts::FRAC_PI_3) * ICE_RADIUS
    };
    let corners = [0, 1, 2, 3, 4, 5, 6].map(corner);
    if !theme.pictures.monochrome {
        canvas.polygon(&corners[1..], ICE);
    }
    let mut pen = Pen::new(canvas, theme);
    pen.zigzag(0.06, &corners);
    for flake in [corners[2], corners[5]] {
        pen.speck(Speck::Flake, flake, 0.3, 0.0);
    }
}
