//! The three cards after a stage of an expedition, over a strip that shows the way so far.

use bevy_egui::egui::{Rect, WidgetType};

use super::run_status::RunStatus;
use crate::{
    autopilot::Autopilot,
    flow::{ChooseCard, PhaseRequest},
    game::{
        Expedition, Interlude,
        expedition::{Boss, Card, Gift},
    },
    ui::{prelude::*, widgets::Brush},
};

const PADDING: f32 = 10.0;
const TALLEST_CARD: f32 = 430.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Cards, show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    expedition: If<Res<Expedition>>,
) {
    let Some(interlude @ Interlude::Cards(cards)) = status.run.interlude else {
        return;
    };
    overlay.panel(|menu| {
        let (words, squeeze) = (menu.brush.words, menu.squeeze);
        let heading = menu.strip(56.0 * squeeze.powi(2) + 8.0).center();
        let cleared = words.with("stage-cleared", [("stage", expedition.stage.into())]);
        menu.brush.outlined_text(cleared, 42.0 * squeeze, heading);
        if menu.room() > 400.0 {
            let line = menu.strip(40.0).center() - vec2(0.0, 6.0);
            menu.brush
                .outlined_text(words.get("take-a-card"), 20.0, line);
        }
        let strip_height = (96.0 * squeeze.powi(2)).max(44.0);
        if status.is_on_autopilot() {
            menu.focus_on(Autopilot::card(&interlude).into());
        }
        menu.columns(
            3,
            (menu.room() - strip_height - 10.0 - 16.0 * squeeze).min(TALLEST_CARD),
        );
        for (index, card) in (0..).zip(cards) {
            if card_button(menu, card) {
                commands.trigger(ChooseCard(index));
            }
        }
        menu.strip(16.0 * squeeze);
        let strip = menu.strip(strip_height);
        the_way_so_far(menu, strip, &expedition, status.score());
        let pause = Align2::RIGHT_CENTER
            .anchor_size(heading + vec2(strip.width() / 2.0, 0.0), vec2(130.0, 36.0));
        menu.put_next_rows(vec![pause], true);
        let button =
            Button::new(menu.label("pause", "menu")).key(menu.brush.keys.first(Action::Back));
        if menu.button(button) | menu.pressed(Action::Back) {
            commands.trigger(PhaseRequest::Pause);
        }
    });
}

fn card_button(menu: &mut Menu, card: Card) -> bool {
    let (row, words) = (menu.row(0.0, Sense::CLICK), menu.brush.words);
    let [(gift, about_gift), (price, about_price)] =
        [card.gift, Gift::Twist(card.price)].map(|it| {
            (
                words.get(&it.id()),
                words.get(&format!("about-{}", it.id())),
            )
        });
    row.describe(
        WidgetType::Button,
        &gift,
        &format!("{about_gift} {price}: {about_price}"),
        true,
    );
    let (brush, look) = (menu.brush.silent(), menu.brush.look);
    let (fill, ink) = if row.is_focused {
        (look.accent, look.on_accent)
    } else {
        (look.panel, look.text)
    };
    brush.slab(row.rect, fill);

    let inside = row
        .rect
        .shrink(PADDING)
        .with_max_y(row.rect.bottom() - PADDING - f32::from(look.lip));
    let is_roomy = inside.height() > 300.0;
    let (name_size, line_size) = if is_roomy { (26.0, 16.0) } else { (18.0, 12.5) };
    let (top, cost) =
        inside.split_top_bottom_at_y(inside.bottom() - if is_roomy { 112.0 } else { 88.0 });
    let (picture, text) =
        top.split_top_bottom_at_y(top.bottom() - name_size - 3.9 * line_size - 10.0);
    brush.picture(
        picture,
        &format!("tiles/{}", card.gift.id()),
        brush.radius(row.rect) * 0.6,
    );
    let name = brush
        .text(gift)
        .size(name_size)
        .bold()
        .colour(ink)
        .fit(text.width());
    let name = name.at(
        text.center_top() + vec2(0.0, name_size * 0.2),
        Align2::CENTER_TOP,
    );
    let about = brush
        .text(about_gift)
        .size(line_size)
        .colour(ink)
        .wrapped_centred(text.width() - 8.0);
    about.at(pos2(text.center().x, name.bottom()));

    // The price is light on dark, the other way round from the gift.
    brush.plate(cost, look.text);
    let cost = cost.shrink(if is_roomy { 10.0 } else { 6.0 });
    let icon = Rect::from_min_size(
        cost.min,
        vec2(1.5, 1.0) * if is_roomy { 36.0 } else { 22.0 },
    );
    brush.picture(
        icon,
        &format!("tiles/twist-{}", card.price.name()),
        brush.radius(icon),
    );
    let name = brush
        .text(words.with("price", [("name", price.into())]))
        .size(line_size + 2.0)
        .bold()
        .colour(look.panel);
    name.fit(cost.right() - icon.right() - 8.0)
        .at(icon.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    let about = brush
        .text(about_price)
        .size(line_size.min(14.5))
        .colour(look.panel)
        .wrapped(cost.width());
    about.at(icon.left_bottom() + vec2(0.0, 5.0));
    menu.sound_if(row.is_chosen(), Sound::MenuChoose)
}

/// The hearts, the stages and the score, over the cards that are held.
fn the_way_so_far(menu: &Menu, strip: Rect, expedition: &Expedition, score: u64) {
    let (brush, look) = (&menu.brush, menu.brush.look);
    brush.slab(strip, look.panel);
    let mut inside = strip.shrink2(vec2(16.0, 6.0)).translate(vec2(0.0, -2.0));
    if strip.height() > 80.0 && !expedition.cards.is_empty() {
        let held;
        (inside, held) = inside.split_top_bottom_at_fraction(0.55);
        held_cards(brush, held, &expedition.cards);
    }
    let left = brush.hearts(inside.left_center(), 32.0, expedition);
    menu.describe_picture(
        inside.with_max_x(left),
        &brush
            .words
            .with("hearts", [("count", expedition.hearts.into())]),
    );
    let score = brush
        .text(score.to_string())
        .size(28.0)
        .bold()
        .at(inside.right_center(), Align2::RIGHT_CENTER);
    let road = inside
        .with_min_x(left + 34.0)
        .with_max_x(score.left() - 40.0);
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
        match Boss::of_stage(stage) {
            _ if stage <= expedition.stage => _ = brush.icon(at - vec2(12.0, 0.0), 24.0, "tick"),
            Some(boss) => brush.picture(
                Rect::from_center_size(at, vec2(38.0, 38.0)),
                &format!("items/{}", boss.name()),
                0.0,
            ),
            None => {
                _ = brush
                    .painter
                    .circle(at, 8.0, look.button, (2.0, look.muted))
            }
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
