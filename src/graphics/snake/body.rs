//! A snake's body: its colours, its width and its markings, in each theme's style.

use bevy::prelude::*;

use super::{
    body_motion::{BodyMotion, DIGESTION_CELLS},
    body_path::{BORDER, BodyPath, Point, Stretch},
    markings::{Marking, markings},
    unrolling::RolledUp,
};
use crate::{
    game::{Cell, Direction, Grid},
    graphics::{
        centre,
        tools::{
            canvas::Canvas,
            ribbons::{RibbonPoint, RibbonStyle},
        },
        unit,
    },
    player::progress::Skin,
    theme::{SnakeStyle, Theme, ThemeColour},
};

const HALF_WIDTH: f32 = 0.45;
/// Among tiny cells the body fills its lane.
const BOLD_HALF_WIDTH: f32 = 0.5;
const TAIL_HALF_WIDTH: f32 = 0.15;
const GAP_HALF_WIDTH: f32 = 0.32;
const THINNEST_BORDER_PIXELS: f32 = 1.4;
/// The tail narrows over this share of the body, but over no fewer and no more cells than these.
const TAPER_SHARE: f32 = 0.25;
const SHORTEST_TAPER: f32 = 0.6;
const TAPER_CELLS: f32 = 3.2;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.07, 0.1);
// `shapes.wgsl` has the same `DIAMOND_COLOUR` and `RIGID_DIAMONDS`.
const DIAMOND_COLOUR: LinearRgba = LinearRgba::rgb(1.0, 0.75, 0.26);
/// Beyond this many cells the shader draws the diamonds, which bends them but costs no triangles.
const RIGID_DIAMONDS: u32 = 200;
/// Any other markings stop after this many cells.
const MOST_MARKED: u32 = 600;
/// How far the crest of a crash's ripple goes towards white.
const RIPPLE_PALLOR: f32 = 0.4;
/// The same for a gap, where the body can be crossed.
const GAP_PALLOR: f32 = 0.22;
/// How far a faded snake's colours go towards the floor's.
const FADE: f32 = 0.75;
const SKIN_FADE: f32 = 0.42;
/// A glow is a row of lights, which fade out down the body. Their spacing and radius are in cells.
const GLOW_LIGHTS: u8 = 20;
const GLOW_SPACING: f32 = 1.3;
const GLOW_RADIUS: f32 = 1.9;
const GLOW_OPACITY: f32 = 0.26;

// The sides of the pieces of a snake that moves cell by cell.
const HEAD_SIDE: f32 = 0.98;
const SEGMENT_SIDE: f32 = 0.78;
const LINK_SIDE: f32 = 0.3;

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

    /// A friend's ghost is flat and pale too, but keeps its skin's hue and its markings.
    pub(super) fn faded_skin(theme: &Theme, skin: Skin) -> Self {
        let mist = theme.board.tiles[0].mix(theme.pale(), 0.8);
        let fade = |colour: ThemeColour| colour.mix(mist, SKIN_FADE);
        let (colours, pattern) = theme.skin(skin);
        let mut style = Self::new(theme, colours.map(fade), pattern);
        style.ribbon = RibbonStyle::default();
        style.marking_colour.alpha *= 1.0 - SKIN_FADE;
        style
    }

    /// A snake that is in nobody's way is flat, and has almost the floor's colour.
    pub(super) fn faded(theme: &Theme) -> Self {
        let colour = theme.on_floor().mix(theme.board.tiles[0], FADE);
        let mut style = Self::new(theme, [colour; 2], None);
        style.ribbon = RibbonStyle::default();
        style
    }

    /// The colour of the border round the head, if there is one.
    pub(super) fn outline(&self) -> Option<LinearRgba> {
        (self.ribbon.border > 0.0).then(|| ThemeColour(self.head).outline().0)
    }

    /// A soft light on the floor along the body, so that it stands out among tiny cells.
    pub(super) fn paint_glow(&self, canvas: &mut Canvas, path: &BodyPath) {
        for light in (0..GLOW_LIGHTS).map(f32::from) {
            let place = path.head + (light + 1.0) * GLOW_SPACING;
            if place > path.tail {
                break;
            }
            let left = 1.0 - (light / f32::from(GLOW_LIGHTS)).powi(2);
            let opacity = GLOW_OPACITY * left * (path.tail - place).min(1.0);
            canvas.glow(
                path.at(place).position,
                GLOW_RADIUS,
                self.head.with_alpha(opacity),
            );
        }
    }

    pub(super) fn paint_rolled_up(&self, canvas: &mut Canvas, coil: &RolledUp) {
        coil.paint(canvas, self.tail, self.marking_colour);
    }

    pub(super) fn paint_smooth(&self, canvas: &mut Canvas, path: &BodyPath, motion: &BodyMotion) {
        let mut style = RibbonStyle::default();
        if canvas.shows_detail() && self.ribbon.border > 0.0 {
            style = self.ribbon;
            style.border = BORDER.max(THINNEST_BORDER_PIXELS * canvas.pixel);
        }
        let full = (HALF_WIDTH * canvas.boldness()).min(BOLD_HALF_WIDTH);
        let to_ribbon = |point| self.ribbon_point(point, full, path, motion);

        // The ribbon has no ends, so a disc rounds off the tail.
        let tip = to_ribbon(path.at(path.tail));
        if style.border > 0.0 {
            canvas.disc(
                tip.centre,
                tip.half_width,
                ThemeColour(tip.colour).outline().0,
            );
        }
        canvas.disc(
            tip.centre,
            (tip.half_width - style.border).max(0.0),
            tip.colour,
        );

        let is_uneven = |place: f32| {
            let is_tapering = path.tail - place < TAPER_CELLS + 1.0;
            is_tapering || path.is_near_gap(place) || motion.disturbs(place)
        };
        let along = |point: Point| point.place - path.head;
        let steps = 2 * canvas.steps_round(1.0);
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
        if canvas.shows_detail() {
            self.mark_smooth(canvas, full, path, motion);
        }
    }

    fn mark_smooth(&self, canvas: &mut Canvas, full: f32, path: &BodyPath, motion: &BodyMotion) {
        let most = if self.markings.is_empty() {
            RIGID_DIAMONDS
        } else {
            MOST_MARKED
        };
        let cells = (path.length().round() as u32).min(most);
        for cell in 1..cells {
            let point = motion.moved(path.at(path.head + cell as f32), path);
            let forward = point.forward * (half_width(point.place, full, path, motion) - BORDER);
            self.mark(canvas, point.position, forward);
            if self.ribbon.diamond > 0.0 {
                Marking::diamond(0.72, 0.52).paint(canvas, point.position, forward, DIAMOND_COLOUR);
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
        for marking in &self.markings {
            marking.paint(canvas, middle, forward, self.marking_colour);
        }
    }

    fn ribbon_point(
        &self,
        point: Point,
        full: f32,
        path: &BodyPath,
        motion: &BodyMotion,
    ) -> RibbonPoint {
        let towards_tail = (point.place - path.head) / path.length();
        let skin = self.head.mix(&self.tail, towards_tail);
        RibbonPoint {
            centre: motion.moved(point, path).position,
            across: point.forward.perp(),
            half_width: half_width(point.place, full, path, motion),
            colour: skin.mix(
                &LinearRgba::WHITE,
                (RIPPLE_PALLOR * motion.crest(point.place))
                    .max(GAP_PALLOR * path.pinch(point.place)),
            ),
        }
    }
}

/// `full` is half the width of the body where nothing narrows or swells it.
fn half_width(place: f32, full: f32, path: &BodyPath, motion: &BodyMotion) -> f32 {
    let unpinched = unpinched_half_width(place, full, path, motion);
    unpinched.lerp(GAP_HALF_WIDTH, path.pinch(place)) * (1.0 - motion.shrunk)
}

fn unpinched_half_width(place: f32, full: f32, path: &BodyPath, motion: &BodyMotion) -> f32 {
    let taper = (path.length() * TAPER_SHARE).clamp(SHORTEST_TAPER, TAPER_CELLS);
    let from_tip = (path.tail - place) / taper;
    // This quick answer covers nearly all of a long snake.
    if from_tip >= 1.0 && place >= DIGESTION_CELLS {
        return full;
    }
    let swollen = full + 0.08 * motion.swelling(place);
    let tip = TAIL_HALF_WIDTH.lerp(full, motion.bluntness);
    tip.lerp(swollen, EaseFunction::SineOut.sample_clamped(from_tip))
}
