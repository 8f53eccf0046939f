//! One card: a picture, a band with its name, what it does, and its level or its price.

use bevy_egui::egui::Rect;

use super::family_picture;
use crate::{
    game::expedition::{Charm, Rarity},
    theme::{ThemeColour, art},
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

/// The pictures are drawn with a height of this share of their width.
const PICTURE_HEIGHT: f32 = 0.7;
const LOCKED_OPACITY: f32 = 0.3;

/// Each names a file in `assets/art`.
pub(in crate::ui::screens) enum Picture {
    /// It fills the top of the card.
    Scene(String),
    /// It stands in the middle, before a sunburst.
    Figure(String),
}

pub(in crate::ui::screens) struct Face {
    pub(in crate::ui::screens) picture: Picture,
    /// A small picture for the top left corner.
    pub(in crate::ui::screens) emblem: Option<String>,
    pub(in crate::ui::screens) colour: ThemeColour,
    pub(in crate::ui::screens) name: String,
    pub(in crate::ui::screens) about: String,
    pub(in crate::ui::screens) rarity: Option<Rarity>,
    pub(in crate::ui::screens) level: Option<u8>,
    /// A word or two at the foot. A price takes its place.
    pub(in crate::ui::screens) note: String,
    pub(in crate::ui::screens) price: u32,
    /// It cannot be had, being too dear or not yet open.
    pub(in crate::ui::screens) is_locked: bool,
}

/// The sizes on a card, which are smaller on a small one.
struct Sizes {
    frame: f32,
    band: f32,
    line: f32,
    foot: f32,
    emblem: f32,
}

const ROOMY: Sizes = Sizes {
    frame: 9.0,
    band: 36.0,
    line: 16.0,
    foot: 30.0,
    emblem: 46.0,
};
const TIGHT: Sizes = Sizes {
    frame: 6.0,
    band: 25.0,
    line: 13.0,
    foot: 22.0,
    emblem: 32.0,
};

impl Face {
    /// The size that a card would like.
    pub(in crate::ui::screens) const SIZE: egui::Vec2 = vec2(212.0, 304.0);

    pub(in crate::ui::screens) fn new(
        picture: Picture,
        colour: ThemeColour,
        name: String,
        about: String,
    ) -> Self {
        Self {
            picture,
            emblem: None,
            colour,
            name,
            about,
            rarity: None,
            level: None,
            note: String::new(),
            price: 0,
            is_locked: false,
        }
    }

    pub(in crate::ui::screens) fn of_charm(brush: &Brush, charm: &Charm, level: u8) -> Self {
        let words = brush.words;
        let scene = format!("charms/{}", charm.name);
        let picture = if art::exists(&scene) {
            Picture::Scene(scene)
        } else {
            Picture::Figure(art::bead(&charm.name))
        };
        let colour = brush.family_colour(charm.family);
        Self {
            emblem: Some(family_picture(charm.family)),
            rarity: Some(charm.rarity),
            level: Some(level),
            note: words.variant("family", charm.family),
            ..Self::new(
                picture,
                colour,
                words.charm(charm),
                words.about_charm(charm, level),
            )
        }
    }

    /// The card that raises `charm` from `level`, which is 0 if it is not worn.
    pub(in crate::ui::screens) fn of_next_level(brush: &Brush, charm: &Charm, level: u8) -> Self {
        let mut face = Self::of_charm(brush, charm, level + 1);
        if level == 0 {
            face.note = format!("{} · {}", face.note, brush.words.get("charm-is-new"));
        } else {
            face.about = brush.words.about_next_level(charm, level);
            let levels = format!("{level}→{}", level + 1);
            face.note = brush.words.named("charm-level", levels);
        }
        face
    }

    /// All but its name, for a screen reader.
    pub(in crate::ui::screens) fn spoken(&self, words: &Words) -> String {
        let mut parts = vec![self.about.clone(), self.note.clone()];
        parts.extend(self.rarity.map(|it| words.variant("rarity", it)));
        if self.price > 0 {
            parts.push(words.counted("camp-price", self.price));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    pub(in crate::ui::screens) fn paint(&self, brush: &Brush, place: Rect) {
        let brush = &brush.silent();
        let is_roomy = place.width() >= 185.0 && place.height() >= 265.0;
        let sizes = if is_roomy { ROOMY } else { TIGHT };
        let frame = if brush.theme.is_plain() {
            brush.look.button
        } else {
            self.colour
        };
        let inside = brush.slab(place, frame).shrink(sizes.frame);
        brush.plate(inside, brush.look.panel);
        let has_foot = self.level.is_some() || self.price > 0 || !self.note.is_empty();
        let foot_height = if has_foot { sizes.foot } else { 4.0 };
        let (top, foot) = inside.split_top_bottom_at_y(inside.bottom() - foot_height);
        let spare = top.height() - sizes.band;
        let picture_height = (inside.width() * PICTURE_HEIGHT).min(spare * 0.6 - 8.0);

        // In a language with long words, it is the picture that gives way.
        let room = vec2(inside.width() - 10.0, spare - picture_height - 6.0);
        let size = brush.size_to_fit(&self.about, sizes.line, room);
        let lines = brush.text(&self.about).size(size).bold();
        let lines = lines.wrapped_centred(room.x);
        let picture_height = picture_height.min(spare - lines.size().y - 4.0).max(0.0);
        let (picture, rest) = top.split_top_bottom_at_y(top.top() + picture_height.round());
        let (band, about) = rest.split_top_bottom_at_y(rest.top() + sizes.band);

        self.paint_picture(brush, picture, brush.radius(inside) * 0.7);
        self.paint_band(brush, band, sizes.frame);
        lines.around(about.center() + vec2(0.0, 1.0));
        self.paint_foot(brush, foot.shrink2(vec2(8.0, 0.0)));
        self.paint_corners(brush, place, &sizes);
    }

    fn paint_picture(&self, brush: &Brush, picture: Rect, radius: f32) {
        // The band hides the picture's lower corners.
        let whole = picture.with_max_y(picture.bottom() + radius);
        let faded = brush.faded(if self.is_locked { LOCKED_OPACITY } else { 1.0 });
        match &self.picture {
            Picture::Scene(name) => faded.picture(whole, name, radius),
            Picture::Figure(name) => {
                let side = picture.size().min_elem().floor();
                if !brush.theme.is_plain() {
                    let ground = self.colour.mix(brush.look.text, 0.25);
                    brush.painter.rect_filled(whole, radius, ground);
                    brush.picture(whole, "results/rays", radius);
                }
                faded.picture(square(picture.center(), side * 0.9), name, 0.0);
            }
        }
        // A card that is only too dear says so by its red price.
        if self.is_locked && self.price == 0 {
            let side = (picture.height() * 0.5).round();
            brush.picture(square(picture.center(), side), "icons/lock", 0.0);
        }
    }

    fn paint_band(&self, brush: &Brush, band: Rect, frame: f32) {
        let size = band.height() * 0.62;
        if brush.theme.is_plain() {
            brush.plate(band, brush.look.button);
        } else {
            let cloth = self.colour.mix(brush.look.text, 0.5);
            let wide = band.expand2(vec2(1.8 * frame, 0.0));
            brush.ribbon(wide, Pose::default(), cloth.into());
        }
        let name = brush.headline(&self.name, size).or_plain(brush.look.text);
        name.fit(band.width()).at(
            band.center() - vec2(0.0, size * 0.06),
            Align2::CENTER_CENTER,
        );
    }

    fn paint_foot(&self, brush: &Brush, mut foot: Rect) {
        let radius = foot.height() * 0.26;
        if let Some(level) = self.level {
            let middle = foot.left_center() + vec2(3.3 * radius, 0.0);
            brush.level_pips(middle, radius, level, self.colour);
            foot.min.x += 7.0 * radius;
        }
        let look = brush.look;
        if self.price > 0 {
            let ink = if self.is_locked {
                look.danger
            } else {
                look.text
            };
            let size = foot.height() * 0.66;
            brush.coins(foot.right_center(), self.price.to_string(), size, ink);
        } else if !self.note.is_empty() {
            let note = brush.text(&self.note).size(foot.height() * 0.5).heavy();
            note.colour(self.colour.mix(look.text, 0.62))
                .fit(foot.width())
                .at(foot.right_center(), Align2::RIGHT_CENTER);
        }
    }

    fn paint_corners(&self, brush: &Brush, place: Rect, sizes: &Sizes) {
        if let Some(emblem) = &self.emblem {
            let middle = place.min + egui::Vec2::splat(sizes.emblem * 0.3);
            brush.picture(square(middle, sizes.emblem), emblem, 0.0);
        }
        let Some(rarity) = self.rarity else {
            return;
        };
        let (fill, ink) = match rarity {
            _ if brush.theme.is_plain() => (brush.look.panel, brush.look.text),
            Rarity::Common => (ThemeColour::from_rgb(0x5b6b73), brush.theme.pale()),
            Rarity::Rare => (ThemeColour::from_rgb(0x2563d9), brush.theme.pale()),
            Rarity::Epic => (ThemeColour::from_rgb(0x8a35d9), brush.theme.pale()),
        };
        let name = brush.text(brush.words.variant("rarity", rarity));
        let name = name.size(sizes.line - 2.0).heavy().colour(ink);
        let size = vec2(name.width() + 20.0, sizes.line + 7.0);
        let tab = Align2::RIGHT_CENTER.anchor_size(place.right_top() + vec2(-10.0, 4.0), size);
        brush.painter.rect_filled(tab, brush.radius(tab), fill);
        brush.outline(tab, 2.0, brush.look.text);
        name.at(tab.center(), Align2::CENTER_CENTER);
    }
}
