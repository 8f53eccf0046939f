//! The bands that a [`Canvas`] can draw: rings, and the bodies of snakes.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, corners},
    shape_material::ShapeData,
};

/// Diamonds shrink away between these half-widths, since the tip of a tail would cut one in half.
const DIAMONDS_GO: [f32; 2] = [0.175, 0.235];

/// A cross-section of a ribbon.
#[derive(Clone, Copy)]
pub(in crate::graphics) struct RibbonPoint {
    pub(in crate::graphics) centre: Vec2,
    /// A unit vector across the ribbon.
    pub(in crate::graphics) across: Vec2,
    pub(in crate::graphics) half_width: f32,
    pub(in crate::graphics) colour: LinearRgba,
}

/// What makes a ribbon look like a snake.
#[derive(Clone, Copy, Default)]
pub(in crate::graphics) struct RibbonStyle {
    pub(in crate::graphics) shadow_offset: Vec2,
    pub(in crate::graphics) shadow_alpha: f32,
    pub(in crate::graphics) border: f32,
    /// The size of the diamond that it has once in each cell, as a share of its width.
    pub(in crate::graphics) diamond: f32,
}

impl Canvas {
    pub(in crate::graphics) fn ring(
        &mut self,
        centre: Vec2,
        radius: f32,
        thickness: f32,
        colour: LinearRgba,
    ) {
        self.ribbon(self.circle(radius).map(|across| RibbonPoint {
            centre: centre + across * radius,
            across,
            half_width: thickness / 2.0,
            colour,
        }));
    }

    pub(in crate::graphics) fn ribbon(&mut self, points: impl IntoIterator<Item = RibbonPoint>) {
        self.styled_ribbon(
            points.into_iter().map(|point| (0.0, point)),
            RibbonStyle::default(),
        );
    }

    /// Each point comes with its distance along the ribbon, in cells.
    pub(in crate::graphics) fn styled_ribbon(
        &mut self,
        points: impl Iterator<Item = (f32, RibbonPoint)>,
        style: RibbonStyle,
    ) {
        let mut previous: Option<(u32, RibbonPoint)> = None;
        for (along, point) in points {
            let this = self.triangles.next_vertex();
            let reach = point.half_width + self.pixel / 2.0;
            let shift = style.shadow_offset.dot(point.across);
            let mut sides = [shift.min(0.0) - reach, shift.max(0.0) + reach];
            // Past the pivot of a turn, the shadow would lie on itself and make a dark spike.
            match previous.and_then(|(_, before)| pivot(before, point)) {
                Some(pivot) if pivot < 0.0 => sides[0] = sides[0].max(pivot.min(-reach)),
                Some(pivot) => sides[1] = sides[1].min(pivot.max(reach)),
                None => {}
            }
            for side in sides {
                let at = self.clipped(point.centre + point.across * side);
                let shape = ShapeData {
                    offset: Vec2::new((at - point.centre).dot(point.across), along) / self.pixel,
                    shadow_shift: shift / self.pixel,
                    ..self.ribbon_shape(point, style)
                };
                self.triangles.vertex(at, point.colour, shape);
            }
            if let Some((before, _)) = previous.replace((this, point)) {
                self.triangles.quad([before, before + 1, this + 1, this]);
            }
        }
    }

    /// A ribbon of even width that turns within one cell, from the middle of one side to the next.
    pub(in crate::graphics) fn bend(
        &mut self,
        along: f32,
        [from, to]: [RibbonPoint; 2],
        style: RibbonStyle,
    ) {
        let pivot = from.centre + (to.centre - from.centre).project_onto_normalized(from.across);
        let to_board = Mat2::from_cols(from.centre - pivot, to.centre - pivot) * 2.0;
        let corners = corners(Rect::new(0.0, 0.0, 1.0, 1.0)).map(|corner| {
            let from_pivot = to_board * corner;
            let shape = ShapeData {
                offset: corner / self.pixel,
                shadow_shift: (style.shadow_offset / self.pixel).dot(from_pivot / self.pixel),
                bend: Some(along / self.pixel),
                ..self.ribbon_shape(from, style)
            };
            let colour = from
                .colour
                .mix(&to.colour, (1.0 + corner.y - corner.x) / 2.0);
            self.triangles.vertex(pivot + from_pivot, colour, shape)
        });
        self.triangles.quad(corners);
    }

    fn ribbon_shape(&self, point: RibbonPoint, style: RibbonStyle) -> ShapeData {
        let [gone, whole] = DIAMONDS_GO;
        let room = f32::inverse_lerp(gone, whole, point.half_width).clamp(0.0, 1.0);
        ShapeData {
            core: Vec2::new(point.half_width, 1.0) / self.pixel,
            shadow_alpha: style.shadow_alpha,
            border: style.border / self.pixel,
            diamond: style.diamond * point.half_width * room / self.pixel,
            ..default()
        }
    }
}

/// How far across the ribbon the lines through two cross-sections meet, if they do.
fn pivot(from: RibbonPoint, to: RibbonPoint) -> Option<f32> {
    let turn = from.across - to.across;
    (turn.length_squared() > 1e-4)
        .then(|| (to.centre - from.centre).dot(turn) / turn.length_squared())
}
