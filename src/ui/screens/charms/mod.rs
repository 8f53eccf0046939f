//! How an expedition's charms look wherever they are shown: cards, beads and the families' bonuses.

mod bonuses;
mod card;
mod catalogue;
mod wording;

use bevy_egui::egui::{Pos2, Rect, Shape};

pub(super) use self::{
    bonuses::{Change, paint_bonuses},
    card::{Face, Picture},
    catalogue::{BREEDS, CHARMS, is_open, opened_by},
};
use crate::{
    game::expedition::{Charm, Family},
    theme::ThemeColour,
    ui::{prelude::*, widgets::Brush},
};

/// The colour `0xrrggbb`, which matches the pictures whatever the theme.
pub(super) fn paint_colour(rgb: u32) -> ThemeColour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    ThemeColour(Srgba::rgb_u8(red, green, blue).into())
}

pub(super) fn square(middle: Pos2, side: f32) -> Rect {
    Rect::from_center_size(middle, egui::Vec2::splat(side))
}

pub(super) fn family_picture(family: Family) -> String {
    format!("charms/family-{}", <&str>::from(family))
}

impl Brush<'_> {
    pub(super) fn family_colour(&self, family: Family) -> ThemeColour {
        if self.theme.is_plain() {
            return self.look.text;
        }
        paint_colour(match family {
            Family::Fang => 0xff5c8a,
            Family::Scale => 0x45a8f7,
            Family::Coil => 0x22cfb0,
            Family::Feast => 0xff9a2e,
        })
    }

    pub(super) fn bead(&self, place: Rect, charm: &Charm) {
        self.picture(place, &format!("charms/{}-bead", charm.name), 0.0);
    }

    /// A diamond for each level, round `middle`. Those up to `level` are filled.
    pub(super) fn level_pips(&self, middle: Pos2, radius: f32, level: u8, colour: ThemeColour) {
        let shade = if self.theme.is_plain() { 0.0 } else { 0.2 };
        let empty = self.look.panel.shaded(shade);
        for pip in 0..Charm::TOP_LEVEL {
            let at = middle + vec2((f32::from(pip) - 1.0) * 2.3 * radius, 0.0);
            let ways = [
                vec2(0.0, -1.0),
                vec2(1.0, 0.0),
                vec2(0.0, 1.0),
                vec2(-1.0, 0.0),
            ];
            let corners = ways.map(|way| at + way * radius).to_vec();
            let fill = if pip < level { colour } else { empty };
            self.painter
                .add(Shape::convex_polygon(corners, fill, (1.5, self.look.text)));
        }
    }

    /// A coin and `amount`, which end at `right`. Returns where they start.
    pub(super) fn coins(&self, right: Pos2, amount: String, size: f32, ink: ThemeColour) -> f32 {
        let amount = self.text(amount).size(size).heavy().colour(ink);
        let left = amount.at(right, Align2::RIGHT_CENTER).left();
        let side = (size * 1.3).round();
        self.icon(pos2(left - side - 3.0, right.y), side, "coin")
            .left()
    }

    /// The largest size, up to `size`, at which `text` fits in `room` in bold.
    pub(super) fn size_to_fit(&self, text: &str, mut size: f32, room: egui::Vec2) -> f32 {
        const LEAST: f32 = 10.0;
        let height = |size| self.text(text).size(size).bold().wrapped(room.x).size().y;
        while size > LEAST && height(size) > room.y {
            size -= 1.0;
        }
        size
    }

    /// Writes `text` from the left of `room`, on as many lines as it needs.
    pub(super) fn write_in(&self, room: Rect, text: &str, size: f32, ink: ThemeColour) {
        let size = self.size_to_fit(text, size, room.size());
        let text = self.text(text).size(size).bold().colour(ink);
        let lines = text.wrapped(room.width());
        let corner = room.left_center() - vec2(0.0, lines.size().y / 2.0);
        lines.at(corner);
    }
}
