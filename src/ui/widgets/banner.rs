//! A headline on a tilted ribbon with forked ends.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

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
        self.cloth(cloth, tilt, self.look.banner().into());
        let edge = corners(cloth).map(|corner| tilt.apply(corner)).to_vec();
        self.painter
            .add(Shape::closed_line(edge, (OUTLINE, self.look.text)));
        let middle = cloth.center() - Vec2::Y * height * 0.05;
        words.posed(tilt).at(middle, Align2::CENTER_CENTER);
    }

    /// egui fills only convex shapes, so the ribbon is filled as two halves that overlap.
    fn cloth(&self, rect: Rect, pose: Pose, colour: Color32) {
        let [
            top_left,
            top_right,
            right_fork,
            bottom_right,
            bottom_left,
            left_fork,
        ] = corners(rect);
        let halves = [
            (Vec2::Y, [top_left, top_right, right_fork, left_fork]),
            (
                Vec2::ZERO,
                [left_fork, right_fork, bottom_right, bottom_left],
            ),
        ];
        for (overlap, mut half) in halves {
            half[2] += overlap;
            half[3] += overlap;
            let half = half.map(|corner| pose.apply(corner)).to_vec();
            self.painter
                .add(Shape::convex_polygon(half, colour, Stroke::NONE));
        }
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
