//! Shows where a boss is open, and for how long: pink on the cells to bite, and a ring that is mint if a coil would hurt.
//!
//! All of this lies over the bodies and the fog, and leaves a gap round each head.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::figure::{BossFigure, Figure};
use crate::{
    game::{Act, Cell, Direction, Grid, Lantern, Opening, Run},
    graphics::{
        IdleTime, centre,
        tools::{
            canvas::Canvas,
            heads::HeadPlaces,
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    theme::{Theme, ThemeColour},
};

const RING_PIECES: u8 = 48;
const RING_WIDTH: f32 = 0.17;
const SMALL_RING_RADIUS: f32 = 0.8;
/// With more soft cells than this it is soft all over, and needs no arrows.
const MOST_POINTED_AT: usize = 4;
const STARS: u8 = 5;

/// From 0 to 1 and back, slowly enough not to flash.
fn pulse(seconds: f32) -> f32 {
    0.5 - 0.5 * (seconds * 1.8 * TAU).cos()
}

pub(super) fn pulsing_pink(seconds: f32, theme: &Theme) -> ThemeColour {
    theme.tender().mix(theme.pale(), 0.35 * pulse(seconds))
}

struct Marker<'a> {
    canvas: &'a mut Canvas,
    heads: &'a HeadPlaces,
    theme: &'a Theme,
    seconds: f32,
}

pub(super) fn paint_marks(
    mut painter: LayerPainter,
    shown: Res<BossFigure>,
    lanterns: Query<(&Cell, &Lantern)>,
    heads: Res<HeadPlaces>,
    idle_time: Res<IdleTime>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Openings, |canvas| {
        let Some(figure) = &shown.0 else {
            return;
        };
        let mut marker = Marker {
            canvas,
            heads: &heads,
            theme: &theme,
            seconds: idle_time.0,
        };
        if run.is_board_over() {
            return;
        }
        if figure.boss.is_open() {
            marker.opening(figure, &grid);
        } else if figure.boss.lanterns_wanted > 0 {
            for (&cell, _) in lanterns.iter().filter(|(_, it)| !it.is_lit) {
                marker.ring(centre(cell), SMALL_RING_RADIUS, 1.0, theme.coil());
            }
        }
    });
}

impl Marker<'_> {
    fn opening(&mut self, figure: &Figure, grid: &Grid) {
        let boss = &figure.boss;
        let white = if self.theme.pictures.monochrome {
            self.theme.menus.text
        } else {
            self.theme.pale()
        };
        if boss.act == Act::Open(Opening::Dazed) {
            self.stars(figure);
        }
        let radius = 0.55 * figure.side + 0.45;
        if boss.can_be_coiled {
            self.ring(figure.place, radius, figure.time_left, self.theme.coil());
        } else if let Some(spine) = &figure.spine {
            let tail = spine.at(spine.pieces as f32 - 1.0);
            self.ring(tail, SMALL_RING_RADIUS, figure.time_left, white);
        } else if let Some(sting) = boss.sting {
            self.ring(centre(sting), SMALL_RING_RADIUS, figure.time_left, white);
        } else {
            self.ring(figure.place, radius, figure.time_left, white);
        }
        if boss.soft.len() <= MOST_POINTED_AT {
            for &cell in &boss.soft {
                if figure.spine.is_none() {
                    self.frame(cell, &boss.soft);
                }
                for way in Direction::ALL {
                    if grid.is_free(cell.towards(way)) {
                        self.arrow(centre(cell), unit(way), white);
                    }
                }
            }
        }
    }

    fn room_at(&self, point: Vec2) -> f32 {
        self.heads
            .clearance(Rect::from_center_size(point, Vec2::splat(0.2)))
    }

    /// It unwinds along a thin track, as the share of time that is `left` runs out.
    fn ring(&mut self, middle: Vec2, radius: f32, left: f32, colour: ThemeColour) {
        let edge = self.theme.edge_of(colour);
        let coats = [
            (1.0, 0.05, colour),
            (left, RING_WIDTH + 0.09, edge),
            (left, RING_WIDTH, colour),
        ];
        for (share, width, colour) in coats {
            let at = |piece: u8| {
                let angle = TAU * share * f32::from(piece) / f32::from(RING_PIECES);
                middle + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * radius
            };
            for piece in 0..RING_PIECES {
                if self.room_at(at(piece)) > 0.2 {
                    self.canvas.line(at(piece), at(piece + 1), width, colour.0);
                }
            }
        }
    }

    /// The part of the outline of the `soft` cells that runs round `cell`.
    fn frame(&mut self, cell: Cell, soft: &[Cell]) {
        let pink = pulsing_pink(self.seconds, self.theme);
        for (width, colour) in [(0.2, self.theme.edge_of(pink)), (0.12, pink)] {
            for way in Direction::ALL {
                let middle = centre(cell) + unit(way) / 2.0;
                let along = unit(way).perp() / 2.0;
                if !soft.contains(&cell.towards(way)) && self.room_at(middle) > 0.2 {
                    self.canvas
                        .line(middle - along, middle + along, width, colour.0);
                }
            }
        }
    }

    /// Points at a soft cell, from a side that a head could come in by.
    fn arrow(&mut self, soft: Vec2, out: Vec2, colour: ThemeColour) {
        let middle = soft + out * (1.2 - 0.2 * pulse(self.seconds));
        let size = self.room_at(middle);
        if size < 0.2 {
            return;
        }
        for (width, colour) in [(0.24, self.theme.edge_of(colour)), (0.14, colour)] {
            for side in [out.perp(), -out.perp()] {
                let end = middle + (out * 0.1 + side * 0.2) * size;
                let tip = middle - out * 0.1 * size;
                self.canvas.line(tip, end, width * size, colour.0);
            }
        }
    }

    fn stars(&mut self, figure: &Figure) {
        for index in (0..STARS).map(f32::from) {
            let angle = self.seconds * 4.0 + TAU * index / f32::from(STARS);
            let orbit = Vec2::from_angle(angle) * Vec2::new(0.45, 0.14) - Vec2::Y * 0.45;
            let at = figure.middle() + orbit * figure.side;
            let left = (figure.time_left * f32::from(STARS) - index).clamp(0.0, 1.0);
            let radius = 0.17 * left * self.room_at(at);
            self.canvas.star(at, radius, angle, self.theme.shine());
        }
    }
}
