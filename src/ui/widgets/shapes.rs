//! Small shapes and marks that many screens use.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, Vec2, pos2};

use super::Brush;
use crate::theme::ThemeColour;

pub(in crate::ui) fn square(middle: Pos2, side: f32) -> Rect {
    Rect::from_center_size(middle, Vec2::splat(side))
}

impl Brush<'_> {
    /// Its corners `reach` so far from its middle.
    pub(in crate::ui) fn diamond(
        &self,
        middle: Pos2,
        reach: Vec2,
        fill: ThemeColour,
        edge: impl Into<Stroke>,
    ) {
        let ways = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
        let corners = ways.map(|way| middle + way * reach).to_vec();
        self.painter
            .add(Shape::convex_polygon(corners, fill, edge.into()));
    }

    /// A coin and `amount`, which end at `right`. Returns where they start.
    pub(in crate::ui) fn coins(
        &self,
        right: Pos2,
        amount: String,
        size: f32,
        ink: ThemeColour,
    ) -> f32 {
        let amount = self.text(amount).size(size).heavy().colour(ink);
        let left = amount.at(right, Align2::RIGHT_CENTER).left();
        let side = (size * 1.3).round();
        self.icon(pos2(left - side - 3.0, right.y), side, "coin")
            .left()
    }
}
