//! The ways in which things come onto a screen during a [`Moment`].

use std::{mem, sync::Arc};

use bevy::math::FloatExt;
use bevy_egui::egui::{
    Mesh, Pos2, Shape,
    epaint::{Tessellator, TextShape},
    layers::ShapeIdx,
};

use super::{Brush, Menu, Pose};
use crate::{
    moment::{Beat, Moment},
    ui::screen_reader,
};

/// A thing that pops or stamps in is opaque after this share of its beat.
const FADING_SHARE: f32 = 0.4;
const SCALE_BEFORE_POP: f32 = 0.4;
const SCALE_BEFORE_STAMP: f32 = 2.4;

impl Brush<'_> {
    /// A brush whose pictures and headlines grow out of `pivot` during `beat`.
    pub(in crate::ui) fn popping(&self, moment: &Moment, beat: Beat, pivot: Pos2) -> Self {
        self.scaling_from(SCALE_BEFORE_POP, moment, beat, pivot)
    }

    /// A brush whose pictures and headlines come down on `pivot` at the end of `beat`.
    pub(in crate::ui) fn stamping(&self, moment: &Moment, beat: Beat, pivot: Pos2) -> Self {
        self.scaling_from(SCALE_BEFORE_STAMP, moment, beat, pivot)
    }

    fn scaling_from(&self, scale: f32, moment: &Moment, beat: Beat, pivot: Pos2) -> Self {
        let pose = Pose::default().scaled(scale.lerp(1.0, moment.movement(beat)), pivot);
        self.faded((moment.fade(beat) / FADING_SHARE).min(1.0))
            .posed(pose)
    }

    /// Tells a screen reader a line that is painted bit by bit, or not at all.
    pub(in crate::ui) fn say(&self, line: impl Into<String>) {
        screen_reader::add_line(self.painter.ctx(), line.into());
    }

    /// Puts all that `paint` paints in `pose` as one piece, with its shapes and its plain text.
    pub(in crate::ui) fn as_one_piece(&self, pose: Pose, paint: impl FnOnce(&Self)) {
        let egui = self.painter.ctx();
        let layer = self.painter.layer_id();
        let ShapeIdx(first) = egui.graphics_mut(|layers| layers.entry(layer).next_idx());
        paint(self);
        if pose == Pose::default() {
            return;
        }
        let options = egui.tessellation_options(|options| *options);
        // It is given no text, and so needs nothing from the font's texture.
        let mut tessellator = Tessellator::new(egui.pixels_per_point(), options, [1, 1], vec![]);
        egui.graphics_mut(|layers| {
            let shapes = layers.entry(layer);
            for index in first..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |it| match &mut it.shape {
                    Shape::Text(text) => pose_text(text, pose),
                    shape => pose_shape(shape, pose, &mut tessellator),
                });
            }
        });
    }
}

fn pose_shape(shape: &mut Shape, pose: Pose, tessellator: &mut Tessellator) {
    let mut mesh = Mesh::with_texture(shape.texture_id());
    tessellator.tessellate_shape(mem::replace(shape, Shape::Noop), &mut mesh);
    for vertex in &mut mesh.vertices {
        vertex.pos = pose.apply(vertex.pos);
    }
    *shape = Shape::mesh(mesh);
}

fn pose_text(text: &mut TextShape, pose: Pose) {
    for placed in &mut Arc::make_mut(&mut text.galley).rows {
        let origin = text.pos.to_vec2() + placed.pos.to_vec2();
        for vertex in &mut Arc::make_mut(&mut placed.row).visuals.mesh.vertices {
            vertex.pos = pose.apply(vertex.pos + origin) - origin;
        }
    }
}

impl Menu<'_> {
    /// All that `fill` adds is painted at `opacity`. A screen reader gets it however faint it is.
    pub(in crate::ui) fn faded(&mut self, opacity: f32, fill: impl FnOnce(&mut Self)) {
        let brush = self.brush.clone();
        let before = self.ui.opacity();
        self.brush = brush.faded(opacity);
        self.ui.multiply_opacity(opacity);
        fill(self);
        self.ui.set_opacity(before);
        self.brush = brush;
    }
}
