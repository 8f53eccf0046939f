//! A snake's body: its colours, its width and its markings, in each theme's style.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Rib},
    centre, markings,
    spine::{Point, Spine},
    unit,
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

pub(super) struct Coat {
    pub(super) head: LinearRgba,
    tail: LinearRgba,
    shadow: LinearRgba,
    marking: LinearRgba,
    markings: Vec<Vec<Vec2>>,
}

impl Coat {
    pub(super) fn new(theme: &Theme, seat: Seat, has_company: bool, is_ghost: bool) -> Self {
        // A ghost is in nobody's way, so it all but sinks into the floor.
        let floor = Srgba::from(theme.board.tiles[0].0);
        let fade = |colour: LinearRgba| {
            Srgba::from(colour)
                .mix(&floor, if is_ghost { 0.8 } else { 0.0 })
                .into()
        };
        let [head, tail] = theme.snake.colours(seat).map(|paint| fade(paint.0));
        // A snake on its own needs no bold markings, only a hint of texture.
        let marking = match (has_company, theme.snake.style) {
            (true, _) => theme.snake.marking.0,
            (false, SnakeStyle::Smooth) => LinearRgba::WHITE.with_alpha(0.2),
            (false, _) => LinearRgba::NONE,
        };
        let shadow = LinearRgba::BLACK.with_alpha(if is_ghost { 0.0 } else { 0.38 });
        Self {
            head,
            tail,
            shadow,
            marking,
            markings: markings(seat),
        }
    }

    /// `bulges` are the places of meals on their way down.
    pub(super) fn paint_smooth(
        &self,
        canvas: &mut Canvas,
        spine: &Spine,
        bulges: impl Iterator<Item = f32>,
    ) {
        let bulges: Vec<_> = bulges.filter(|&place| place < DIGESTION_CELLS).collect();
        let rib = |point| self.rib(point, spine, &bulges);
        let is_uneven = |place: f32| bulges.iter().any(|bulge| (bulge - place).abs() < 1.5);
        let strands = spine.strands(if canvas.shows_detail() { 8 } else { 2 }, is_uneven);
        if canvas.shows_detail() {
            let shadow = |rib: Rib| Rib {
                centre: rib.centre + SHADOW_OFFSET,
                colour: self.shadow,
                ..rib
            };
            strands
                .iter()
                .for_each(|strand| canvas.ribbon(strand.iter().copied().map(rib).map(shadow)));
        }
        let tip = rib(spine.at(spine.tail));
        canvas.disc(tip.centre, tip.half_width, tip.colour);
        strands
            .iter()
            .for_each(|strand| canvas.ribbon(strand.iter().copied().map(rib)));
        for mark in 1..(spine.tail - spine.head).round() as u32 {
            let point = spine.at(spine.head + mark as f32);
            self.mark(
                canvas,
                point.position,
                point.forward * rib(point).half_width,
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
        if self.marking.alpha > 0.0 && canvas.shows_detail() {
            for shape in &self.markings {
                let corners: Vec<_> = shape
                    .iter()
                    .map(|&corner| middle + forward.rotate(corner))
                    .collect();
                canvas.polygon(&corners, self.marking);
            }
        }
    }

    fn rib(
        &self,
        Point {
            place,
            position,
            forward,
        }: Point,
        spine: &Spine,
        bulges: &[f32],
    ) -> Rib {
        let length = (spine.tail - spine.head).max(0.01);
        let taper = EaseFunction::SineOut
            .sample_clamped((spine.tail - place) / TAPER_CELLS.min(length * 0.6));
        let swelling = bulges.iter().fold(0.0_f32, |most, bulge| {
            let bump = EaseFunction::SmoothStep.sample_clamped(1.0 - (bulge - place).abs() / 1.1);
            most.max(bump * (1.0 - (place / DIGESTION_CELLS).powi(2)))
        });
        Rib {
            centre: position,
            across: forward.perp(),
            half_width: TAIL_HALF_WIDTH.lerp(HALF_WIDTH + 0.11 * swelling, taper),
            colour: self.head.mix(&self.tail, (place - spine.head) / length),
        }
    }
}
