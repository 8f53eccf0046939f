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

const CARDS: usize = 3;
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
        let words = menu.brush.words;
        let squeeze = menu.squeeze;
        let heading = menu.strip(56.0 * squeeze.powi(2) + 8.0).center();
        let cleared = words.with("stage-cleared", [("stage", expedition.stage.into())]);
        menu.brush
            .headline(cleared, 42.0 * squeeze)
            .at(heading, Align2::CENTER_CENTER);
        if menu.room() > 400.0 {
            let line = menu.strip(40.0).center() - vec2(0.0, 6.0);
            menu.brush
                .headline(words.get("take-a-card"), 20.0)
                .at(line, Align2::CENTER_CENTER);
        }
        let strip_height = (96.0 * squeeze.powi(2)).max(44.0);
        if status.is_on_autopilot() {
            menu.focus_on(Autopilot::card(&interlude).into());
        }
        menu.columns(
            CARDS,
            (menu.room() - strip_height - 10.0 - 16.0 * squeeze).min(TALLEST_CARD),
        );
        for (index, card) in (0..).zip(cards) {
            if card_button(menu, card) {
                commands.trigger(ChooseCard(index));
            }
        }
        menu.space(16.0 * squeeze);
        let strip = menu.strip(strip_height);
        the_way_so_far(menu, strip, &expedition, status.score());
        let pause = Align2::RIGHT_CENTER
            .anchor_size(heading + vec2(strip.width() / 2.0, 0.0), vec2(130.0, 36.0));
        menu.put_next_rows(vec![pause], true);
        if menu.button_with_key(menu.label("pause", "menu"), Action::Back) {
            commands.trigger(PhaseRequest::Pause);
        }
    });
}

/// The words for one half of a card.
struct Wording {
    name: String,
    about: String,
}

impl Wording {
    fn of(gift: Gift, words: &Words) -> Self {
        Self {
            name: words.get(&gift.id()),
            about: words.get(&format!("about-{}", gift.id())),
        }
    }
}

/// The sizes on a card, which are smaller in a low window.
struct Sizes {
    name: f32,
    line: f32,
    price_height: f32,
    price_padding: f32,
    price_icon: f32,
}

const ROOMY: Sizes = Sizes {
    name: 26.0,
    line: 16.0,
    price_height: 112.0,
    price_padding: 10.0,
    price_icon: 36.0,
};
const TIGHT: Sizes = Sizes {
    name: 18.0,
    line: 12.5,
    price_height: 88.0,
    price_padding: 6.0,
    price_icon: 22.0,
};

fn card_button(menu: &mut Menu, card: Card) -> bool {
    let row = menu.row(0.0, Sense::CLICK);
    let gift = Wording::of(card.gift, menu.brush.words);
    let price = Wording::of(Gift::Twist(card.price), menu.brush.words);
    let spoken = format!("{} {}: {}", gift.about, price.name, price.about);
    row.describe(WidgetType::Button, &gift.name, &spoken, true);
    let brush = menu.brush.silent();
    let look = brush.look;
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
    let sizes = if inside.height() > 300.0 {
        ROOMY
    } else {
        TIGHT
    };
    let (top, bottom) = inside.split_top_bottom_at_y(inside.bottom() - sizes.price_height);
    let (picture, text) =
        top.split_top_bottom_at_y(top.bottom() - sizes.name - 3.9 * sizes.line - 10.0);
    brush.picture(
        picture,
        &format!("tiles/{}", card.gift.id()),
        brush.radius(row.rect) * 0.6,
    );
    let name = brush
        .text(gift.name)
        .size(sizes.name)
        .bold()
        .colour(ink)
        .fit(text.width());
    let taken = name.at(
        text.center_top() + vec2(0.0, sizes.name * 0.2),
        Align2::CENTER_TOP,
    );
    let about = brush
        .text(gift.about)
        .size(sizes.line)
        .colour(ink)
        .wrapped_centred(text.width() - 8.0);
    about.at(pos2(text.center().x, taken.bottom()));
    paint_price(&brush, bottom, card, price, &sizes);
    menu.sound_if(row.is_chosen(), Sound::MenuChoose)
}

/// The price is light on dark, the other way round from the gift.
fn paint_price(brush: &Brush, area: Rect, card: Card, price: Wording, sizes: &Sizes) {
    let ink = brush.look.panel;
    brush.plate(area, brush.look.text);
    let inside = area.shrink(sizes.price_padding);
    let icon = Rect::from_min_size(inside.min, vec2(1.5, 1.0) * sizes.price_icon);
    brush.picture(
        icon,
        &format!("tiles/twist-{}", card.price.name()),
        brush.radius(icon),
    );
    let name = brush
        .text(brush.words.named("price", price.name))
        .size(sizes.line + 2.0)
        .bold()
        .colour(ink);
    name.fit(inside.right() - icon.right() - 8.0)
        .at(icon.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    let about = brush
        .text(price.about)
        .size(sizes.line.min(14.5))
        .colour(ink)
        .wrapped(inside.width());
    about.at(icon.left_bottom() + vec2(0.0, 5.0));
}

/// The hearts, the stages and the score, over the cards that are held.
fn the_way_so_far(menu: &Menu, strip: Rect, expedition: &Expedition, score: u64) {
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
