//! A round opening with a rim, through which one screen takes the place of another.

use std::{f32::consts::TAU, mem};

use bevy_egui::egui::{Mesh, Pos2, Rect, Shape, Vec2, epaint::Vertex};

use crate::ui::widgets::Brush;

/// The opening is a polygon, whose corners the rim hides.
const SIDES: u16 = 48;
const RIM: f32 = 30.0;
const RIM_OUTLINE: f32 = 7.0;

pub(super) struct Iris {
    middle: Pos2,
    radius: f32,
    unit: f32,
}

impl Iris {
    /// When `opened` reaches 1, the rim has left the window.
    pub(super) fn new(window: Rect, middle: Pos2, opened: f32, unit: f32) -> Self {
        let to_far_corner = (middle - window.center()).abs() + window.size() / 2.0;
        Self {
            middle,
            radius: opened * (to_far_corner.length() + RIM * unit),
            unit,
        }
    }

    /// Shows only what is in the opening of all that `paint` paints, which must have no text.
    pub(super) fn show(&self, brush: &Brush, paint: impl FnOnce()) {
        let first = brush.next_shape();
        paint();
        let mut tessellator = brush.tessellator();
        brush.change_shapes_from(first, |shape| {
            let mut mesh = Mesh::with_texture(shape.texture_id());
            tessellator.tessellate_shape(mem::replace(shape, Shape::Noop), &mut mesh);
            *shape = Shape::mesh(self.cut(&mesh));
        });
        self.paint_rim(brush);
    }

    fn paint_rim(&self, brush: &Brush) {
        let outlined = RIM + 2.0 * RIM_OUTLINE;
        for (width, colour) in [(outlined, brush.look.text), (RIM, brush.look.panel)] {
            let width = width * self.unit;
            // egui strokes a circle on its outside.
            let inner = (self.radius - width / 2.0).max(1.0);
            let stroke = (self.radius + width / 2.0 - inner, colour);
            brush.painter.circle_stroke(self.middle, inner, stroke);
        }
    }

    fn cut(&self, whole: &Mesh) -> Mesh {
        let mut mesh = Mesh::with_texture(whole.texture_id);
        for triangle in whole.triangles() {
            let mut corners = triangle.map(|it| whole.vertices[it as usize]).to_vec();
            for side in 0..SIDES {
                let outwards = Vec2::angled(TAU * f32::from(side) / f32::from(SIDES));
                corners = self.cut_by_side(&corners, outwards);
            }
            let first = mesh.vertices.len() as u32;
            for corner in 2..corners.len() as u32 {
                mesh.add_triangle(first, first + corner - 1, first + corner);
            }
            mesh.vertices.extend(corners);
        }
        mesh
    }

    /// The part of a polygon that is within the side that faces `outwards`.
    fn cut_by_side(&self, corners: &[Vertex], outwards: Vec2) -> Vec<Vertex> {
        let beyond = |corner: &Vertex| (corner.pos - self.middle).dot(outwards) - self.radius;
        let mut kept = Vec::new();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let is_inside = beyond(from) <= 0.0;
            if is_inside {
                kept.push(*from);
            }
            if is_inside != (beyond(to) <= 0.0) {
                let share = beyond(from) / (beyond(from) - beyond(to));
                kept.push(Vertex {
                    pos: from.pos.lerp(to.pos, share),
                    uv: from.uv.lerp(to.uv, share),
                    color: from.color,
                });
            }
        }
        kept
    }
}
