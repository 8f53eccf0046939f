//! What twists and the closing arena put on the floor. Each has a shape of its own.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Ambience, Draw,
    canvas::{Canvas, Rib},
    centre,
    layers::{Easel, Layer},
};
use crate::{
    game::{
        Cell, Closing, Grid, Rules, Run,
        twists::{Critter, Deadline, Poison, Skin, Twin},
    },
    theme::Theme,
};

/// With more pairs than this, the lines between them would hide the board.
const MOST_LINKS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_items.in_set(Draw::Paint));
}

fn paint_items(
    mut easel: Easel,
    (critters, poison, skins): (
        Query<(&Cell, &Critter)>,
        Query<&Cell, With<Poison>>,
        Query<(&Cell, &Skin)>,
    ),
    (twins, deadlines): (Query<(&Cell, &Twin)>, Query<&Deadline>),
    (rules, run, grid): (Res<Rules>, Res<Run>, Res<Grid>),
    (theme, ambience): (Res<Theme>, Res<Ambience>),
) {
    easel.paint(Layer::Items, |canvas| {
        if let Some(closing) = Closing::of(&rules, &run).filter(|closing| closing.has_begun()) {
            for cell in rules
                .size
                .cells()
                .filter(|&cell| closing.threatens(cell) && grid.is_floor(cell))
            {
                hatch(canvas, centre(cell), theme.menus.danger.with_alpha(0.55));
            }
        }
        for deadline in &deadlines {
            // A fuse along the top of the floor, which is whole with a minute to go.
            let left = deadline.0.saturating_sub(run.time).as_secs_f32();
            let colour = if left < 10.0 {
                theme.menus.danger
            } else {
                theme.menus.record
            };
            canvas.tile(
                Rect::new(
                    0.0,
                    0.0,
                    rules.size.width as f32 * (left / 60.0).min(1.0),
                    canvas.pixel * 5.0,
                ),
                colour.0,
            );
        }
        for (&cell, skin) in &skins {
            // It thins as it ages, but stays plain to see for as long as it is fatal.
            let life = f32::from(skin.steps_left) / f32::from(Skin::LIFETIME);
            let hollow = Rect::from_center_size(centre(cell), Vec2::splat(0.34 + 0.16 * life));
            canvas.frame(
                hollow,
                0.06 + 0.12 * life,
                0.16,
                theme.snake.tail.with_alpha(0.5 + 0.5 * life),
            );
        }
        for (&cell, twin) in &twins {
            let colour = theme.board.portal.0;
            canvas.ring(centre(cell), 0.6, 0.09, colour);
            let other = twins
                .get(twin.0)
                .ok()
                .filter(|(other, _)| cell < **other && twins.count() <= 2 * MOST_LINKS);
            if let Some((&other, _)) = other {
                link(canvas, centre(cell), centre(other), colour.with_alpha(0.4));
            }
        }
        for &cell in &poison {
            paint_toadstool(canvas, centre(cell), &theme);
        }
        for (&cell, critter) in &critters {
            paint_critter(canvas, centre(cell), critter, &theme, ambience.0);
        }
    });
}

fn hatch(canvas: &mut Canvas, middle: Vec2, colour: LinearRgba) {
    for (offset, half) in [(-0.25, 0.2), (0.0, 0.45), (0.25, 0.2)] {
        let stroke = Vec2::new(half, -half);
        canvas.line(
            middle + offset - stroke,
            middle + offset + stroke,
            0.08,
            colour,
        );
    }
}

fn link(canvas: &mut Canvas, from: Vec2, to: Vec2, colour: LinearRgba) {
    let dots = (from.distance(to) * 2.0) as u16;
    for dot in 2..dots.saturating_sub(1) {
        canvas.disc(
            from.lerp(to, f32::from(dot) / f32::from(dots)),
            0.05,
            colour,
        );
    }
}

fn paint_toadstool(canvas: &mut Canvas, middle: Vec2, theme: &Theme) {
    let (colour, spot) = (theme.food.poison.0, theme.board.tiles[0].0);
    canvas.line(middle, middle + Vec2::Y * 0.32, 0.24, theme.menus.text.0);
    let cap: Vec<_> = (0..=10_u8)
        .map(|corner| {
            middle + Vec2::Y * 0.08
                - Vec2::from_angle(f32::from(corner) * TAU / 20.0) * Vec2::new(0.48, 0.54)
        })
        .collect();
    canvas.polygon(&cap, colour);
    let cross = middle - Vec2::Y * 0.17;
    for stroke in [Vec2::new(0.11, 0.11), Vec2::new(0.11, -0.11)] {
        canvas.line(cross - stroke, cross + stroke, 0.08, spot);
    }
}

/// A beetle, inside a ring that unwinds as its time runs out.
fn paint_critter(
    canvas: &mut Canvas,
    middle: Vec2,
    critter: &Critter,
    theme: &Theme,
    seconds: f32,
) {
    let (shell, ink) = (theme.menus.record.0, theme.board.tiles[0].0);
    let up = Vec2::from_angle(0.25 * (seconds * 7.0).sin()).rotate(Vec2::NEG_Y);
    let at = |ahead: f32, aside: f32| middle + up * ahead + up.perp() * aside;
    for leg in [-0.2, 0.0, 0.2] {
        canvas.line(at(leg, -0.38), at(-leg, 0.38), 0.06, shell);
    }
    canvas.disc(at(0.29, 0.0), 0.14, shell);
    canvas.oval(at(-0.04, 0.0), up * 0.32, 0.26, shell);
    canvas.line(at(0.2, 0.0), at(-0.33, 0.0), 0.04, ink);
    for side in [-0.13, 0.13] {
        canvas.disc(at(-0.03, side), 0.055, ink);
    }
    let left = critter.steps_left as f32 / critter.lifetime as f32;
    canvas.ribbon((0..=32_u8).map(|part| {
        let across = Vec2::from_angle(TAU * left * f32::from(part) / 32.0).rotate(Vec2::NEG_Y);
        Rib {
            centre: middle + across * 0.66,
            across,
            half_width: 0.045,
            colour: shell,
        }
    }));
}
