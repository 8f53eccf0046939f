//! A snake's body: its colours, its width and its markings, in each theme's style.

use bevy::prelude::*;

use super::{
    body_path::{BodyPath, Point, Stretch},
    canvas::{Canvas, RibbonPoint, RibbonStyle},
    centre,
    expression::Dance,
    loop_floor::LoopFloor,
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
/// A correction moves this much of the body behind the head.
const NECK_CELLS: f32 = 2.0;
/// A coil pulls at most this much of the body, by this many cells.
const COIL_CELLS: f32 = 80.0;
const COIL_PULL: f32 = 0.16;
/// The tail narrows over this many cells.
const TAPER_CELLS: f32 = 5.0;
/// A meal shows as a bulge until it is this far down the body.
const DIGESTION_CELLS: f32 = 30.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.05, 0.12);
/// How far a faded snake's colours go towards the floor's.
const FADE: f32 = 0.75;

// The sides of the pieces of a snake that moves cell by cell.
const HEAD_SIDE: f32 = 0.98;
const SEGMENT_SIDE: f32 = 0.78;
const LINK_SIDE: f32 = 0.3;

/// What bends and swells a smooth body in this frame.
#[derive(Default)]
pub(super) struct BodyMotion {
    /// The places of meals on their way down.
    pub(super) bulges: Vec<f32>,
    pub(super) dance: Option<Dance>,
    /// How far the head is drawn from its true place. The neck follows it part of the way.
    pub(super) correction: Vec2,
    /// The floor that the body is squeezing, and how tightly, from 0 to 1.
    pub(super) coil: Option<(LoopFloor, f32)>,
}

impl BodyMotion {
    fn moved(&self, mut point: Point, path: &BodyPath) -> Point {
        if let Some(dance) = self.dance {
            let strength = (2.0 * (1.0 - point.place / DANCE_CELLS)).clamp(0.0, 1.0);
            point.position += point.forward.perp() * dance.sway_at(point.place) * strength;
        }
        if let Some((floor, tightness)) = &self.coil {
            // The head stays on its way.
            let hold = (point.place - path.head).min(COIL_CELLS - point.place) / NECK_CELLS;
            let pull = COIL_PULL * tightness * hold.clamp(0.0, 1.0);
            point.position += floor.pull_on(point.position) * pull;
        }
        let pull = (1.0 - (point.place - path.head) / NECK_CELLS).max(0.0);
        point.position += self.correction * pull;
        point
    }

    /// Whether the body bends or swells in the cell whose middle is at `place`.
    fn disturbs(&self, place: f32) -> bool {
        let is_near = |bulge: f32| (bulge - place).abs() < 1.5;
        (self.correction != Vec2::ZERO && place < NECK_CELLS + 2.0)
            || (self.dance.is_some() && place <= DANCE_CELLS)
            || (self.coil.is_some() && place <= COIL_CELLS)
            || self.undigested().any(is_near)
    }

    fn undigested(&self) -> impl Iterator<Item = f32> {
        self.bulges
            .iter()
            .copied()
            .filter(|&place| place < DIGESTION_CELLS)
    }

    /// How much a meal swells the body at `place`, from 0 to 1.
    fn swelling(&self, place: f32) -> f32 {
        let bump =
            |bulge: f32| EaseFunction::SmoothStep.sample_clamped(1.0 - (bulge - place).abs() / 1.1);
        let left_to_digest = (1.0 - (place / DIGESTION_CELLS).powi(2)).max(0.0);
        self.undigested().map(bump).fold(0.0, f32::max) * left_to_digest
    }
}

pub(super) struct BodyStyle {
    pub(super) head: LinearRgba,
    tail: LinearRgba,
    ribbon: RibbonStyle,
    marking_colour: LinearRgba,
    markings: Vec<Marking>,
}

impl BodyStyle {
    /// A snake with no `pattern` of markings has diamonds.
    pub(super) fn new(
        theme: &Theme,
        [head, tail]: [ThemeColour; 2],
        pattern: Option<usize>,
    ) -> Self {
        Self {
            head: head.0,
            tail: tail.0,
            ribbon: RibbonStyle {
                shadow_offset: SHADOW_OFFSET,
                shadow_alpha: 0.3,
                border: BORDER,
                diamond: if pattern.is_none() { 0.46 } else { 0.0 },
            },
            marking_colour: theme.snake.marking.0,
            markings: pattern.map(markings).unwrap_or_default(),
        }
    }

    /// A snake that is in nobody's way is flat, and has almost the floor's colour.
    pub(super) fn faded(theme: &Theme, colours: [ThemeColour; 2], pattern: Option<usize>) -> Self {
        let colours = colours.map(|colour| colour.mix(theme.board.tiles[0], FADE));
        let mut style = Self::new(theme, colours, pattern);
        style.ribbon = RibbonStyle::default();
        style.marking_colour.alpha /= 5.0;
        style
    }

    /// The colour of the border round the head, if there is one.
    pub(super) fn outline(&self) -> Option<LinearRgba> {
        (self.ribbon.border > 0.0).then(|| ThemeColour(self.head).outline().0)
    }

    pub(super) fn paint_smooth(&self, canvas: &mut Canvas, path: &BodyPath, motion: &BodyMotion) {
        let style = if canvas.shows_detail() {
            self.ribbon
        } else {
            RibbonStyle::default()
        };
        let to_ribbon = |point| self.ribbon_point(point, path, motion);

        // The ribbon has no ends, so a disc rounds off the tail.
        let tip = to_ribbon(path.at(path.tail));
        if style.border > 0.0 {
            canvas.disc(
                tip.centre,
                tip.half_width,
                ThemeColour(tip.colour).outline().0,
            );
        }
        canvas.disc(tip.centre, tip.half_width - style.border, tip.colour);

        let is_uneven = |place: f32| {
            let is_tapering = path.tail - place < TAPER_CELLS + 1.0;
            is_tapering || path.is_near_gap(place) || motion.disturbs(place)
        };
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

        if !self.markings.is_empty() {
            for cell in 1..path.length().round() as u32 {
                let point = motion.moved(path.at(path.head + cell as f32), path);
                let width = half_width(point.place, path, motion) - BORDER;
                self.mark(canvas, point.position, point.forward * width);
            }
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
            let side = if index == 0 {
                HEAD_SIDE
            } else if grid.is_crossing(cell) {
                LINK_SIDE
            } else {
                SEGMENT_SIDE
            };
            // The links tell which of two touching cells comes next.
            if index + 1 < cells.len() && canvas.shows_detail() {
                canvas.tile(
                    square(centre(cell) - unit(entered) / 2.0, LINK_SIDE),
                    colour,
                );
            }
            // A bead of four pixels or fewer would be a blur.
            if style == SnakeStyle::Beads && canvas.pixel < 0.25 {
                canvas.disc(centre(cell), side * 0.53, colour);
            } else {
                canvas.tile(square(centre(cell), side.max(canvas.pixel)), colour);
            }
            if index > 0 && !grid.is_crossing(cell) {
                self.mark(canvas, centre(cell), unit(entered) * 0.34);
            }
        }
    }

    /// Paints the markings of one cell. The length of `forward` is half the body's width.
    fn mark(&self, canvas: &mut Canvas, middle: Vec2, forward: Vec2) {
        if !canvas.shows_detail() {
            return;
        }
        let place = |point| middle + forward.rotate(point);
        for &marking in &self.markings {
            match marking {
                Marking::Dot { centre, radius } => {
                    canvas.disc(
                        place(centre),
                        radius * forward.length(),
                        self.marking_colour,
                    );
                }
                Marking::Patch(corners) => canvas.polygon(&corners.map(place), self.marking_colour),
            }
        }
    }

    fn ribbon_point(&self, point: Point, path: &BodyPath, motion: &BodyMotion) -> RibbonPoint {
        let towards_tail = (point.place - path.head) / path.length();
        RibbonPoint {
            centre: motion.moved(point, path).position,
            across: point.forward.perp(),
            half_width: half_width(point.place, path, motion),
            colour: self.head.mix(&self.tail, towards_tail),
        }
    }
}

fn half_width(place: f32, path: &BodyPath, motion: &BodyMotion) -> f32 {
    unpinched_half_width(place, path, motion).lerp(GAP_HALF_WIDTH, path.pinch(place))
}

fn unpinched_half_width(place: f32, path: &BodyPath, motion: &BodyMotion) -> f32 {
    let from_tip = (path.tail - place) / TAPER_CELLS.min(path.length() * 0.6);
    // This quick answer covers nearly all of a long snake.
    if from_tip >= 1.0 && place >= DIGESTION_CELLS {
        return HALF_WIDTH;
    }
    let full = HALF_WIDTH + 0.09 * motion.swelling(place);
    TAIL_HALF_WIDTH.lerp(full, EaseFunction::SineOut.sample_clamped(from_tip))
}
