//! How a picture or a headline is turned, scaled and moved, so that it can be animated without being rendered again.

use bevy::math::{Affine2, Vec2};
use bevy_egui::egui::{self, Pos2};

/// Each change is applied after the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Pose(Affine2);

impl Pose {
    /// The angle is clockwise, in degrees.
    pub(in crate::ui) fn turned(self, degrees: f32, pivot: Pos2) -> Self {
        self.about(pivot, Affine2::from_angle(degrees.to_radians()))
    }

    pub(in crate::ui) fn scaled(self, scale: f32, pivot: Pos2) -> Self {
        self.stretched(egui::Vec2::splat(scale), pivot)
    }

    /// A negative scale mirrors.
    pub(in crate::ui) fn stretched(self, scale: egui::Vec2, pivot: Pos2) -> Self {
        self.about(pivot, Affine2::from_scale(Vec2::new(scale.x, scale.y)))
    }

    pub(in crate::ui) fn moved(self, by: egui::Vec2) -> Self {
        Self(Affine2::from_translation(Vec2::new(by.x, by.y)) * self.0)
    }

    pub(in crate::ui) fn then(self, next: Self) -> Self {
        Self(next.0 * self.0)
    }

    pub(in crate::ui) fn apply(self, point: Pos2) -> Pos2 {
        let moved = self.0.transform_point2(Vec2::new(point.x, point.y));
        Pos2::new(moved.x, moved.y)
    }

    fn about(self, pivot: Pos2, change: Affine2) -> Self {
        let pivot = pivot.to_vec2();
        self.moved(-pivot).then(Self(change)).moved(pivot)
    }
}
