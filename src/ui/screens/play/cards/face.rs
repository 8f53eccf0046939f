//! One card: its gift's picture, a band with its name, what it does, and its price.

use bevy_egui::egui::Rect;

use crate::{
    game::card_expedition::{Card, Gift},
    theme::ThemeColour,
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

const FRAME: f32 = 9.0;
/// The band reaches this far past the frame.
const BAND_OVERHANG: f32 = 12.0;

/// The words for one half of a card.
pub(super) struct Wording {
    pub(super) name: String,
    pub(super) about: String,
}

impl Wording {
    pub(super) fn of(gift: Gift, words: &Words) -> Self {
        Self {
            name: words.get(&gift.id()),
            about: words.get(&format!("about-{}", gift.id())),
        }
    }
}

/// The sizes on a card, which are smaller in a low window.
struct Sizes {
    band: f32,
    line: f32,
    price_height: f32,
    price_padding: f32,
    price_icon: f32,
}

const ROOMY: Sizes = Sizes {
    band: 46.0,
    line: 16.0,
    price_height: 108.0,
    price_padding: 9.0,
    price_icon: 32.0,
};
const TIGHT: Sizes = Sizes {
    band: 26.0,
    line: 12.5,
    price_height: 84.0,
    price_padding: 5.0,
    price_icon: 20.0,
};

pub(super) fn paint_face(brush: &Brush, place: Rect, card: Card, is_focused: bool) {
    let frame = frame_colour(brush, card.gift, is_focused);
    let inside = brush.slab(place, frame).shrink(FRAME);
    brush.plate(inside, brush.look.panel);
    let is_roomy = inside.height() > 340.0 && inside.width() > 220.0;
    let sizes = if is_roomy { ROOMY } else { TIGHT };
    let (top, price) = inside.split_top_bottom_at_y(inside.bottom() - sizes.price_height);
    let (top, about) = top.split_top_bottom_at_y(top.bottom() - 4.2 * sizes.line);
    let (picture, band) = top.split_top_bottom_at_y(top.bottom() - sizes.band);
    let tile = format!("tiles/{}", card.gift.id());
    // The band hides the picture's lower corners.
    let picture = picture.with_max_y(band.center().y);
    brush.picture(picture, &tile, brush.radius(inside));

    let gift = Wording::of(card.gift, brush.words);
    paint_band(brush, band, frame, gift.name);
    let width = about.width() - 12.0;
    let line = brush.text(gift.about).size(sizes.line).bold();
    line.fit(width * 2.6)
        .wrapped_centred(width)
        .around(about.center());
    paint_price(brush, price, card, &sizes);
}

/// A twist's card is mint, and a perk's is violet.
fn frame_colour(brush: &Brush, gift: Gift, is_focused: bool) -> ThemeColour {
    match gift {
        _ if brush.theme.is_plain() => brush.button_colours(is_focused).fill,
        Gift::Twist(_) => brush.theme.coil(),
        Gift::Perk(_) => brush.look.chart().mix(brush.theme.pale(), 0.25),
    }
}

fn paint_band(brush: &Brush, band: Rect, frame: ThemeColour, name: String) {
    let size = band.height() * 0.62;
    if brush.theme.is_plain() {
        brush.painter.rect_filled(band, 0.0, brush.look.panel);
        let name = brush.text(name).size(size).bold().fit(band.width() - 8.0);
        name.at(band.center(), Align2::CENTER_CENTER);
        return;
    }
    let wide = band.expand2(vec2(FRAME + BAND_OVERHANG, 0.0));
    brush.ribbon(
        wide,
        Pose::default(),
        frame.mix(brush.look.text, 0.45).into(),
    );
    let middle = band.center() - vec2(0.0, size * 0.06);
    brush
        .headline(name, size)
        .fit(band.width())
        .at(middle, Align2::CENTER_CENTER);
}

/// The price is light on dark, the other way round from the gift.
fn paint_price(brush: &Brush, area: Rect, card: Card, sizes: &Sizes) {
    let price = Wording::of(Gift::Twist(card.price), brush.words);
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
