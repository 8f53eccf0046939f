//! The strip under the cards, which shows how far the expedition has come.

use bevy_egui::egui::Rect;

use crate::{
    game::{
        Expedition,
        expedition::{Boss, Card, Gift},
    },
    ui::{prelude::*, widgets::Brush},
};

/// The hearts, the stages and the score, over the cards that are held.
pub(super) fn the_way_so_far(menu: &Menu, strip: Rect, expedition: &Expedition, score: u64) {
    let brush = &menu.brush;
    let look = menu.brush.look;
    brush.slab(strip, look.panel);
    let mut inside = strip.shrink2(vec2(16.0, 6.0)).translate(vec2(0.0, -2.0));
    if strip.height() > 80.0 && !expedition.cards.is_empty() {
        let (upper, held) = inside.split_top_bottom_at_fraction(0.55);
        inside = upper;
        held_cards(brush, held, &expedition.cards);
    }
    let left = brush.hearts(inside.left_center(), 32.0, expedition);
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
fn paint_road(brush: &Brush, road: Rect, expedition: &Expedition) {
    let look = brush.look;
    brush.painter.hline(
        road.x_range(),
        road.center().y,
        (5.0, look.button.mix(look.text, 0.15)),
    );
    for stage in 1..=Expedition::STAGES {
        let at = road.lerp_inside(vec2(
            (stage - 1) as f32 / (Expedition::STAGES - 1) as f32,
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

/// Each card is its gift beside its price.
fn held_cards(brush: &Brush, line: Rect, cards: &[Card]) {
    let side = line.height().min(line.width() / 20.0).floor() - 2.0;
    let pitch = 2.0 * side + 12.0;
    let left = line.center().x - (pitch * cards.len() as f32 - 12.0) / 2.0;
    for (index, card) in (0_u8..).zip(cards) {
        for (half, id) in [
            (0.0, card.gift.id()),
            (side + 1.0, Gift::Twist(card.price).id()),
        ] {
            let corner = pos2(left + pitch * f32::from(index) + half, line.top());
            let place = Rect::from_min_size(corner, vec2(side, side));
            brush.picture(place, &format!("tiles/{id}"), brush.radius(place));
        }
    }
}
