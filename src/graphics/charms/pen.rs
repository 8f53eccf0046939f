//! The strokes and specks that every effect of the player's is made of: a dark edge, mint, and a white core.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    graphics::tools::{canvas::Canvas, ribbons::RibbonPoint},
    theme::Theme,
};

/// A streak is made of this many straight pieces.
const PIECES: u8 = 14;
/// The edge is this many cells wide, unless the stroke itself is thinner.
const EDGE: f32 = 0.03;
const CORE_SHARE: f32 = 0.45;

/// A small shape that says what an effect does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::graphics) enum Speck {
    Spark,
    Bubble,
    Flake,
    Shard,
    Star,
    Cross,
}

pub(in crate::graphics) struct Pen<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) theme: &'a Theme,
}

impl<'a> Pen<'a> {
    pub(in crate::graphics) fn new(canvas: &'a mut Canvas, theme: &'a Theme) -> Self {
        Self { canvas, theme }
    }

    /// The half-width and the colour of each pass, from the widest. What is too thin to see has none.
    fn passes(&self, half_width: f32) -> impl Iterator<Item = (f32, LinearRgba)> + use<> {
        let mint = self.theme.coil();
        let passes = [
            (half_width + EDGE.min(half_width / 2.0), mint.outline().0),
            (half_width, mint.0),
            (half_width * CORE_SHARE, self.theme.pale().0),
        ];
        let is_seen = half_width > self.canvas.pixel / 3.0;
        passes
            .into_iter()
            .take(if is_seen { passes.len() } else { 0 })
    }

    /// Mint that can be seen through. The same opacity looks far stronger on a dark floor.
    pub(super) fn tint(&self, opacity: f32) -> LinearRgba {
        let share = if self.theme.has_dark_floor() {
            0.4
        } else {
            1.0
        };
        self.theme.coil().with_alpha(opacity * share)
    }

    /// A stroke that is pointed at both ends. `curve` gives its points, from 0 to 1.
    pub(super) fn streak(&mut self, half_width: f32, curve: impl Fn(f32) -> Vec2) {
        let step = 1.0 / f32::from(PIECES);
        let sections = Vec::from_iter((0..=PIECES).map(|piece| {
            let along = f32::from(piece) * step;
            let forward = curve((along + step).min(1.0)) - curve((along - step).max(0.0));
            let taper = (PI * along).sin().max(0.0);
            (curve(along), forward.perp().normalize_or(Vec2::X), taper)
        }));
        for (half_width, colour) in self.passes(half_width) {
            let points = sections.iter().map(|&(centre, across, taper)| RibbonPoint {
                centre,
                across,
                half_width: half_width * taper,
                colour,
            });
            self.canvas.ribbon(points);
        }
    }

    /// Straight strokes from corner to corner.
    pub(in crate::graphics) fn zigzag(&mut self, half_width: f32, corners: &[Vec2]) {
        for (half_width, colour) in self.passes(half_width) {
            for pair in corners.windows(2) {
                self.canvas.line(pair[0], pair[1], 2.0 * half_width, colour);
            }
        }
    }

    /// A ring that stands `radius` off `core` all round.
    pub(super) fn ring(&mut self, core: Rect, radius: f32, half_width: f32) {
        let count = 4 * PIECES;
        for (half_width, colour) in self.passes(half_width) {
            self.canvas.ribbon((0..=count).map(|piece| {
                let across = Vec2::from_angle(TAU * f32::from(piece) / f32::from(count));
                RibbonPoint {
                    centre: round(core, radius, across),
                    across,
                    half_width,
                    colour,
                }
            }));
        }
    }

    pub(in crate::graphics) fn speck(&mut self, speck: Speck, at: Vec2, radius: f32, angle: f32) {
        let canvas = &mut *self.canvas;
        if radius < canvas.pixel {
            return;
        }
        let mint = self.theme.coil();
        let [edge, white] = [mint.outline().0, self.theme.pale().0];
        if speck == Speck::Bubble {
            canvas.disc(at, 0.7 * radius + EDGE, edge);
            canvas.disc(at, 0.7 * radius, mint.0);
            canvas.disc(at - 0.22 * radius, 0.24 * radius, white);
            return;
        }
        for (reach, colour) in [(radius + 2.5 * EDGE, edge), (radius, white)] {
            match speck {
                Speck::Spark | Speck::Bubble => canvas.spiky::<8>(at, reach, 0.38, 0.0, colour),
                Speck::Flake => canvas.spiky::<12>(at, reach, 0.45, angle, colour),
                Speck::Shard => canvas.spiky::<4>(at, reach, 0.45, angle + PI / 2.0, colour),
                Speck::Star => canvas.spiky::<10>(at, reach, 0.5, angle, colour),
                Speck::Cross => {
                    for arm in [Vec2::X, Vec2::Y].map(|way| way * 0.6 * radius) {
                        canvas.line(at - arm, at + arm, reach - 0.4 * radius, colour);
                    }
                }
            }
        }
    }
}

/// The point that lies `way` on an oval which stands `radius` off `core`.
pub(super) fn round(core: Rect, radius: f32, way: Vec2) -> Vec2 {
    core.center() + way * (core.half_size() + radius)
}
