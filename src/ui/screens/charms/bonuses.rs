//! A plate for each family, with how near its bonuses are.

use bevy_egui::egui::{Pos2, Rect};

use super::family_picture;
use crate::{
    game::{
        Expedition,
        expedition::{Family, FamilyBonus},
    },
    theme::ThemeColour,
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

const GAP: f32 = 10.0;
/// From this size, a plate has its family's name over its bonus.
const ROOMY: egui::Vec2 = vec2(200.0, 52.0);
/// The room that a small plate needs for its emblem and its pips.
const MARKS_WIDTH: f32 = 92.0;
const TIP: egui::Vec2 = vec2(380.0, 96.0);
const PIPS: usize = 4;
const PIP_PITCH: f32 = 12.5;

/// What a choice would do to the number of charms in two families.
#[derive(Clone, Copy, Default)]
pub(in crate::ui::screens) struct Change {
    pub(in crate::ui::screens) gains: Option<Family>,
    pub(in crate::ui::screens) loses: Option<Family>,
}

impl Change {
    fn count(self, family: Family, expedition: &Expedition) -> usize {
        let gained = expedition.count_of(family) + usize::from(self.gains == Some(family));
        gained.saturating_sub(usize::from(self.loses == Some(family)))
    }

    /// The bonus that it would bring.
    pub(in crate::ui::screens) fn completes(self, expedition: &Expedition) -> Option<&FamilyBonus> {
        let family = self.gains?;
        let count = self.count(family, expedition);
        let mut all = expedition.kit.bonuses.iter();
        let bonus = all.find(|it| it.family == family && usize::from(it.needs) == count)?;
        (count > expedition.count_of(family)).then_some(bonus)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Wanting,
    Earned,
    AboutToBeEarned,
}

struct Plate {
    family: Family,
    worn: usize,
    /// How many would be worn after the choice.
    after: usize,
    standing: Standing,
    line: String,
}

/// A tall `area` has two lines of plates. In a narrow one, only the family that matters most has words.
pub(in crate::ui::screens) fn paint_bonuses(
    brush: &Brush,
    area: Rect,
    expedition: &Expedition,
    change: Change,
) {
    for (plate, place) in lay_plates(area, expedition, change, brush.words) {
        let name = brush.words.variant("family", plate.family);
        let bonuses = all_bonuses(plate.family, expedition, brush.words).join(" ");
        brush.say(format!("{name} {} / {PIPS}: {bonuses}", plate.worn));
        plate.paint(&brush.silent(), place, name);
    }
}

/// Over the plate that the mouse is on, all of its family's bonuses.
pub(in crate::ui::screens) fn paint_hovered_bonuses(
    brush: &Brush,
    area: Rect,
    expedition: &Expedition,
    change: Change,
) {
    let Some(pointer) = brush.painter.ctx().pointer_hover_pos() else {
        return;
    };
    for (plate, place) in lay_plates(area, expedition, change, brush.words) {
        if place.contains(pointer) {
            let brush = brush.silent();
            let left = place.left().min(area.right() - TIP.x);
            let tip = Align2::LEFT_BOTTOM.anchor_size(pos2(left, place.top() - GAP), TIP);
            let room = brush.slab(tip, brush.look.panel).shrink(GAP);
            let text = all_bonuses(plate.family, expedition, brush.words).join("\n");
            brush.write_in(room, &text, 16.0, brush.look.text);
        }
    }
}

fn lay_plates(
    area: Rect,
    expedition: &Expedition,
    change: Change,
    words: &Words,
) -> Vec<(Plate, Rect)> {
    let families = Family::VARIANTS.iter();
    let plates = Vec::from_iter(families.map(|&it| Plate::new(it, expedition, change, words)));
    let mut shares = vec![1.0; plates.len()];
    let places = if area.height() >= 2.0 * ROOMY.y + GAP {
        let (upper, lower) = area.split_top_bottom_at_fraction(0.5);
        let lines = [upper, lower].map(|it| it.shrink2(vec2(0.0, GAP / 2.0)));
        lines.map(|line| split(line, &[1.0; 2], GAP)).concat()
    } else {
        let weight = |it: &Plate| (change.gains == Some(it.family), it.after);
        let foremost = (0..plates.len())
            .rev()
            .max_by_key(|&it| weight(&plates[it]));
        if area.width() < 4.0 * (ROOMY.x + GAP) || area.height() < ROOMY.y {
            let small = MARKS_WIDTH + GAP;
            shares[foremost.unwrap_or(0)] = ((area.width() + GAP) / small - 3.0).max(1.0);
        }
        split(area, &shares, GAP)
    };
    plates.into_iter().zip(places).collect()
}

impl Plate {
    fn new(family: Family, expedition: &Expedition, change: Change, words: &Words) -> Self {
        let earned = expedition.bonuses().filter(|it| it.family == family);
        let earned = Vec::from_iter(earned.map(|it| words.about_bonus(it)));
        let completed = change.completes(expedition);
        let (standing, line) = match completed {
            Some(bonus) if bonus.family == family => {
                (Standing::AboutToBeEarned, words.about_bonus(bonus))
            }
            _ if earned.is_empty() => (
                Standing::Wanting,
                next_bonus(family, expedition, words).unwrap_or_default(),
            ),
            // A card of this family shows what it leads towards.
            _ if change.gains == Some(family) => (
                Standing::Earned,
                next_bonus(family, expedition, words).unwrap_or_else(|| earned.join(" ")),
            ),
            _ => (Standing::Earned, earned.join(" ")),
        };
        Self {
            family,
            worn: expedition.count_of(family),
            after: change.count(family, expedition),
            standing,
            line,
        }
    }

    fn paint(&self, brush: &Brush, place: Rect, name: String) {
        let look = brush.look;
        let (fill, ink) = match self.standing {
            Standing::AboutToBeEarned => (look.accent, look.on_accent),
            Standing::Earned => (look.panel, look.text),
            Standing::Wanting if brush.theme.is_plain() => (look.panel, look.muted),
            Standing::Wanting => (
                look.text.mix(brush.family_colour(Family::Scale), 0.16),
                look.panel.mix(look.text, 0.15),
            ),
        };
        let face = brush.slab(place, fill).shrink2(vec2(7.0, 2.0));
        let is_roomy = place.width() >= ROOMY.x && place.height() >= ROOMY.y;
        let side = if is_roomy { 38.0 } else { 26.0 };
        let emblem = square(face.left_center() + vec2(side / 2.0, 0.0), side);
        brush.picture(emblem, &family_picture(self.family), 0.0);
        let mut room = face.with_min_x(emblem.right() + 5.0);
        let pips_width = PIP_PITCH * PIPS as f32;
        if is_roomy {
            let (top, rest) = room.split_top_bottom_at_y(room.top() + 23.0);
            let name = brush.text(name).size(16.0).heavy().colour(ink);
            name.fit(top.width() - pips_width)
                .at(top.left_center(), Align2::LEFT_CENTER);
            self.paint_pips(brush, top.right_center() - vec2(pips_width, 0.0), ink);
            room = rest;
        } else {
            self.paint_pips(brush, room.left_center(), ink);
            room.min.x += pips_width + 6.0;
        }
        if room.width() > MARKS_WIDTH {
            brush.write_in(room, &self.line, 13.0, ink);
        }
    }

    /// A pip that the choice would fill or empty has a dot in it.
    fn paint_pips(&self, brush: &Brush, left: Pos2, ink: ThemeColour) {
        for pip in 0..PIPS {
            let at = left + vec2((pip as f32 + 0.5) * PIP_PITCH, 0.0);
            if pip < self.worn.min(self.after) {
                let colour = brush.family_colour(self.family);
                brush.painter.circle_filled(at, 5.0, colour);
            } else if pip < self.worn.max(self.after) {
                brush.painter.circle_filled(at, 2.5, ink);
            }
            brush.painter.circle_stroke(at, 4.5, (1.2, ink));
        }
    }
}

fn next_bonus(family: Family, expedition: &Expedition, words: &Words) -> Option<String> {
    let worn = expedition.count_of(family);
    let mut all = expedition.kit.bonuses.iter();
    let bonus = all.find(|it| it.family == family && usize::from(it.needs) > worn)?;
    Some(with_need(bonus, words))
}

fn all_bonuses(family: Family, expedition: &Expedition, words: &Words) -> Vec<String> {
    let own = expedition
        .kit
        .bonuses
        .iter()
        .filter(|it| it.family == family);
    own.map(|it| with_need(it, words)).collect()
}

fn with_need(bonus: &FamilyBonus, words: &Words) -> String {
    let about = words.about_bonus(bonus);
    words.with(
        "bonus-to-come",
        [("count", bonus.needs.into()), ("bonus", about.into())],
    )
}
