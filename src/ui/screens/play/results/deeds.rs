//! What each charm did in an expedition: a small chart on the result, and a page with all of it.

use std::cmp::Reverse;

use bevy_egui::egui::Rect;

use crate::{
    game::{
        Expedition,
        expedition::{Deeds, Source, WorldRecord},
    },
    theme::{ThemeColour, art},
    ui::{
        prelude::*,
        screens::charms::family_picture,
        widgets::{Brush, split},
    },
};

/// The chart has room for this many bars.
const MOST_BARS: usize = 8;
const WIDEST_BAR: f32 = 58.0;
const ROW_HEIGHT: f32 = 34.0;
/// The widths of the name, the bar, the damage, the kills and the other deeds.
const COLUMNS: [f32; 5] = [2.6, 3.0, 1.2, 1.2, 1.2];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Deeds), show_page);
}

struct Doer {
    source: Source,
    name: String,
    picture: String,
    colour: ThemeColour,
    deeds: Deeds,
}

/// Every worn charm and whatever else did something, with the most damage first.
fn doers(brush: &Brush, expedition: &Expedition) -> Vec<Doer> {
    let mut deeds = expedition.record.deeds.clone();
    deeds.retain(|_, it| it.damage + it.kills + it.other > 0);
    for worn in &expedition.worn {
        deeds.entry(Source::Charm(worn.charm)).or_default();
    }
    let words = brush.words;
    let snake = format!("camp/snake-{}", expedition.kit.breed.name);
    let plain = brush.look.chart();
    let doer = |(source, deeds)| {
        let (name, picture, colour) = match source {
            Source::Bite => (words.get("deeds-of-bites"), snake.clone(), plain),
            Source::Coil => (words.get("deeds-of-coils"), "icons/restart".into(), plain),
            Source::Snake => (words.breed(&expedition.kit.breed), snake.clone(), plain),
            Source::Charm(charm) => {
                let charm = expedition.kit.charm(charm);
                let bead = art::bead(&charm.name);
                (words.charm(charm), bead, brush.family_colour(charm.family))
            }
            Source::Bonus(family, needs) => {
                let of = ("family", words.variant("family", family).into());
                let name = words.with("deeds-of-bonus", [of, ("count", needs.into())]);
                (name, family_picture(family), brush.family_colour(family))
            }
        };
        Doer {
            source,
            name,
            picture,
            colour,
            deeds,
        }
    };
    let mut doers = Vec::from_iter(deeds.into_iter().map(doer));
    doers.sort_by_key(|it| Reverse(it.deeds.damage));
    doers
}

/// The damage a step in the first world against that in the last one fought in, once there have been two.
pub(super) fn growth(expedition: &Expedition, words: &Words) -> Option<String> {
    let record = &expedition.record;
    let last = record.last_world_fought_in();
    if last == 0 {
        return None;
    }
    let rate = |world: usize| {
        let WorldRecord { damage, steps } = record.worlds[world];
        words.decimal(format!("{:.2}", damage as f64 / steps.max(1) as f64))
    };
    let names = [
        ("first", words.nth_world(0).into()),
        ("before", rate(0).into()),
        ("last", words.nth_world(last).into()),
        ("after", rate(last).into()),
    ];
    Some(words.with("damage-a-step", names))
}

/// A bar of damage over each worn charm's bead, and over whatever else there is room for.
pub(super) fn paint_chart(brush: &Brush, area: Rect, expedition: &Expedition, grown: f32) {
    let mut doers = doers(brush, expedition);
    let is_worn =
        |it: &Doer| matches!(it.source, Source::Charm(charm) if expedition.level_of(charm) > 0);
    doers.retain(|it| is_worn(it) || it.deeds.damage > 0);
    doers.sort_by_key(|it| !is_worn(it));
    doers.truncate(MOST_BARS);
    doers.sort_by_key(|it| Reverse(it.deeds.damage));
    let most = doers.first().map_or(0, |it| it.deeds.damage).max(1);
    brush.plate(area, brush.look.button);
    let inside = area.shrink(4.0);
    let width = (WIDEST_BAR * doers.len() as f32).min(inside.width());
    let line = Rect::from_center_size(inside.center(), vec2(width, inside.height()));
    for (doer, column) in doers.iter().zip(split(line, &vec![1.0; doers.len()], 2.0)) {
        let side = (column.width() * 0.8).min(column.height() * 0.38).round();
        let bead = square(column.center_bottom() - vec2(0.0, side / 2.0), side);
        let size = (side * 0.42).max(10.0);
        let room = bead.top() - column.top() - size * 1.3;
        let height = room * grown * doer.deeds.damage as f32 / most as f32;
        let bar = bead.shrink2(vec2(side * 0.16, 0.0));
        let bar = bar
            .with_min_y(bead.top() - height)
            .with_max_y(bead.center().y);
        brush
            .painter
            .rect_filled(bar, brush.radius(bar) * 0.6, doer.colour);
        brush.picture(bead, &doer.picture, 0.0);
        let damage = brush.text(doer.deeds.damage.to_string()).size(size).bold();
        damage
            .fit(column.width())
            .at(bar.center_top(), Align2::CENTER_BOTTOM);
    }
}

fn show_page(mut overlay: Overlay, mut commands: Commands, expedition: Option<Res<Expedition>>) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("deeds"));
        if let Some(expedition) = expedition.as_deref() {
            let mut lines = vec![words.place_on_route(expedition)];
            lines.extend(growth(expedition, words));
            menu.centred(lines.join(" · "), 17.0, menu.brush.look.record);
            list_doers(menu, &doers(&menu.brush.clone(), expedition));
        }
        menu.space(menu.room() - menu.height_of(1));
        menu.foot_with_back(&mut commands);
    });
}

fn list_doers(menu: &mut Menu, doers: &[Doer]) {
    let words = menu.brush.words;
    let titles = ["deeds-damage", "deeds-kills", "deeds-other"].map(|id| words.get(id));
    let strip = menu.strip(22.0).shrink2(vec2(22.0, 0.0));
    for (title, place) in titles.iter().zip(&split(strip, &COLUMNS, 8.0)[2..]) {
        let title = menu.brush.silent().text(title).size(14.0).bold();
        title
            .fit(place.width())
            .at(place.center(), Align2::CENTER_CENTER);
    }
    let most = doers.first().map_or(0, |it| it.deeds.damage).max(1);
    menu.list(menu.height_of(1), |menu| {
        for doer in doers {
            let row = menu.row(ROW_HEIGHT, Sense::hover());
            let figures = [doer.deeds.damage, doer.deeds.kills, doer.deeds.other];
            let spoken = titles
                .iter()
                .zip(figures)
                .map(|(title, it)| format!("{title} {it}"));
            let spoken = Vec::from_iter(spoken).join(", ");
            row.describe(egui::WidgetType::Label, &doer.name, &spoken, true);
            let brush = menu.brush.silent();
            brush.tray(row.rect, row.is_focused);
            let places = split(row.rect.shrink2(vec2(10.0, 0.0)), &COLUMNS, 8.0);
            let bead = square(
                places[0].left_center() + vec2(ROW_HEIGHT / 2.0, 0.0),
                ROW_HEIGHT,
            );
            brush.picture(bead, &doer.picture, 0.0);
            let room = places[0].with_min_x(bead.right() + 8.0);
            let name = brush.text(&doer.name).bold().fit(room.width());
            name.at(room.left_center(), Align2::LEFT_CENTER);
            let share = doer.deeds.damage as f32 / most as f32;
            brush.progress_bar(places[1].shrink2(vec2(0.0, 9.0)), share, doer.colour);
            for (figure, place) in figures.into_iter().zip(&places[2..]) {
                let figure = brush.text(figure.to_string()).bold().fit(place.width());
                figure.at(place.center(), Align2::CENTER_CENTER);
            }
        }
    });
}
