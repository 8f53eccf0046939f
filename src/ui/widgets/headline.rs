//! Heavy, outlined words, like the logo's. They can be read on anything, in any script.

use std::{f32::consts::PI, sync::Arc};

use bevy::color::Luminance;
use bevy_egui::egui::{Align2, Color32, Galley, Mesh, Pos2, Rect, Vec2, vec2};

use super::{Brush, Pose, Text};
use crate::theme::ThemeColour;

// These are shares of the size of the type.
const OUTLINE: f32 = 0.085;
const LIP: f32 = 0.11;
const BEVEL: f32 = 0.04;
const ARCH: f32 = 0.13;
/// Even small type has an outline of this many points.
const THINNEST_OUTLINE: f32 = 1.6;
/// The outline is copies of the words, about this many points apart round a circle.
const COPY_SPACING: f32 = 1.6;
const TILT_DEGREES: f32 = -1.5;
/// Ordinary text that stands in for a headline is this share of its size.
const PLAIN_SIZE: f32 = 0.85;

/// A headline waiting to be painted.
#[must_use]
pub(in crate::ui) struct Headline {
    text: Text,
    face: ThemeColour,
    edge: ThemeColour,
    /// A plain theme's headline is flat and straight.
    is_plain: bool,
    /// With this, it is painted as ordinary text.
    plain_ink: Option<ThemeColour>,
    is_jaunty: bool,
    opacity: f32,
    pose: Pose,
}

impl Brush<'_> {
    pub(in crate::ui) fn headline(&self, text: impl Into<String>, size: f32) -> Headline {
        let mut inks = [self.theme.menus.text, self.theme.menus.panel];
        inks.sort_by(|one, other| one.luminance().total_cmp(&other.luminance()));
        let [edge, face] = inks;
        Headline {
            text: self.text(text).size(size).heavy(),
            face,
            edge,
            is_plain: self.theme.is_plain(),
            plain_ink: None,
            is_jaunty: false,
            opacity: self.painter.opacity(),
            pose: self.pose,
        }
    }
}

impl Headline {
    /// The colour must be light, since the outline is dark.
    pub(in crate::ui) fn colour(self, face: ThemeColour) -> Self {
        Self { face, ..self }
    }

    /// A plain theme has ordinary bold text in `ink` in its place. Call this before [`Self::fit`].
    pub(in crate::ui) fn or_plain(self, ink: ThemeColour) -> Self {
        if !self.is_plain {
            return self;
        }
        let size = self.text.points() * PLAIN_SIZE;
        Self {
            text: self.text.size(size).bold(),
            plain_ink: Some(ink),
            ..self
        }
    }

    /// Arches it and tilts it a little.
    pub(in crate::ui) fn jaunty(self) -> Self {
        Self {
            is_jaunty: !self.is_plain,
            ..self
        }
    }

    pub(super) fn posed(self, pose: Pose) -> Self {
        Self {
            pose: pose.then(self.pose),
            ..self
        }
    }

    /// Shrinks it if it is wider than `width`, with its outline.
    pub(in crate::ui) fn fit(self, width: f32) -> Self {
        let room = width - 2.0 * self.outline();
        Self {
            text: self.text.fit(room),
            ..self
        }
    }

    pub(in crate::ui) fn width(&self) -> f32 {
        self.text.width() + 2.0 * self.outline()
    }

    /// Paints it on one line, and returns the room that it took.
    pub(in crate::ui) fn at(self, position: Pos2, anchor: Align2) -> Rect {
        if let Some(ink) = self.plain_ink {
            return self.text.colour(ink).at(position, anchor);
        }
        let size = self.text.points();
        let margin = vec2(self.outline(), 0.0);
        let copies = self.copies();
        let line = self.text.wrapped(f32::INFINITY);
        let place = anchor.anchor_size(position, line.size() + 2.0 * margin);
        let corner = place.min + margin;
        let mut pose = Pose::default();
        let mut arch = 0.0;
        if self.is_jaunty {
            pose = pose.turned(TILT_DEGREES, place.center());
            // A short word would be bent too sharply.
            arch = size * ARCH * (place.width() / size / 6.0).min(1.0);
        }
        let pose = pose.then(self.pose);
        let bend = |point: Pos2| {
            let point = corner + point.to_vec2();
            let from_middle = (point.x - place.center().x) / place.width() * 2.0;
            let sag = arch * (from_middle * from_middle - 0.5);
            pose.apply(point + Vec2::Y * sag) - corner.to_vec2()
        };
        line.reshaped(|galley| stack_copies(galley, &copies, bend))
            .at(corner);
        place
    }

    fn outline(&self) -> f32 {
        (self.text.points() * OUTLINE).max(THINNEST_OUTLINE)
    }

    /// Where each copy of the words goes and its colour, from the bottom up.
    fn copies(&self) -> Vec<(Vec2, Color32)> {
        let size = self.text.points();
        let outline = self.outline();
        let lip = if self.is_plain { 0.0 } else { size * LIP };
        // The copies overlap, so they must fade sooner than the face does.
        let edge = Color32::from(self.edge).gamma_multiply(self.opacity.powi(3));
        let steps = (PI * outline / COPY_SPACING).ceil();
        let mut copies = Vec::new();
        for step in 0..=steps as u8 {
            let down = Vec2::angled(PI * f32::from(step) / steps) * outline;
            copies.push((-down, edge));
            copies.push((down + Vec2::Y * lip, edge));
        }
        if !self.is_plain {
            let bevel = self.face.shaded(0.36);
            copies.push((Vec2::Y * size * BEVEL, bevel.into()));
        }
        copies.push((Vec2::ZERO, self.face.into()));
        copies
    }
}

/// Replaces the glyphs of a one-line `galley` with all their `copies`, each point moved by `bend`.
fn stack_copies(galley: &mut Galley, copies: &[(Vec2, Color32)], bend: impl Fn(Pos2) -> Pos2) {
    let Some(placed) = galley.rows.first_mut() else {
        return;
    };
    let visuals = &mut Arc::make_mut(&mut placed.row).visuals;
    let mut stack = Mesh::default();
    for &(offset, colour) in copies {
        let mut copy = visuals.mesh.clone();
        for vertex in &mut copy.vertices {
            vertex.pos = bend(vertex.pos + offset);
            vertex.color = colour;
        }
        // The last copy is the face, which is where the words are.
        visuals.mesh_bounds = copy.calc_bounds();
        stack.append(copy);
    }
    galley.mesh_bounds = visuals.mesh_bounds;
    galley.num_vertices = stack.vertices.len();
    galley.num_indices = stack.indices.len();
    visuals.mesh = stack;
}
