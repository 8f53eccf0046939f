//! The bursts and stars of a creature that has been hit.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::figures::Figure;
use crate::{
    graphics::tools::{canvas::Canvas, heads::HeadPlaces},
    moment::Moment,
    theme::Theme,
};

/// A daze begins with this many stars, and they go one by one.
const STARS: u8 = 2;

/// A burst is nearly full size at once, and shrinks away.
pub(super) fn burst_size(moment: &Moment) -> f32 {
    let share = moment.fraction();
    match moment.seconds() {
        Some(_) => (0.8 + 2.0 * share).min(1.0) * (1.0 - (share / 0.75).powi(3)).max(0.0),
        None => 0.0,
    }
}

pub(super) fn starburst(canvas: &mut Canvas, middle: Vec2, size: f32, theme: &Theme) {
    if size < 0.05 {
        return;
    }
    for (radius, colour) in [(size * 1.05, theme.pale()), (size * 0.86, theme.shine())] {
        canvas.spiky::<20>(middle, radius, 0.6, 0.0, colour.0);
    }
}

/// The body would hide a burst on the floor, so a block's lies over it, and a ring flies off.
pub(super) fn clang(
    canvas: &mut Canvas,
    at: Vec2,
    moment: &Moment,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    const BURST: f32 = 0.7;
    const RING_RADII: [f32; 2] = [0.6, 1.7];
    const RING_WIDTH: f32 = 0.3;
    if moment.seconds().is_none() {
        return;
    }
    let spread = EaseFunction::CubicOut.sample_clamped(moment.fraction());
    let radius = RING_RADII[0].lerp(RING_RADII[1], spread);
    let room = heads.clearance(Rect::from_center_half_size(at, Vec2::splat(radius)));
    let width = RING_WIDTH * (1.0 - moment.fraction()) * room;
    if width > canvas.pixel {
        canvas.ring(at, radius, width, theme.coil().0);
        canvas.ring(at, radius, width / 2.0, theme.pale().0);
    }
    let room = heads.clearance_ahead(Rect::from_center_size(at, Vec2::splat(BURST)));
    starburst(canvas, at, BURST * burst_size(moment) * room, theme);
    flying_stars(canvas, at, moment, heads, theme);
}

pub(super) fn flying_stars(
    canvas: &mut Canvas,
    from: Vec2,
    moment: &Moment,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    let share = moment.fraction();
    let reach = 0.8 + EaseFunction::CubicOut.sample_clamped(share);
    for angle in [0.3, 1.5, 2.7, 4.0, 5.3] {
        let at = from + Vec2::from_angle(angle) * reach;
        let radius = 0.26 * (1.0 - share * share) * clearance_ahead(at, heads);
        canvas.star(at, radius, angle + share * 4.0, theme.shine());
    }
}

pub(super) fn circling_stars(
    canvas: &mut Canvas,
    figure: &Figure,
    seconds: f32,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    for index in (0..STARS).map(f32::from) {
        let left = (figure.daze * f32::from(STARS) - index).min(1.0);
        if left > 0.0 {
            let angle = seconds * 5.0 + TAU * index / f32::from(STARS);
            let orbit = Vec2::from_angle(angle) * Vec2::new(0.26, 0.05);
            let at = figure.middle() + orbit - Vec2::Y * 0.34;
            let radius = (0.07 + 0.05 * left) * clearance_ahead(at, heads);
            canvas.star(at, radius, angle, theme.shine());
        }
    }
}

/// A decoration keeps off the cells before a head too, where a warning must stay.
fn clearance_ahead(point: Vec2, heads: &HeadPlaces) -> f32 {
    heads.clearance_ahead(Rect::from_center_size(point, Vec2::splat(0.2)))
}
