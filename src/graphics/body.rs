//! A snake's body: its colours, its width and its markings, in each theme's style.

use bevy::prelude::*;

use super::{
    body_path::{BodyPath, Point, Stretch},
    canvas::{Canvas, RibbonPoint, RibbonStyle},
    centre,
    markings::{Marking, markings},
    unit,
};
use crate::{
    game::{Cell, Direction, Grid},
    theme::{SnakeStyle, Theme, ThemeColour},
};

const HALF_WIDTH: f32 = 0.42;
const TAIL_HALF_WIDTH: f32 = 0.17;
const GAP_HALF_WIDTH: f32 = 0.11;
pub(super) const BORDER: f32 = 0.06;
/// A dancing snake sways along this much of its length.
const DANCE_CELLS: f32 = 40.0;
const NECK_CELLS: f32 = 2.0;
const TAPER_CELLS: f32 = 5.0;
/// A meal shows as a bulge until it is this far down the body.
const DIGESTION_CELLS: f32 = 30.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.05, 0.12);

pub(super) struct BodyStyle {
    pub(super) head: LinearRgba,
    tail: LinearRgba,
    style: RibbonStyle,
    marking: LinearRgba,
    markings: Vec<Marking>,
}

impl BodyStyle {
    /// `colours` are those of the head and the tail.
    pub(super) fn new(
        theme: &Theme,
        colours: [ThemeColour; 2],
        pattern: Option<usize>,
        is_eliminated: bool,
    ) -> Self {
        // An eliminated snake is in nobody's way, so it fades almost to the floor's colour.
        let fade = |colour: ThemeColour| {
            colour
                .mix(theme.board.tiles[0], f32::from(is_eliminated) * 0.75)
                .0
        };
        let [head, tail] = colours.map(fade);
        let style = RibbonStyle {
            shadow_offset: SHADOW_OFFSET,
            shadow_alpha: 0.3,
            border: BORDER,
            // One of several snakes has its own markings instead.
            diamond: pattern.map_or(0.46, |_| 0.0),
        };
        Self {
            head,
            tail,
            style: if is_eliminated { default() } else { style },
            marking: theme
                .snake
                .marking
                .with_alpha(theme.snake.marking.alpha / (1.0 + 4.0 * f32::from(is_eliminated))),
            markings: pattern.map(markings).unwrap_or_default(),
        }
    }

    /// The colour of the border round the head, if there is one.
    pub(super) fn outline(&self) -> Option<LinearRgba> {
        (self.style.border > 0.0).then(|| ThemeColour(self.head).outline().0)
    }

    /// `bulges` are the places of meals on their way down. `dance` moves each place sideways,
    /// and `correction` moves the head, and the neck less.
    pub(super) fn paint_smooth(
        &self,
        canvas: &mut Canvas,
        path: &BodyPath,
        bulges: impl Iterator<Item = f32>,
        dance: Option<impl Fn(f32) -> f32>,
        correction: Vec2,
    ) {
        let bulges: Vec<_> = bulges.filter(|&place| place < DIGESTION_CELLS).collect();
        let sway = |point: Point| {
            let fade = (1.0 - point.place / DANCE_CELLS).clamp(0.0, 0.5) * 2.0;
            let aside = dance
                .as_ref()
                .map_or(0.0, |dance| dance(point.place) * fade);
            let pull = (1.0 - (point.place - path.head) / NECK_CELLS).max(0.0);
            Point {
                position: point.position + point.forward.perp() * aside + correction * pull,
                ..point
            }
        };
        let to_ribbon = |point| self.ribbon_point(sway(point), path, &bulges);
        let is_uneven = |place: f32| {
            path.tail - place < TAPER_CELLS + 1.0
                || path.is_near_gap(place)
                || (correction != Vec2::ZERO && place < NECK_CELLS + 2.0)
                || bulges.iter().any(|bulge| (bulge - place).abs() < 1.5)
                || (dance.is_some() && place <= DANCE_CELLS)
        };
        let style = if canvas.shows_detail() {
            self.style
        } else {
            default()
        };
        let tip = to_ribbon(path.at(path.tail));
        canvas.disc(
            tip.centre,
            tip.half_width,
            ThemeColour(tip.colour)
                .outline()
                .with_alpha(style.border.ceil()),
        );
        canvas.disc(tip.centre, tip.half_width - style.border, tip.colour);
        let along = |point: Point| point.place - path.head;
        // The border needs fewer steps, but then the diamonds would be bent.
        let steps = 3 * canvas.steps_round(1.0);
        for stretch in path.stretches(steps, is_uneven) {
            match stretch {
                Stretch::Polyline(points) => {
                    let points = points
                        .into_iter()
                        .map(|point| (along(point), to_ribbon(point)));
                    canvas.styled_ribbon(points, style);
                }
                Stretch::Bend(ends) => canvas.bend(along(ends[0]), ends.map(to_ribbon), style),
            }
        }
        for mark in (1..path.length().round() as u32).take_while(|_| !self.markings.is_empty()) {
            let point = sway(path.at(path.head + mark as f32));
            let width = half_width(point.place, path, &bulges) - BORDER;
            self.mark(canvas, point.position, point.forward * width);
        }
    }

    pub(super) fn paint_cell_by_cell(
        &self,
        canvas: &mut Canvas,
        cells: &[(Cell, Direction)],
        style: SnakeStyle,
        grid: &Grid,
    ) {
        let square = |middle, side| Rect::from_center_size(middle, Vec2::splat(side));
        for (index, &(cell, entered)) in cells.iter().enumerate().rev() {
            let colour = self.head.mix(&self.tail, index as f32 / cells.len() as f32);
            let size: f32 = match index {
                0 => 0.98,
                _ if grid.is_crossing(cell) => 0.3,
                _ => 0.78,
            };
            // The links tell which of two touching cells comes next.
            if index + 1 < cells.len() && canvas.shows_detail() {
                canvas.tile(square(centre(cell) - unit(entered) / 2.0, 0.3), colour);
            }
            match style {
                SnakeStyle::Beads if canvas.pixel < 0.25 => {
                    canvas.disc(centre(cell), size * 0.53, colour)
                }
                _ => canvas.tile(square(centre(cell), size.max(canvas.pixel)), colour),
            }
            if index > 0 && !grid.is_crossing(cell) {
                self.mark(canvas, centre(cell), unit(entered) * 0.34);
            }
        }
    }

    fn mark(&self, canvas: &mut Canvas, middle: Vec2, forward: Vec2) {
        if canvas.shows_detail() {
            let place = |point| middle + forward.rotate(point);
            for &marking in &self.markings {
                match marking {
                    Marking::Dot { centre, radius } => {
                        canvas.disc(place(centre), radius * forward.length(), self.marking)
                    }
                    Marking::Patch(corners) => canvas.polygon(&corners.map(place), self.marking),
                }
            }
        }
    }

    fn ribbon_point(&self, point: Point, path: &BodyPath, bulges: &[f32]) -> RibbonPoint {
        RibbonPoint {
            centre: point.position,
            across: point.forward.perp(),
            half_width: half_width(point.place, path, bulges),
            colour: self
                .head
                .mix(&self.tail, (point.place - path.head) / path.length()),
        }
    }
}

fn half_width(place: f32, path: &BodyPath, bulges: &[f32]) -> f32 {
    whole_half_width(place, path, bulges).lerp(GAP_HALF_WIDTH, path.pinch(place))
}

fn whole_half_width(place: f32, path: &BodyPath, bulges: &[f32]) -> f32 {
    let from_tip = (path.tail - place) / TAPER_CELLS.min(path.length() * 0.6);
    // This quick answer covers nearly all of a long snake.
    if from_tip >= 1.0 && place >= DIGESTION_CELLS {
        return HALF_WIDTH;
    }
    let swelling = bulges.iter().fold(0.0_f32, |most, bulge| {
        let bump = EaseFunction::SmoothStep.sample_clamped(1.0 - (bulge - place).abs() / 1.1);
        most.max(bump * (1.0 - (place / DIGESTION_CELLS).powi(2)))
    });
    TAIL_HALF_WIDTH.lerp(
        HALF_WIDTH + 0.09 * swelling,
        EaseFunction::SineOut.sample_clamped(from_tip),
    )
}
