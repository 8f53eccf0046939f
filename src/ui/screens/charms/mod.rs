//! How an expedition's charms look wherever they are shown: cards, beads and the families' bonuses.

mod bonuses;
mod card;
mod wording;

use bevy_egui::egui::{Pos2, Rect};

pub(super) use self::{
    bonuses::{Change, paint_bonuses, paint_hovered_bonuses},
    card::{Face, Picture},
};
use crate::{
    game::{
        Expedition,
        expedition::{Charm, Family},
    },
    theme::{ThemeColour, art},
    ui::{
        prelude::*,
        widgets::{Brush, Portrait},
    },
};

pub(super) fn family_picture(family: Family) -> String {
    format!("charms/family-{}", <&str>::from(family))
}

impl Brush<'_> {
    pub(super) fn family_colour(&self, family: Family) -> ThemeColour {
        if self.theme.is_plain() {
            return self.look.text;
        }
        ThemeColour::from_rgb(match family {
            Family::Fang => 0xff5c8a,
            Family::Scale => 0x45a8f7,
            Family::Coil => 0x22cfb0,
            Family::Feast => 0xff9a2e,
        })
    }

    pub(super) fn bead(&self, place: Rect, charm: &Charm) {
        self.picture(place, &art::bead(&charm.name), 0.0);
    }

    /// `portrait` in `area`, with the beads of the `expedition`, if there is one.
    pub(super) fn portrait_with_beads(
        &self,
        area: Rect,
        portrait: Portrait,
        expedition: Option<&Expedition>,
    ) {
        self.portrait(area, portrait);
        let Some(expedition) = expedition else {
            return;
        };
        for (worn, place) in expedition.worn.iter().zip(portrait.places(area).beads) {
            self.bead(place, expedition.kit.charm(worn.charm));
        }
    }

    /// A diamond for each level, round `middle`. Those up to `level` are filled.
    pub(super) fn level_pips(&self, middle: Pos2, radius: f32, level: u8, colour: ThemeColour) {
        let shade = if self.theme.is_plain() { 0.0 } else { 0.2 };
        let empty = self.look.panel.shaded(shade);
        for pip in 0..Charm::TOP_LEVEL {
            let at = middle + vec2((f32::from(pip) - 1.0) * 2.3 * radius, 0.0);
            let fill = if pip < level { colour } else { empty };
            self.diamond(at, egui::Vec2::splat(radius), fill, (1.5, self.look.text));
        }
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
