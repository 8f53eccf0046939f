//! The ways in which things come onto a screen during a [`Moment`].
//!
//! They move and grow, and are opaque all the while, since egui turns a translucent light shape grey.

use std::{mem, sync::Arc};

use bevy::math::FloatExt;
use bevy_egui::egui::{
    Mesh, Pos2, Shape, Vec2,
    epaint::{Tessellator, TextShape},
    layers::ShapeIdx,
};

use super::{Brush, Menu, Pose};
use crate::{
    moment::{Beat, Moment},
    ui::screen_reader,
};

const SCALE_BEFORE_POP: f32 = 0.2;
const SCALE_BEFORE_STAMP: f32 = 1.8;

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
        self.faded(moment.presence(beat)).posed(pose)
    }

    /// As [`Self::popping`], for a piece that has shapes or plain text.
    pub(in crate::ui) fn pop_piece(
        &self,
        moment: &Moment,
        beat: Beat,
        pivot: Pos2,
        paint: impl FnOnce(&Self),
    ) {
        if moment.has_begun(beat) {
            self.as_one_piece(self.popping(moment, beat, pivot).pose, paint);
        }
    }

    /// As [`Self::stamping`], for a piece that has shapes or plain text.
    pub(in crate::ui) fn stamp_piece(
        &self,
        moment: &Moment,
        beat: Beat,
        pivot: Pos2,
        paint: impl FnOnce(&Self),
    ) {
        if moment.has_begun(beat) {
            self.as_one_piece(self.stamping(moment, beat, pivot).pose, paint);
        }
    }

    /// Tells a screen reader a line that is painted bit by bit, or not at all.
    pub(in crate::ui) fn say(&self, line: impl Into<String>) {
        screen_reader::add_line(self.painter.ctx(), line.into());
    }

    /// Puts all that `paint` paints in `pose` as one piece, with its shapes and its plain text.
    pub(in crate::ui) fn as_one_piece(&self, pose: Pose, paint: impl FnOnce(&Self)) {
        let first = self.next_shape();
        paint(self);
        self.pose_shapes_from(first, pose);
    }

    pub(in crate::ui) fn next_shape(&self) -> ShapeIdx {
        let layer = self.painter.layer_id();
        let egui = self.painter.ctx();
        egui.graphics_mut(|layers| layers.entry(layer).next_idx())
    }

    /// Lets `change` work on every shape that has been painted from `first` on.
    pub(in crate::ui) fn change_shapes_from(
        &self,
        ShapeIdx(first): ShapeIdx,
        mut change: impl FnMut(&mut Shape),
    ) {
        let layer = self.painter.layer_id();
        self.painter.ctx().graphics_mut(|layers| {
            let shapes = layers.entry(layer);
            for index in first..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |it| change(&mut it.shape));
            }
        });
    }

    /// It must be given no text, since it knows nothing of the font's texture.
    pub(in crate::ui) fn tessellator(&self) -> Tessellator {
        let egui = self.painter.ctx();
        let options = egui.tessellation_options(|options| *options);
        Tessellator::new(egui.pixels_per_point(), options, [1, 1], vec![])
    }

    fn pose_shapes_from(&self, first: ShapeIdx, pose: Pose) {
        if pose == Pose::default() {
            return;
        }
        let mut tessellator = self.tessellator();
        self.change_shapes_from(first, |shape| match shape {
            Shape::Text(text) => pose_text(text, pose),
            shape => pose_shape(shape, pose, &mut tessellator),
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
    /// All that `fill` adds slides in from `offset` during `beat`. A screen reader gets it even before.
    pub(in crate::ui) fn sliding_in(
        &mut self,
        moment: &Moment,
        beat: Beat,
        offset: Vec2,
        fill: impl FnOnce(&mut Self),
    ) {
        let to_go = offset * (1.0 - moment.movement(beat));
        self.coming_in(moment, beat, Pose::default().moved(to_go), fill);
    }

    /// As [`Self::sliding_in`], but it grows out of `pivot`.
    pub(in crate::ui) fn popping_in(
        &mut self,
        moment: &Moment,
        beat: Beat,
        pivot: Pos2,
        fill: impl FnOnce(&mut Self),
    ) {
        let pose = self.brush.popping(moment, beat, pivot).pose;
        self.coming_in(moment, beat, pose, fill);
    }

    fn coming_in(&mut self, moment: &Moment, beat: Beat, pose: Pose, fill: impl FnOnce(&mut Self)) {
        let brush = self.brush.clone();
        let before = self.ui.opacity();
        let opacity = moment.has_begun(beat).into();
        self.brush = brush.faded(opacity);
        self.ui.multiply_opacity(opacity);
        let first = brush.next_shape();
        fill(self);
        brush.pose_shapes_from(first, pose);
        self.ui.set_opacity(before);
        self.brush = brush;
    }
}
