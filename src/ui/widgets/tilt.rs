//! Turns a whole widget a little, with its slabs and words, where a [`Pose`](super::Pose) turns only pictures and headlines.

use std::sync::Arc;

use bevy_egui::egui::{Pos2, Shape, emath::Rot2};

use super::Brush;

impl Brush<'_> {
    /// Turns all that `paint` paints by so many `degrees` about `pivot`, unless the theme is plain.
    pub(super) fn tilted(&self, degrees: f32, pivot: Pos2, paint: impl FnOnce()) {
        if degrees == 0.0 || self.theme.is_plain() {
            return paint();
        }
        let first = self.next_shape();
        paint();
        self.change_shapes_from(first, |shape| turn(shape, degrees.to_radians(), pivot));
    }
}

fn turn(shape: &mut Shape, angle: f32, pivot: Pos2) {
    let rotation = Rot2::from_angle(angle);
    let turned = |point: Pos2| pivot + rotation * (point - pivot);
    match shape {
        Shape::Rect(rect) => {
            rect.rect.set_center(turned(rect.rect.center()));
            rect.angle += angle;
        }
        Shape::Text(text) => {
            text.pos = turned(text.pos);
            text.angle += angle;
        }
        Shape::Circle(circle) => circle.center = turned(circle.center),
        Shape::Mesh(mesh) => Arc::make_mut(mesh).rotate(rotation, pivot),
        _ => {}
    }
}
