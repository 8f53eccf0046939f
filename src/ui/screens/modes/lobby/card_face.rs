//! Paints a snake's card: its picture, its name and its marks.

use bevy_egui::egui::Rect;

use super::cards::{Card, Readiness};
use crate::{
    theme::art,
    ui::{
        prelude::*,
        typing::Typing,
        widgets::{Brush, Pose},
    },
};

pub(super) const CARD_HEIGHT: f32 = 158.0;
const PADDING: f32 = 6.0;
/// Where each part ends, measured from the top of the card.
const MARKS_END: f32 = 15.0;
const PICTURE_END: f32 = 71.0;
const NAME_END: f32 = 90.0;
const ABOUT_END: f32 = 121.0;
const FOOT_START: f32 = 124.0;
/// The side of a mark in a top corner, and how far it juts out above the card.
const MARK: f32 = 28.0;
const JUT: f32 = 13.0;
const BADGE_HEIGHT: f32 = 16.0;
/// A card has this share of its snake's colour.
const TINT: f32 = 0.3;

/// The places on a card.
pub(super) struct CardPlaces {
    pub(super) whole: Rect,
    pub(super) left_mark: Rect,
    pub(super) right_mark: Rect,
    picture: Rect,
    name: Rect,
    about: Rect,
    pub(super) foot: Rect,
}

impl CardPlaces {
    pub(super) fn new(whole: Rect) -> Self {
        let band = |from: f32, to: f32| {
            let across = whole.x_range().shrink(PADDING);
            Rect::from_x_y_ranges(across, whole.top() + from..=whole.top() + to)
        };
        let inwards = vec2(MARK / 2.0 + 2.0, 0.0);
        let down = vec2(0.0, MARK / 2.0 - JUT);
        Self {
            whole,
            left_mark: square(whole.left_top() + inwards + down, MARK),
            right_mark: square(whole.right_top() - inwards + down, MARK),
            picture: band(MARKS_END, PICTURE_END).expand2(vec2(PADDING / 2.0, 0.0)),
            name: band(PICTURE_END, NAME_END),
            about: band(NAME_END, ABOUT_END),
            foot: band(FOOT_START, CARD_HEIGHT - PADDING),
        }
    }
}

/// `hop` is how high the snake is in the air, and `typed` a new name that is being typed for it.
pub(super) fn paint_card(
    menu: &Menu,
    places: &CardPlaces,
    card: &Card,
    hop: f32,
    typed: Option<(&str, &Typing)>,
) {
    let brush = &menu.brush;
    paint_ground(brush, places.whole, card);
    let looks = card.looks;
    let hopping = brush.posed(Pose::default().moved(vec2(0.0, -hop)));
    if looks.is_rival {
        hopping.rival_snake(places.picture, looks.colour);
    } else {
        hopping.seated_snake(places.picture, looks.colour, looks.skin);
        hopping.snakes_hat(places.picture, looks.hat);
    }
    match typed {
        Some((name, typing)) => brush.typed_text(places.name, name, Some(typing)),
        None => brush.typed_text(places.name, &card.name, None),
    }
    write_about(brush, places.about, card);
    if let Some(team) = card.team {
        let name = brush.words.variant("team", team);
        paint_mark(
            menu,
            places.left_mark,
            art::team_badge(team.side()),
            card,
            &name,
        );
    }
    if let Some(readiness) = card.readiness {
        let (picture, id) = match readiness {
            Readiness::Ready => ("party/ready", "is-ready"),
            Readiness::NotYet => ("party/waiting", "is-not-ready"),
        };
        paint_mark(menu, places.right_mark, picture, card, &brush.words.get(id));
    }
}

fn paint_ground(brush: &Brush, place: Rect, card: &Card) {
    if brush.theme.is_plain() {
        return brush.plate(place, brush.look.panel);
    }
    let snake = match card.looks.skin.look() {
        Some(_) => brush.theme.skin(card.looks.skin).0[0],
        None => brush.theme.snake.colours(card.looks.colour)[0],
    };
    brush.plate(place, brush.theme.menus.panel.mix(snake, TINT));
    brush.outline(place, 2.5, snake.mix(brush.look.text, 0.35));
}

fn paint_mark(menu: &Menu, place: Rect, picture: &str, card: &Card, meaning: &str) {
    menu.brush.picture(place, picture, 0.0);
    menu.describe_picture(place, &format!("{}: {meaning}", card.name));
}

/// The badges, if there are any, have a line above the small words.
fn write_about(brush: &Brush, mut area: Rect, card: &Card) {
    if !card.badges.is_empty() {
        let line = area.with_max_y(area.top() + BADGE_HEIGHT);
        paint_badges(brush, line, &card.badges);
        area.min.y = line.bottom();
    }
    let sized = |size| brush.text(&card.about).size(size);
    let width = area.width();
    if card.looks.is_rival {
        let mut lines = sized(12.0).wrapped_centred(width);
        if lines.size().y > area.height() {
            lines = sized(10.0).wrapped_centred(width);
        }
        lines.around(area.center());
    } else if !card.about.is_empty() {
        let line = sized(area.height().min(14.0) - 1.0).bold().fit(width);
        line.at(area.center(), Align2::CENTER_CENTER);
    }
}

fn paint_badges(brush: &Brush, line: Rect, badges: &[String]) {
    const MARGIN: f32 = 10.0;
    const GAP: f32 = 3.0;
    let widest = line.width() / badges.len() as f32 - MARGIN;
    let text = |badge: &String| brush.text(badge).size(12.0).bold().fit(widest);
    let whole: f32 = badges
        .iter()
        .map(|it| text(it).width() + MARGIN + GAP)
        .sum();
    let mut left = line.center() - vec2((whole - GAP) / 2.0, 0.0);
    for badge in badges.iter().map(text) {
        let size = vec2(badge.width() + MARGIN, BADGE_HEIGHT);
        let plate = Align2::LEFT_CENTER.anchor_size(left, size);
        brush.plate(plate, brush.look.text);
        let badge = badge.colour(brush.theme.menus.panel);
        badge.at(plate.center(), Align2::CENTER_CENTER);
        left.x = plate.right() + GAP;
    }
}

pub(super) fn paint_ping(brush: &Brush, area: Rect, ping: &str) {
    const ICON: f32 = 18.0;
    let text = brush.text(ping).size(13.0).fit(area.width() - ICON - 2.0);
    let left = area.center() - vec2((ICON + 2.0 + text.width()) / 2.0, 0.0);
    let icon = brush.icon(left, ICON, "signal");
    text.at(icon.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER);
}

/// A seat that someone could still take, with an `icon` and the message that says how.
pub(super) fn paint_empty_card(brush: &Brush, place: Rect, icon: &str, message: &str) {
    brush.outline(place, 2.0, brush.look.button);
    let text = brush.text(brush.words.get(message)).size(13.5);
    let lines = text
        .colour(brush.look.muted)
        .fit(place.width() * 1.5)
        .wrapped_centred(place.width() - 12.0);
    let top = place.center_bottom() - vec2(0.0, lines.size().y + 10.0);
    lines.at(top);
    let middle = place.center() - vec2(0.0, 14.0);
    brush
        .faded(0.55)
        .picture(square(middle, 56.0), &format!("icons/{icon}"), 0.0);
}
