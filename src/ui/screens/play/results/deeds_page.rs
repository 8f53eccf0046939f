//! The page with all that each charm did in an expedition, beside the snake that wore them.

use bevy_egui::egui::Rect;

use super::deeds::{Doer, doers, growth};
use crate::{
    game::Expedition,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait, split},
    },
};

const ROW_HEIGHT: f32 = 38.0;
/// The widths of the name, the bar, the damage, the kills and the other deeds.
const COLUMNS: [f32; 5] = [3.0, 1.8, 1.2, 1.0, 3.0];
const GAP: f32 = 8.0;
const SNAKE_WIDTH: f32 = 220.0;
/// A narrower page does without the snake.
const LEAST_WIDTH_FOR_SNAKE: f32 = 860.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Deeds), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, expedition: Option<Res<Expedition>>) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("deeds"));
        if let Some(expedition) = expedition.as_deref() {
            let mut lines = vec![words.place_on_route(expedition)];
            lines.extend(growth(expedition, words));
            menu.centred(lines.join(" · "), 17.0, menu.brush.look.record);
            let mut area = menu.strip(menu.room() - menu.height_of(1));
            if area.width() >= LEAST_WIDTH_FOR_SNAKE {
                area.min.x = paint_snake(&menu.brush, area, expedition).right() + 2.0 * GAP;
            }
            let doers = doers(&menu.brush, expedition);
            menu.within(area, |menu| list_doers(menu, &doers));
        }
        menu.space(menu.room() - menu.height_of(1));
        menu.foot_with_back(&mut commands);
    });
}

/// Returns the room that it took, at the left of `area`.
fn paint_snake(brush: &Brush, area: Rect, expedition: &Expedition) -> Rect {
    let size = vec2(SNAKE_WIDTH, area.height().min(1.4 * SNAKE_WIDTH));
    let place = Align2::LEFT_CENTER.align_size_within_rect(size, area);
    let portrait = Portrait::new(brush.theme.outfit, Mood::Happy);
    brush.portrait_with_beads(place, portrait, Some(expedition));
    place
}

fn list_doers(menu: &mut Menu, doers: &[Doer]) {
    let words = menu.brush.words;
    let titles = ["deeds-damage", "deeds-kills"].map(|id| words.get(id));
    let strip = menu.strip(22.0).shrink2(vec2(10.0, 0.0));
    for (title, place) in titles.iter().zip(&split(strip, &COLUMNS, GAP)[2..]) {
        let title = menu.brush.silent().text(title).size(14.0).bold();
        title
            .fit(place.width())
            .at(place.center(), Align2::CENTER_CENTER);
    }
    let most = doers.first().map_or(0, |it| it.deeds.damage).max(1);
    menu.list(0.0, |menu| {
        for doer in doers {
            let row = menu.row(ROW_HEIGHT, Sense::hover());
            let [damage, kills] = &titles;
            let spoken = format!(
                "{damage} {}, {kills} {}. {}",
                doer.deeds.damage, doer.deeds.kills, doer.besides
            );
            row.describe(egui::WidgetType::Label, &doer.name, &spoken, true);
            let brush = menu.brush.silent();
            brush.tray(row.rect, row.is_focused);
            paint_row(&brush, row.rect.shrink2(vec2(10.0, 0.0)), doer, most);
        }
    });
}

/// A full bar is the `most` damage.
fn paint_row(brush: &Brush, row: Rect, doer: &Doer, most: u64) {
    let places = split(row, &COLUMNS, GAP);
    let side = ROW_HEIGHT - 4.0;
    let bead = square(places[0].left_center() + vec2(side / 2.0, 0.0), side);
    brush.picture(bead, &doer.picture, 0.0);
    let room = places[0].with_min_x(bead.right() + GAP);
    let name = brush.text(&doer.name).bold().fit(room.width());
    name.at(room.left_center(), Align2::LEFT_CENTER);
    let mut for_words = places[4];
    if doer.deeds.damage > 0 {
        let share = doer.deeds.damage as f32 / most as f32;
        brush.progress_bar(places[1].shrink2(vec2(0.0, 11.0)), share, doer.colour);
        for (figure, place) in [doer.deeds.damage, doer.deeds.kills]
            .iter()
            .zip(&places[2..])
        {
            let figure = brush.text(figure.to_string()).bold().fit(place.width());
            figure.at(place.center(), Align2::CENTER_CENTER);
        }
    } else {
        for_words = for_words.union(places[1]);
    }
    brush.write_in(for_words, &doer.besides, 14.0, brush.look.text);
}
