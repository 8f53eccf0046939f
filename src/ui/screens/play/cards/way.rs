//! The strip under the cards, which shows how far the expedition has come.

use bevy_egui::egui::Rect;

use super::face::Wording;
use crate::{
    game::{
        CardExpedition,
        card_expedition::{Boss, Card, Gift},
    },
    ui::{prelude::*, widgets::Brush},
};

const ROAD_HEIGHT: f32 = 58.0;
const HELD_HEIGHT: f32 = 46.0;
const LEAST_HEIGHT: f32 = 44.0;
/// A held card has its picture if it has this much room, and never takes more than the widest.
const LEAST_WIDTH_FOR_PICTURE: f32 = 130.0;
const WIDEST_HELD: f32 = 190.0;
const GAP: f32 = 8.0;

/// Only a roomy window lists the cards that are held.
pub(super) fn height(expedition: &CardExpedition, squeeze: f32) -> f32 {
    if squeeze > 0.9 && !expedition.cards.is_empty() {
        ROAD_HEIGHT + HELD_HEIGHT
    } else {
        (ROAD_HEIGHT * squeeze).max(LEAST_HEIGHT)
    }
}

/// The hearts, the stages and the score, over the cards that are held.
pub(super) fn the_way_so_far(menu: &Menu, strip: Rect, expedition: &CardExpedition, score: u64) {
    let brush = &menu.brush;
    let look = menu.brush.look;
    brush.slab(strip, look.panel);
    let mut inside = strip.shrink2(vec2(16.0, 6.0)).translate(vec2(0.0, -2.0));
    if strip.height() > ROAD_HEIGHT + HELD_HEIGHT / 2.0 {
        let (upper, held) = inside.split_top_bottom_at_y(inside.bottom() - HELD_HEIGHT);
        inside = upper;
        held_cards(brush, held.shrink2(vec2(0.0, 2.0)), &expedition.cards);
    }
    let left = brush.card_expedition_hearts(inside.left_center(), 32.0, expedition);
    menu.describe_picture(
        inside.with_max_x(left),
        &brush.words.counted("hearts", expedition.hearts),
    );
    let score = brush
        .text(score.to_string())
        .size(28.0)
        .bold()
        .at(inside.right_center(), Align2::RIGHT_CENTER);
    let road = inside
        .with_min_x(left + 34.0)
        .with_max_x(score.left() - 40.0);
    paint_road(brush, road, expedition);
}

/// A tick for each stage that is cleared, and a boss or a dot for each that is to come.
fn paint_road(brush: &Brush, road: Rect, expedition: &CardExpedition) {
    let look = brush.look;
    brush.painter.hline(
        road.x_range(),
        road.center().y,
        (5.0, look.button.mix(look.text, 0.15)),
    );
    for stage in 1..=CardExpedition::STAGES {
        let at = road.lerp_inside(vec2(
            (stage - 1) as f32 / (CardExpedition::STAGES - 1) as f32,
            0.5,
        ));
        if stage <= expedition.stage {
            brush.icon(at - vec2(12.0, 0.0), 24.0, "tick");
        } else if let Some(boss) = Boss::of_stage(stage) {
            let place = Rect::from_center_size(at, vec2(38.0, 38.0));
            brush.picture(place, &format!("items/{}", boss.name()), 0.0);
        } else {
            brush
                .painter
                .circle(at, 8.0, look.button, (2.0, look.muted));
        }
    }
}

fn held_cards(brush: &Brush, line: Rect, cards: &[Card]) {
    let heading = brush.text(brush.words.get("your-cards")).size(17.0).bold();
    let left = heading.at(line.left_center(), Align2::LEFT_CENTER).right() + 2.0 * GAP;
    let pitch = ((line.right() + GAP - left) / cards.len() as f32).min(WIDEST_HELD);
    for (index, &card) in cards.iter().enumerate() {
        let corner = pos2(left + pitch * index as f32, line.top());
        held_card(
            brush,
            Rect::from_min_size(corner, vec2(pitch - GAP, line.height())),
            card,
        );
    }
}

/// The gift's picture and name, over the name of its price.
fn held_card(brush: &Brush, place: Rect, card: Card) {
    brush.plate(place, brush.look.button);
    let mut room = place.shrink(4.0);
    if place.width() >= LEAST_WIDTH_FOR_PICTURE {
        let picture = room.with_max_x(room.left() + room.height() * 1.3);
        brush.picture(
            picture,
            &format!("tiles/{}", card.gift.id()),
            brush.radius(picture),
        );
        room.min.x = picture.right() + GAP;
    }
    let gift = Wording::of(card.gift, brush.words).name;
    let gift = brush.text(gift).size(15.0).bold().fit(room.width());
    gift.at(room.left_top(), Align2::LEFT_TOP);
    let price = Wording::of(Gift::Twist(card.price), brush.words).name;
    let price = brush.text(brush.words.named("price", price)).size(13.0);
    price
        .fit(room.width())
        .at(room.left_bottom(), Align2::LEFT_BOTTOM);
}
