//! A head that is crossing a wrapping edge shows on both sides of the board.

use bevy::prelude::*;

use super::face::Face;

/// The two edges of a wrapping board that a head is travelling between.
#[derive(Clone, Copy)]
pub(super) struct WrappingEdges {
    pub(super) floor: Rect,
    /// The x axis or the y axis.
    pub(super) axis: Vec2,
}

impl WrappingEdges {
    /// A head is cut at these edges, but may hang over the other two.
    pub(super) fn clip(self) -> Rect {
        let overhang = self.axis.yx() * 2.0;
        Rect::from_corners(self.floor.min - overhang, self.floor.max + overhang)
    }

    /// How far `point` is inside the nearer edge, in cells.
    fn depth(self, point: Vec2) -> f32 {
        (self.floor.half_size() - (point - self.floor.center()).abs()).dot(self.axis)
    }

    /// A sprite cannot be cut at an edge as a drawn head is, so one at `point` shrinks to this share instead.
    pub(super) fn share_shown(self, point: Vec2) -> f32 {
        (1.0 + 2.0 * self.depth(point)).clamp(0.0, 1.0)
    }

    /// A head that is on one edge shows at the other too.
    pub(super) fn copy(self, face: Face) -> Option<Face> {
        let across = (self.floor.center() - face.position).signum() * self.floor.size();
        let position = face.position + across * self.axis;
        (self.depth(face.position) < 2.0 * face.radius()).then_some(Face { position, ..face })
    }
}
