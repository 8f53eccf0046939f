//! Beside the pause menu of an expedition: the cards that are worn, and the families' bonuses.

use bevy_egui::egui::Rect;

use crate::{
    game::{Expedition, expedition::Worn},
    ui::{
        prelude::*,
        screens::charms::{Change, Face, paint_bonuses},
        widgets::{Brush, split},
    },
};

const GAP: f32 = 24.0;
/// The pause card reaches this far beyond its contents, with a gap.
const CARD_MARGIN: f32 = 30.0;
/// With less room than this for each, the charms are a list.
const LEAST_CARD: egui::Vec2 = vec2(150.0, 220.0);
const TALLEST_ROW: f32 = 72.0;
const TALLEST: f32 = 1120.0;

/// Fills the side of the panel that the pause menu's `card` leaves free.
pub(super) fn show_worn_charms(brush: &Brush, panel: Rect, card: Rect, expedition: &Expedition) {
    let room = if card.center().x > panel.center().x {
        panel.with_max_x(card.left() - CARD_MARGIN)
    } else {
        panel.with_min_x(card.right() + CARD_MARGIN)
    };
    let room = Rect::from_center_size(room.center(), room.size().min(vec2(900.0, TALLEST)));
    let room = room.shrink(room.height() * 0.012);
    let bonuses_height = match room.size() {
        size if size.x >= 840.0 && size.y >= 500.0 => 62.0,
        size if size.y >= 500.0 && size.x >= 410.0 => 140.0,
        _ => 36.0,
    };
    let (above, bonuses) = room.split_top_bottom_at_y(room.bottom() - bonuses_height);
    if expedition.worn.is_empty() {
        return;
    }
    let columns = if above.width() > above.height() { 3 } else { 2 };
    let lines = expedition.worn.len().div_ceil(columns);
    let largest = above.size() / vec2(columns as f32, lines as f32) - vec2(GAP, GAP);
    if (largest / LEAST_CARD).min_elem() >= 1.0 {
        paint_cards(brush, above, columns, largest.min(Face::SIZE), expedition);
    } else {
        paint_list(brush, above, expedition);
    }
    if bonuses.width() >= 390.0 {
        paint_bonuses(brush, bonuses, expedition, Change::default());
    } else {
        list_bonuses(brush, bonuses, expedition);
    }
}

fn face_of(brush: &Brush, worn: Worn, expedition: &Expedition) -> Face {
    let face = Face::of_charm(brush, expedition.kit.charm(worn.charm), worn.level);
    brush.say(format!("{}: {}", face.name, face.about));
    face
}

fn paint_cards(
    brush: &Brush,
    area: Rect,
    columns: usize,
    size: egui::Vec2,
    expedition: &Expedition,
) {
    let lines = expedition.worn.chunks(columns);
    let pitch = size + vec2(GAP, GAP);
    let top = area.center().y - pitch.y * (lines.len() as f32 - 1.0) / 2.0;
    for (index, line) in lines.enumerate() {
        let middle = pos2(area.center().x, top + pitch.y * index as f32);
        let whole = Rect::from_center_size(middle, vec2(pitch.x * line.len() as f32 - GAP, size.y));
        for (&worn, place) in line.iter().zip(split(whole, &vec![1.0; line.len()], GAP)) {
            face_of(brush, worn, expedition).paint(brush, place);
        }
    }
}

fn paint_list(brush: &Brush, area: Rect, expedition: &Expedition) {
    let count = expedition.worn.len() as f32;
    let height = (area.height() / count).min(TALLEST_ROW);
    let silent = brush.silent();
    for (index, &worn) in expedition.worn.iter().enumerate() {
        let face = face_of(brush, worn, expedition);
        let top = area.bottom() - height * (count - index as f32);
        let row = area.with_min_y(top).with_max_y(top + height - 4.0);
        brush.plate(row, brush.look.panel);
        let side = (height * 0.56).round();
        let bead = square(row.left_center() + vec2(side / 2.0 + 6.0, -4.0), side);
        brush.bead(bead, expedition.kit.charm(worn.charm));
        brush.level_pips(
            bead.center_bottom() + vec2(0.0, 4.0),
            4.5,
            worn.level,
            face.colour,
        );
        let room = row.shrink(3.0).with_min_x(bead.right() + 8.0);
        let line = format!("{}: {}", face.name, face.about);
        silent.write_in(room, &line, 14.0, brush.look.text);
    }
}

/// Where the plates do not fit, the bonuses that are earned are named.
fn list_bonuses(brush: &Brush, area: Rect, expedition: &Expedition) {
    let earned = Vec::from_iter(expedition.bonuses().map(|it| brush.words.about_bonus(it)));
    if !earned.is_empty() {
        brush.plate(area, brush.look.accent);
        let room = area.shrink2(vec2(6.0, 0.0));
        brush.write_in(room, &earned.join(" "), 13.0, brush.look.on_accent);
    }
}
