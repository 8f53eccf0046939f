//! A headline on a tilted ribbon with forked ends.

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::{Brush, Pose};

const TILT_DEGREES: f32 = -1.5;
const OUTLINE: f32 = 2.5;
// These are shares of the ribbon's height.
const TYPE_SIZE: f32 = 0.62;
const FORK: f32 = 0.24;
const PADDING: f32 = 0.55;

impl Brush<'_> {
    /// Paints `text` on a ribbon that is as high as `area`, and no wider than it must be.
    /// A plain theme has the words alone.
    pub(in crate::ui) fn banner(&self, area: Rect, text: String, anchor: Align2) {
        let height = area.height();
        if self.theme.is_plain() {
            let text = self.text(text).size(height * TYPE_SIZE).bold();
            text.fit(area.width()).at(anchor.pos_in_rect(&area), anchor);
            return;
        }
        let ends = 2.0 * height * PADDING;
        let words = self.headline(text, height * TYPE_SIZE);
        let words = words.fit(area.width() - ends);
        let cloth = anchor.align_size_within_rect(vec2(words.width() + ends, height), area);
        let tilt = Pose::default().turned(TILT_DEGREES, cloth.center());
        let shadow = tilt.moved(vec2(1.0, 4.0));
        self.cloth(cloth, shadow, Color32::from_black_alpha(50));
        self.ribbon(cloth, tilt, self.look.banner().into());
        let middle = cloth.center() - Vec2::Y * height * 0.05;
        words.posed(tilt).at(middle, Align2::CENTER_CENTER);
    }

    /// A ribbon with no words.
    pub(in crate::ui) fn ribbon(&self, rect: Rect, pose: Pose, colour: Color32) {
        self.cloth(rect, pose, colour);
        let edge = corners(rect).map(|corner| pose.apply(corner)).to_vec();
        self.painter
            .add(Shape::closed_line(edge, (OUTLINE, self.look.text)));
    }

    /// egui fills only convex shapes, and those leave seams, so this is a fan of triangles round the middle.
    fn cloth(&self, rect: Rect, pose: Pose, colour: Color32) {
        let mut fan = Mesh::default();
        let corners = corners(rect);
        let count = corners.len() as u32;
        for (index, corner) in (0..).zip(corners) {
            fan.colored_vertex(pose.apply(corner), colour);
            fan.add_triangle(index, (index + 1) % count, count);
        }
        fan.colored_vertex(pose.apply(rect.center()), colour);
        self.painter.add(fan);
    }
}

/// Clockwise from the top left, with the notch of each fork.
fn corners(rect: Rect) -> [Pos2; 6] {
    let fork = rect.height() * FORK;
    [
        rect.left_top(),
        rect.right_top(),
        pos2(rect.right() - fork, rect.center().y),
        rect.right_bottom(),
        rect.left_bottom(),
        pos2(rect.left() + fork, rect.center().y),
    ]
}
