//! Builds a mesh out of simple shapes, each with an edge that fades over one pixel.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::shape_material::{ShapeData, Triangles};

const LEAST_PIXELS_FOR_DETAIL: f32 = 8.0;
const PIXELS_OF_A_BOLD_CELL: f32 = 16.0;
const MOST_BOLDNESS: f32 = 1.4;
const MOST_HEAD_BOLDNESS: f32 = 1.85;

/// Shapes measured in cells. Later ones cover earlier ones.
pub(in crate::graphics) struct Canvas {
    /// The side of a pixel.
    pub(in crate::graphics) pixel: f32,
    /// Nothing is drawn outside this.
    pub(in crate::graphics) clip: Rect,
    pub(super) triangles: Triangles,
}

impl Canvas {
    pub(in crate::graphics) fn new(pixel: f32) -> Self {
        Self {
            pixel,
            clip: Rect {
                min: Vec2::MIN,
                max: Vec2::MAX,
            },
            triangles: Triangles::default(),
        }
    }

    /// Whether a cell is large enough on screen for ornaments to show.
    pub(in crate::graphics) fn shows_detail(&self) -> bool {
        self.pixel < 1.0 / LEAST_PIXELS_FOR_DETAIL
    }

    /// How many straight pieces make a quarter circle of `radius` look round.
    pub(in crate::graphics) fn steps_round(&self, radius: f32) -> u8 {
        (radius / self.pixel).sqrt().clamp(1.0, 16.0) as u8
    }

    /// How much larger than usual a snake is drawn, so that it is easy to find among tiny cells.
    pub(in crate::graphics) fn boldness(&self) -> f32 {
        (self.pixel * PIXELS_OF_A_BOLD_CELL).clamp(1.0, MOST_BOLDNESS)
    }

    /// The same for a head, which need not keep to its lane.
    pub(in crate::graphics) fn head_boldness(&self) -> f32 {
        self.boldness().powi(3).min(MOST_HEAD_BOLDNESS)
    }

    /// A wedge of light, which has the share `left` of its strength at its `ends`.
    pub(in crate::graphics) fn beam(
        &mut self,
        from: Vec2,
        ends: [Vec2; 2],
        colour: LinearRgba,
        left: f32,
    ) {
        let hub = self.vertex(from, colour);
        let [one, other] = ends.map(|end| self.vertex(end, colour.with_alpha(colour.alpha * left)));
        self.triangles.triangle([hub, one, other]);
    }

    /// A rectangle with hard edges, for things that line up with the pixels.
    pub(in crate::graphics) fn tile(&mut self, rect: Rect, colour: LinearRgba) {
        self.shaded_tile(rect, |_| colour);
    }

    /// A tile that blends between the colours that `shade` gives its corners.
    pub(in crate::graphics) fn shaded_tile(
        &mut self,
        rect: Rect,
        shade: impl Fn(Vec2) -> LinearRgba,
    ) {
        let corners = corners(rect).map(|corner| self.vertex(corner, shade(corner)));
        self.triangles.quad(corners);
    }

    /// A shaded tile whose two triangles meet on the line from `hub` to `corner`, so that four make an even fan.
    pub(in crate::graphics) fn fanned_tile(
        &mut self,
        hub: Vec2,
        corner: Vec2,
        shade: impl Fn(Vec2) -> LinearRgba,
    ) {
        let corners = [hub, hub.with_x(corner.x), corner, hub.with_y(corner.y)];
        let corners = corners.map(|corner| self.vertex(corner, shade(corner)));
        self.triangles.quad(corners);
    }

    /// A disc that fades out from its centre.
    pub(in crate::graphics) fn glow(&mut self, centre: Vec2, radius: f32, colour: LinearRgba) {
        let hub = self.vertex(centre, colour);
        for way in self.circle(radius) {
            let this = self.vertex(centre + way * radius, colour.with_alpha(0.0));
            self.triangles.triangle([hub, this - 1, this]);
        }
    }

    /// A shape in which every corner can be seen from the middle.
    pub(in crate::graphics) fn polygon(&mut self, corners: &[Vec2], colour: LinearRgba) {
        let count = corners.len();
        let middle = corners.iter().sum::<Vec2>() / count as f32;
        let hub = self.vertex(middle, colour);
        // Each corner has a solid vertex just inside it, and a clear one just outside.
        for (index, &corner) in corners.iter().enumerate() {
            let along = corners[(index + 1) % count] - corners[(index + count - 1) % count];
            let normal = along.perp().normalize_or_zero();
            let fringe = normal * normal.dot(corner - middle).signum() * self.pixel / 2.0;
            self.vertex(corner - fringe, colour);
            self.vertex(corner + fringe, colour.with_alpha(0.0));
        }
        for index in 0..count as u32 {
            let this = hub + 1 + 2 * index;
            let next = hub + 1 + 2 * ((index + 1) % count as u32);
            self.triangles.triangle([hub, this, next]);
            self.triangles.quad([this, this + 1, next + 1, next]);
        }
    }

    pub(in crate::graphics) fn disc(&mut self, centre: Vec2, radius: f32, colour: LinearRgba) {
        self.rounded_quad(centre, Mat2::IDENTITY, Vec2::ZERO, radius, colour);
    }

    /// An ellipse that reaches `axis` from its centre one way and `half_width` the other.
    pub(in crate::graphics) fn oval(
        &mut self,
        centre: Vec2,
        axis: Vec2,
        half_width: f32,
        colour: LinearRgba,
    ) {
        let radius = half_width.min(axis.length());
        if radius > self.pixel / 100.0 {
            let stretch = Mat2::from_cols(axis, axis.perp().normalize() * half_width) / radius;
            self.rounded_quad(centre, stretch, Vec2::ZERO, radius, colour);
        }
    }

    /// `reach` leads from the centre to the middles of two sides that meet.
    pub(in crate::graphics) fn parallelogram(
        &mut self,
        centre: Vec2,
        reach: [Vec2; 2],
        colour: LinearRgba,
    ) {
        let half_size = Vec2::from(reach.map(Vec2::length));
        if half_size.min_element() > self.pixel / 100.0 {
            let skew = Mat2::from_cols(reach[0] / half_size.x, reach[1] / half_size.y);
            self.rounded_quad(centre, skew, half_size, 0.0, colour);
        }
    }

    /// A stroke with round ends.
    pub(in crate::graphics) fn line(
        &mut self,
        from: Vec2,
        to: Vec2,
        thickness: f32,
        colour: LinearRgba,
    ) {
        let along = (to - from).normalize_or(Vec2::X);
        let turn = Mat2::from_cols(along, along.perp());
        let core = Vec2::X * from.distance(to) / 2.0;
        self.rounded_quad(from.midpoint(to), turn, core, thickness / 2.0, colour);
    }

    pub(in crate::graphics) fn is_empty(&self) -> bool {
        self.triangles.is_empty()
    }

    pub(in crate::graphics) fn into_mesh(self) -> Mesh {
        self.triangles.into_mesh()
    }

    /// One quad, from which the shader cuts a box of twice `core`, grown by `radius`.
    fn rounded_quad(
        &mut self,
        centre: Vec2,
        to_board: Mat2,
        core: Vec2,
        radius: f32,
        colour: LinearRgba,
    ) {
        let reach = to_board.abs() * (core + radius) + self.pixel / 2.0;
        let to_pixels = to_board.inverse() * self.pixel.recip();
        let shape = ShapeData {
            core: core / self.pixel,
            // The shader takes a shape with a radius of 0 for a ribbon.
            radius: (radius / self.pixel).max(f32::EPSILON),
            ..default()
        };
        let corners = corners(Rect {
            min: self.clipped(centre - reach),
            max: self.clipped(centre + reach),
        })
        .map(|at| {
            let offset = to_pixels * (at - centre);
            self.triangles
                .vertex(at, colour, ShapeData { offset, ..shape })
        });
        self.triangles.quad(corners);
    }

    /// Points once round the unit circle and back to the first, for one of `radius`.
    pub(super) fn circle(&self, radius: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count = 6 * self.steps_round(radius);
        (0..=count).map(move |index| Vec2::from_angle(TAU * f32::from(index) / f32::from(count)))
    }

    pub(super) fn clipped(&self, at: Vec2) -> Vec2 {
        at.clamp(self.clip.min, self.clip.max)
    }

    fn vertex(&mut self, at: Vec2, colour: LinearRgba) -> u32 {
        self.triangles
            .vertex(self.clipped(at), colour, ShapeData::none())
    }
}

pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}
