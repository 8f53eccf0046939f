//! Places and paints the arrow and the name beside a snake's head, or beside a beetle.

use bevy_egui::egui::{Pos2, Rect};

use crate::{
    flow::Participant,
    game::Seat,
    graphics::Layout,
    standings::MatchSeat,
    ui::{
        prelude::*,
        widgets::{Brush, Pose, Text},
    },
};

const TAG_GAP: f32 = 4.0;
const TAG_HEIGHT: f32 = 26.0;
const SMALL_TAG_HEIGHT: f32 = 18.0;
const BADGE: f32 = 22.0;
/// An arrow is a little wider than a cell, within these limits.
const ARROW_SIDES: [f32; 2] = [22.0, 40.0];
/// What points at a head keeps this many cells from its middle.
const HEAD_ROOM: f32 = 0.95;

/// How a snake or a beetle is pointed out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marking {
    /// This is for someone who is not at this machine.
    Name,
    /// A beetle's colour is not enough to tell it by.
    SmallName,
    Arrow,
    ArrowNameAndKeys,
}

pub(super) struct Tag<'a> {
    pub(super) seat: &'a MatchSeat<Participant>,
    pub(super) marking: Marking,
    pub(super) name: Text,
    pub(super) badge: Option<&'static str>,
}

impl Tag<'_> {
    fn has_arrow(&self) -> bool {
        self.marking == Marking::ArrowNameAndKeys
    }

    fn plate_size(&self) -> egui::Vec2 {
        let badge = if self.badge.is_some() { BADGE } else { 0.0 };
        match self.marking {
            Marking::SmallName => vec2(self.name.width() + 10.0, SMALL_TAG_HEIGHT),
            _ => vec2(self.name.width() + badge + 18.0, TAG_HEIGHT),
        }
    }

    /// The room for the arrow and the plate, above or below `target`. It is clear of the HUD and of the
    /// tags that have `taken` room, and of `food` if it can be. If neither side is, it moves further out.
    pub(super) fn best_area(
        &self,
        target: Pos2,
        prefers_below: bool,
        layout: &Layout,
        taken: &[Rect],
        food: &[Pos2],
    ) -> Rect {
        let arrow = if self.has_arrow() {
            arrow_side(layout)
        } else {
            0.0
        };
        let size = self.plate_size() + vec2(0.0, arrow);
        let margin = size.x / 2.0 + TAG_GAP;
        let x = target.x.min(layout.window.x - margin).max(margin);
        let usual = if prefers_below { 1.0 } else { -1.0 };
        let area = |side: f32, lines_out: usize| {
            let further = lines_out as f32 * (TAG_HEIGHT + TAG_GAP);
            let distance = HEAD_ROOM * layout.cell + size.y / 2.0 + further;
            Rect::from_center_size(pos2(x, target.y + side * distance), size)
        };
        let is_clear = |area: &Rect| {
            let is_in_view = area.top() >= layout.panel.max.y && area.bottom() <= layout.window.y;
            is_in_view && !taken.iter().any(|it| it.intersects(*area))
        };
        let hides_food = |area: &Rect| {
            let around = area.expand(layout.cell / 3.0);
            food.iter().any(|&at| around.contains(at))
        };
        let near = [area(usual, 0), area(-usual, 0)]
            .into_iter()
            .filter(is_clear);
        let mut further = (1..=Seat::MOST).map(|lines| area(usual, lines));
        near.min_by_key(hides_food)
            .or_else(|| further.find(is_clear))
            .unwrap_or(area(usual, 0))
    }

    pub(super) fn paint(self, brush: &Brush, area: Rect, target: Pos2, layout: &Layout) {
        let (from, far_side) = if area.center().y > target.y {
            (vec2(0.0, 1.0), Align2::CENTER_BOTTOM)
        } else {
            (vec2(0.0, -1.0), Align2::CENTER_TOP)
        };
        if self.has_arrow() {
            point_at(brush, target, from, self.seat.colour, layout);
        }
        let plate = far_side.align_size_within_rect(self.plate_size(), area);
        let outline = if self.has_arrow() { 3.0 } else { 1.0 };
        let [colour, _] = brush.theme.snake.colours(self.seat.colour);
        brush.plate(plate, brush.look.panel);
        brush.outline(plate, outline, colour);
        let mut middle = plate.center();
        if let Some(badge) = self.badge {
            let left = plate.left_center() + vec2(5.0, 0.0);
            brush.picture(
                Align2::LEFT_CENTER.anchor_size(left, vec2(BADGE, BADGE)),
                badge,
                0.0,
            );
            middle.x += BADGE / 2.0;
        }
        self.name.at(middle, Align2::CENTER_CENTER);
    }
}

fn arrow_side(layout: &Layout) -> f32 {
    (1.4 * layout.cell).clamp(ARROW_SIDES[0], ARROW_SIDES[1])
}

/// Paints an arrow in a snake's `colour`, on the side of `target` that the unit vector `from` leads to.
pub(super) fn point_at(
    brush: &Brush,
    target: Pos2,
    from: egui::Vec2,
    colour: usize,
    layout: &Layout,
) {
    let side = arrow_side(layout);
    let middle = target + from * (HEAD_ROOM * layout.cell + side / 2.0);
    // The picture points down.
    let pose = Pose::default().turned(from.angle().to_degrees() + 90.0, middle);
    let arrow = Rect::from_center_size(middle, vec2(side, side));
    brush
        .posed(pose)
        .picture_in_colour(arrow, "party/you", colour);
}
