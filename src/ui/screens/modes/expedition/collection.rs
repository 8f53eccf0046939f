//! Every charm, a family to a line, beside the card of the one that has the focus.

use bevy_egui::egui::{Rect, WidgetType};

use crate::{
    game::expedition::Charm,
    levels::catalogue,
    ui::{
        prelude::*,
        screens::charms::Face,
        widgets::{Brush, Row, split},
    },
};

const LARGEST_CARD: egui::Vec2 = vec2(250.0, 360.0);
const GAP: f32 = 10.0;
const LOCKED_OPACITY: f32 = 0.25;
/// From this height, a family's line has its name above it.
const ROOMY_LINE: f32 = 96.0;
const TITLE_HEIGHT: f32 = 28.0;

pub(super) fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    progress: Res<Progress>,
    mut shown: Local<Option<&'static Charm>>,
) {
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("charms"));
        let area = menu.strip(menu.room() - menu.height_of(1));
        let card_width = (area.width() * 0.3).min(LARGEST_CARD.x) + 3.0 * GAP;
        let (grid, side) = area.split_left_right_at_x(area.right() - card_width);
        let families = Vec::from_iter(
            catalogue()
                .charms
                .chunk_by(|one, other| one.family == other.family),
        );
        let height = grid.height() / families.len() as f32;
        for (index, charms) in families.into_iter().enumerate() {
            let top = grid.top() + height * index as f32;
            let line = grid.with_min_y(top).with_max_y(top + height);
            *shown = list_family(menu, line, charms, &progress).or(*shown);
        }
        if let Some(charm) = *shown {
            let room = side.shrink(GAP).with_min_x(side.left() + 2.0 * GAP);
            let place = Rect::from_center_size(room.center(), room.size().min(LARGEST_CARD));
            face_of(&menu.brush, charm, &progress).paint(&menu.brush, place);
        }
        menu.foot_with_back(&mut commands);
    });
}

/// Returns the charm that has the focus.
fn list_family(
    menu: &mut Menu,
    mut line: Rect,
    charms: &'static [Charm],
    progress: &Progress,
) -> Option<&'static Charm> {
    let words = menu.brush.words;
    if line.height() >= ROOMY_LINE {
        let (title, rest) = line.split_top_bottom_at_y(line.top() + TITLE_HEIGHT);
        let family = charms.first()?.family;
        let name = menu
            .brush
            .text(words.variant("family", family))
            .size(19.0)
            .heavy();
        let name = name.at(title.left_center(), Align2::LEFT_CENTER);
        let about = menu.faint(words.variant("about-family", family));
        about
            .fit(title.right() - name.right() - GAP)
            .at(name.right_center() + vec2(GAP, 1.0), Align2::LEFT_CENTER);
        line = rest;
    }
    let places = split(
        line.shrink2(vec2(0.0, GAP / 2.0)),
        &vec![1.0; charms.len()],
        GAP,
    );
    let mut focused = None;
    for (index, (charm, place)) in charms.iter().zip(places).enumerate() {
        let row = menu.widget(place, Sense::CLICK, index == 0);
        let face = face_of(&menu.brush, charm, progress);
        row.describe(
            WidgetType::Button,
            &face.name,
            &face.spoken(words),
            !face.is_locked,
        );
        paint_bead(&menu.brush.silent(), &row, charm, face.is_locked);
        if row.is_focused {
            focused = Some(charm);
        }
    }
    focused
}

fn face_of(brush: &Brush, charm: &Charm, progress: &Progress) -> Face {
    let mut face = Face::of_charm(brush, charm, 1);
    if !progress.meets_unlock(&charm.name, charm.unlock.as_ref()) {
        face.is_locked = true;
        face.about = brush.words.how_to_open(charm.unlock.as_ref(), progress);
    }
    face
}

fn paint_bead(brush: &Brush, row: &Row, charm: &Charm, is_locked: bool) {
    brush.tray(row.rect, row.is_focused);
    let side = (row.rect.size().min_elem() * 0.86).round();
    let faded = brush.faded(if is_locked { LOCKED_OPACITY } else { 1.0 });
    faded.bead(square(row.rect.center(), side), charm);
    if is_locked {
        let place = square(row.rect.center(), (side * 0.5).round());
        brush.picture(place, "icons/lock", 0.0);
    }
}
