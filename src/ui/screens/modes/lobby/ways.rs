//! The three ways to play, as picture tiles.

use bevy_egui::egui::{Rect, StrokeKind, WidgetType};

use crate::{
    game::PartyKind,
    ui::{prelude::*, widgets::Brush},
};

/// The usual way comes first.
const WAYS: [PartyKind; 3] = [
    PartyKind::FruitRace,
    PartyKind::LastSnake,
    PartyKind::Together,
];
/// A tile of this width has its words beside its picture. A narrower one has them under it.
const WIDE_TILE: f32 = 230.0;
const WIDE_HEIGHT: f32 = 88.0;
const NARROW_HEIGHT: f32 = 150.0;
/// The height of the words under a picture.
const WORDS_HEIGHT: f32 = 56.0;
const PADDING: f32 = 6.0;
const TIP_HEIGHTS: [f32; 2] = [72.0, 150.0];
/// The width of a tip's picture, as a multiple of its height.
const TIP_SHAPE: f32 = 1.75;

pub(in crate::ui) fn way_picture(way: PartyKind) -> String {
    let name = serde_variant::to_variant_name(&way).unwrap_or_default();
    format!("tiles/party-{name}")
}

pub(in crate::ui) fn choose_way(menu: &mut Menu, chosen: &mut PartyKind) {
    let is_wide = menu.ui.max_rect().width() >= WIDE_TILE * WAYS.len() as f32;
    menu.columns(
        WAYS.len(),
        if is_wide { WIDE_HEIGHT } else { NARROW_HEIGHT },
    );
    let words = menu.brush.words;
    for way in WAYS {
        let is_chosen = way == *chosen;
        let (row, [ink, _]) = menu.blank_button(&Button::new(words.variant("way", way)));
        row.explain(&words.variant("about-way", way));
        row.set_on(is_chosen);
        let mut brush = menu.brush.silent();
        brush.look.text = ink;
        paint_way(&brush, row.rect, way);
        if is_chosen {
            mark_as_chosen(&menu.brush, row.rect);
        }
        if menu.choose_if(row.is_chosen()) {
            *chosen = way;
        }
    }
}

/// The way that someone else has chosen.
pub(in crate::ui) fn show_way(menu: &mut Menu, way: PartyKind) {
    let words = menu.brush.words;
    let row = menu.row(WIDE_HEIGHT, Sense::hover());
    row.describe(WidgetType::Label, &words.variant("way", way), "", true);
    row.explain(&words.variant("about-way", way));
    menu.brush.tray(row.rect, row.is_focused);
    paint_way(&menu.brush.silent(), row.rect, way);
}

fn paint_way(brush: &Brush, tile: Rect, way: PartyKind) {
    let inside = tile.shrink(PADDING);
    let is_beside = tile.height() <= WIDE_HEIGHT + PADDING;
    // A face changes its height as it is pressed, and the picture must keep its size.
    let (picture, words) = if is_beside {
        let height = WIDE_HEIGHT - 3.0 * PADDING;
        let width = (inside.width() * 0.48).min(height * 1.5).floor();
        let picture = Rect::from_min_size(inside.min, vec2(width, height));
        (picture, inside.with_min_x(picture.right() + 8.0))
    } else {
        let height = NARROW_HEIGHT - WORDS_HEIGHT - 3.0 * PADDING;
        let picture = Rect::from_min_size(inside.min, vec2(inside.width().floor(), height));
        (picture, inside.with_min_y(picture.bottom()))
    };
    framed_picture(brush, picture, &way_picture(way));
    write_way(brush, words, way);
}

/// The way's name and its line, in the middle of `area`'s height.
fn write_way(brush: &Brush, area: Rect, way: PartyKind) {
    let is_large = area.width() > WIDE_TILE;
    let [name_size, about_size] = if is_large { [30.0, 17.0] } else { [19.0, 13.5] };
    let name_height = name_size * 1.25;
    let about = |size| {
        let text = brush.text(brush.words.variant("about-way", way));
        text.size(size).wrapped(area.width())
    };
    let fits = |&size: &f32| about(size).size().y <= area.height() + PADDING - name_height;
    let lines = about([about_size, 12.0].into_iter().find(fits).unwrap_or(10.0));
    let corner = area.left_center() - vec2(0.0, (name_height + lines.size().y) / 2.0);
    let name = brush.text(brush.words.variant("way", way)).size(name_size);
    name.heavy().fit(area.width()).at(corner, Align2::LEFT_TOP);
    lines.at(corner + vec2(0.0, name_height));
}

fn framed_picture(brush: &Brush, place: Rect, name: &str) {
    let radius = brush.radius(place) * 0.6;
    brush.picture(place, name, radius);
    if !brush.theme.is_plain() {
        let edge = (1.5, brush.look.text);
        brush
            .painter
            .rect_stroke(place, radius, edge, StrokeKind::Middle);
    }
}

fn mark_as_chosen(brush: &Brush, tile: Rect) {
    brush.outline(tile, 4.0, brush.look.chart());
    let middle = tile.min + vec2(11.0, 11.0);
    let edge = (3.0, brush.look.chart());
    brush
        .painter
        .circle(middle, 14.0, brush.theme.menus.panel, edge);
    brush.picture(square(middle, 20.0), "icons/tick", 0.0);
}

/// Shows the way's one new idea, if the page has room to spare.
pub(in crate::ui) fn show_tip(menu: &mut Menu, way: PartyKind) {
    let [lowest, tallest] = TIP_HEIGHTS;
    let room = menu.room() - 1.0;
    if room < lowest {
        return;
    }
    let strip = menu.strip(room);
    let height = (room - 2.0 * PADDING).min(tallest).floor();
    let brush = &menu.brush;
    let width = (height * TIP_SHAPE).floor();
    let text = brush.text(brush.words.variant("tip-way", way)).size(16.0);
    let lines = text
        .bold()
        .wrapped((strip.width() - width - 16.0).min(320.0));
    let both = Rect::from_center_size(strip.center(), vec2(width + 16.0 + lines.size().x, height));
    let picture = match way {
        PartyKind::LastSnake => "guide/party-beetle",
        PartyKind::FruitRace => "guide/party-steal",
        PartyKind::Together => "guide/party-hatch",
    };
    framed_picture(brush, both.with_max_x(both.left() + width), picture);
    let corner = Align2::RIGHT_CENTER
        .align_size_within_rect(lines.size(), both)
        .min;
    lines.at(corner);
}
