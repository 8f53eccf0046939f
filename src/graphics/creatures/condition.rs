//! Shows what has been done to a creature of an expedition: its health, and any poison, chill or crack.

use bevy::prelude::*;

use super::figures::Figure;
use crate::{
    graphics::{
        charms::{Pen, Speck},
        tools::{canvas::Canvas, heads::HeadPlaces},
    },
    theme::Theme,
};

/// A creature with less health than this dies too soon to need a bar.
const LEAST_FOR_BAR: u8 = 5;
// These are in cells, from the creature's middle.
const BAR_REACH: f32 = 0.24;
const BAR_DROP: f32 = 0.42;
/// The crack runs down one side, clear of the face.
const CRACK: [[f32; 2]; 4] = [[0.44, -0.42], [0.33, -0.28], [0.45, -0.2], [0.35, -0.06]];
/// The place and the radius of each crystal.
const ICE: [([f32; 2], f32); 2] = [([-0.32, 0.24], 0.13), ([0.34, 0.28], 0.1)];

/// `seconds` is `None` with reduced motion.
pub(super) fn paint_condition(
    canvas: &mut Canvas,
    figure: &Figure,
    seconds: Option<f32>,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    let middle = figure.middle();
    let is_clear = heads.clearance(Rect::from_center_size(middle, Vec2::splat(0.4))) > 0.0;
    let Some(ailments) = figure.ailments else {
        return;
    };
    if !is_clear || figure.creature.is_away() {
        return;
    }
    if figure.full_health >= LEAST_FOR_BAR && figure.creature.health < figure.full_health {
        let share = f32::from(figure.creature.health) / f32::from(figure.full_health);
        health_bar(canvas, middle + Vec2::Y * BAR_DROP, share, theme);
    }
    let mut pen = Pen::new(canvas, theme);
    if ailments.is_cracked {
        pen.zigzag(0.03, &CRACK.map(|it| middle + Vec2::from(it)));
    }
    if ailments.chill.is_some() {
        for (place, radius) in ICE {
            pen.speck(Speck::Flake, middle + Vec2::from(place), radius, 0.0);
        }
    }
    if ailments.poison.is_some() {
        for (aside, start) in [(-0.38, 0.2), (-0.28, 0.7)] {
            let age = (seconds.unwrap_or(0.0) + start).fract();
            let place = middle + Vec2::new(aside, -0.05 - 0.35 * age);
            pen.speck(Speck::Bubble, place, 0.14 * (1.0 - age.powi(4)), 0.0);
        }
    }
}

/// It is not red, since red is for threats.
fn health_bar(canvas: &mut Canvas, middle: Vec2, share: f32, theme: &Theme) {
    let [left, right] = [-BAR_REACH, BAR_REACH].map(|it| middle + Vec2::X * it);
    canvas.line(left, right, 0.15, theme.picture_ink().0);
    canvas.line(left, left.lerp(right, share), 0.08, theme.shine().0);
}
