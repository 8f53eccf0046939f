//! A snake's body: its colours, its width and its markings, in each theme's style.

use bevy::prelude::*;

use super::{
    Marking,
    body_path::{BodyPath, Point, Stretch},
    canvas::{Canvas, RibbonPoint, RibbonStyle},
    centre, markings, unit,
};
use crate::{
    game::{Cell, Direction, Seat},
    theme::{SnakeStyle, Theme},
};

const HALF_WIDTH: f32 = 0.37;
const TAIL_HALF_WIDTH: f32 = 0.15;
const TAPER_CELLS: f32 = 5.0;
/// A meal shows as a bulge until it is this far down the body.
const DIGESTION_CELLS: f32 = 30.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, 0.11);

pub(super) struct BodyStyle {
    pub(super) head: LinearRgba,
    tail: LinearRgba,
    style: RibbonStyle,
    marking: LinearRgba,
    markings: Vec<Marking>,
}

impl BodyStyle {
    pub(super) fn new(
        theme: &Theme,
        seat: Seat,
        is_one_of_several: bool,
        is_eliminated: bool,
    ) -> Self {
        // An eliminated snake is in nobody's way, so it fades almost to the floor's colour.
        let floor = Srgba::from(theme.board.tiles[0].0);
        let fade = |colour: LinearRgba| {
            Srgba::from(colour)
                .mix(&floor, if is_eliminated { 0.8 } else { 0.0 })
                .into()
        };
        let [head, tail] = theme.snake.colours(seat).map(|paint| fade(paint.0));
        Self {
            head,
            tail,
            // A snake on its own needs no bold markings, only a hint of texture.
            style: RibbonStyle {
                shadow_offset: SHADOW_OFFSET,
                shadow_alpha: if is_eliminated { 0.0 } else { 0.38 },
                speckle: if is_one_of_several { 0.0 } else { 0.33 },
            },
            marking: theme.snake.marking.0,
            markings: if is_one_of_several {
                markings(seat)
            } else {
                Vec::new()
            },
        }
    }

    /// `bulges` are the places of meals on their way down.
    pub(super) fn paint_smooth(
        &self,
        canvas: &mut Canvas,
        path: &BodyPath,
        bulges: impl Iterator<Item = f32>,
    ) {
        let bulges: Vec<_> = bulges.filter(|&place| place < DIGESTION_CELLS).collect();
        let to_ribbon = |point| self.ribbon_point(point, path, &bulges);
        let is_uneven = |place: f32| {
            path.tail - place < TAPER_CELLS + 1.0
                || bulges.iter().any(|bulge| (bulge - place).abs() < 1.5)
        };
        let tip = to_ribbon(path.at(path.tail));
        canvas.disc(tip.centre, tip.half_width, tip.colour);
        let style = if canvas.shows_detail() {
            self.style
        } else {
            default()
        };
        let along = |point: Point| point.place - path.head;
        // The outline needs fewer steps, but then the speckles would be bent.
        let steps = 3 * canvas.steps_round(1.0);
        for stretch in path.stretches(steps, is_uneven) {
            match stretch {
                Stretch::Polyline(points) => {
                    canvas.styled_ribbon(
                        points
                            .into_iter()
                            .map(|point| (along(point), to_ribbon(point))),
                        style,
                    );
                }
                Stretch::Bend(ends) => canvas.bend(along(ends[0]), ends.map(to_ribbon), style),
            }
        }
        if self.markings.is_empty() {
            return;
        }
        for mark in 1..path.length().round() as u32 {
            let point = path.at(path.head + mark as f32);
            self.mark(
                canvas,
                point.position,
                point.forward * half_width(point.place, path, &bulges),
            );
        }
    }

    pub(super) fn paint_cell_by_cell(
        &self,
        canvas: &mut Canvas,
        cells: &[(Cell, Direction)],
        style: SnakeStyle,
    ) {
        let square = |middle, side| Rect::from_center_size(middle, Vec2::splat(side));
        for (index, &(cell, entered)) in cells.iter().enumerate().rev() {
            let colour = self.head.mix(&self.tail, index as f32 / cells.len() as f32);
            let size: f32 = if index == 0 { 0.98 } else { 0.78 };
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
            if index > 0 {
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
        HALF_WIDTH + 0.11 * swelling,
        EaseFunction::SineOut.sample_clamped(from_tip),
    )
}
