//! The body of a boss that is a snake.

use bevy::prelude::*;

use crate::{
    game::Boss,
    graphics::{centre, tools::canvas::Canvas, unit},
    theme::{Theme, ThemeColour},
};

const HALF_WIDTH: f32 = 0.45;
const OUTLINE_WIDTH: f32 = 0.07;
const STROKES_PER_CELL: usize = 4;
/// It moves at most this many cells in a step.
const LONGEST_MOVE: usize = 2;
const OUTLINE: u32 = 0x1b2233;
const SHADE: u32 = 0x2b78c8;
pub(super) const FILL: u32 = 0x4db4ec;
pub(super) const HIGHLIGHT: u32 = 0xc9f1ff;

/// The curve along its middle. A place on it is counted in pieces from the head.
pub(super) struct Spine {
    /// The middles of its cells, with one before the head, and those that the tail is leaving.
    points: Vec<Vec2>,
    /// How many cells it is drawn behind them.
    lag: f32,
    pub(super) pieces: usize,
}

impl Spine {
    /// `lag` is the share of its latest move that is still to be drawn.
    pub(super) fn of(boss: &Boss, lag: f32) -> Self {
        let from = &boss.stride.from;
        let mut nearest = boss.cells.iter().take(LONGEST_MOVE + 1);
        let moved = nearest.position(|it| from.first() == Some(it));
        let mut cells = boss.cells.clone();
        if let Some(moved) = moved {
            cells.extend(from.iter().skip(cells.len() - moved).take(moved));
        }
        let ahead = match cells[..] {
            [head, neck, ..] => centre(head) - centre(neck),
            _ => unit(boss.facing),
        };
        let mut points = vec![centre(cells[0]) + ahead];
        points.extend(cells.into_iter().map(centre));
        Self {
            points,
            lag: lag * moved.unwrap_or(0) as f32,
            pieces: boss.cells.len(),
        }
    }

    /// It cuts each corner, from the middle of one side of a cell to the next.
    pub(super) fn at(&self, piece: f32) -> Vec2 {
        let last = self.points.len() - 1;
        let along = (piece + self.lag + 1.0).clamp(0.5, last as f32);
        let index = (along.round() as usize).clamp(1, last);
        let [before, here] = [self.points[index - 1], self.points[index]];
        let after = self.points.get(index + 1).copied();
        let after = after.unwrap_or(2.0 * here - before);
        let share = along - index as f32 + 0.5;
        let entering = before.midpoint(here).lerp(here, share);
        entering.lerp(here.lerp(here.midpoint(after), share), share)
    }

    /// The way towards the head.
    pub(super) fn way_at(&self, piece: f32) -> Vec2 {
        (self.at(piece - 0.4) - self.at(piece + 0.1)).normalize_or(self.points[0] - self.points[1])
    }

    /// The tube stops at the edge of the tail's cell. It is pink where it can be bitten.
    pub(super) fn paint(&self, canvas: &mut Canvas, boss: &Boss, pink: ThemeColour, theme: &Theme) {
        let strokes = (self.pieces * STROKES_PER_CELL).saturating_sub(STROKES_PER_CELL * 3 / 2);
        let inner = 2.0 * (HALF_WIDTH - OUTLINE_WIDTH);
        let [outline, shade, fill, highlight] = if theme.pictures.monochrome {
            [theme.menus.text, theme.pale(), theme.pale(), theme.pale()]
        } else {
            [OUTLINE, SHADE, FILL, HIGHLIGHT].map(ThemeColour::from_rgb)
        };
        // Each coat has its width, how far it is moved up, and its colours where it is hard and where it is soft.
        let coats = [
            (2.0 * HALF_WIDTH, 0.0, [outline; 2]),
            (inner, 0.0, [shade, pink.mix(outline, 0.2)]),
            (inner - 0.16, 0.06, [fill, pink]),
            (0.07, 0.26, [highlight, pink.mix(theme.pale(), 0.6)]),
        ];
        for (width, lift, [hard, soft]) in coats {
            for stroke in 0..strokes {
                let ends = [stroke, stroke + 1].map(|it| it as f32 / STROKES_PER_CELL as f32);
                let is_soft = boss.soft.contains(&boss.cells[ends[0].round() as usize]);
                let [from, to] = ends.map(|it| self.at(it) - Vec2::new(0.5, 1.0) * lift * 0.9);
                canvas.line(from, to, width, if is_soft { soft.0 } else { hard.0 });
            }
        }
    }
}
