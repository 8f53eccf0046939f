//! The player's snake along the foot of the camp, with its beads and its hearts.

use bevy_egui::egui::{Mesh, Rect, Shape, Stroke};

use super::places::Places;
use crate::{
    game::{Expedition, expedition::Charm},
    theme::ThemeColour,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

/// The tail starts this far along the body.
const TAPER_FROM: f32 = 0.78;
const POINTS: u32 = 72;

/// One coat of paint along the body.
#[derive(Clone, Copy)]
struct Coat {
    /// Its share of the body's thickness.
    share: f32,
    /// It reaches so many points further, even at the tail's tip.
    swell: f32,
    /// It lies above the spine by this many times its own radius.
    rise: f32,
}

impl Coat {
    const SHADE: Self = Self {
        share: 1.0,
        swell: 0.0,
        rise: 0.0,
    };
    const OUTLINE: Self = Self {
        swell: 3.0,
        ..Self::SHADE
    };
    const SKIN: Self = Self {
        share: 0.8,
        swell: 0.0,
        rise: 0.25,
    };
    const SHINE: Self = Self {
        share: 0.1,
        swell: 0.0,
        rise: 6.0,
    };
}

pub(super) fn paint_snake(brush: &Brush, places: &Places, expedition: &Expedition, mood: Mood) {
    let girth = places.girth();
    if places.has_fire() && !brush.theme.is_plain() {
        let middle = places.snake.right_center() - vec2(58.0, 6.0);
        brush.picture(square(middle, 116.0), "camp/fire-1", 0.0);
    }
    paint_body(brush, places);
    let portrait = Portrait::new(brush.theme.outfit, mood);
    let head = places.spine(0.0) + vec2(0.3, -0.1) * girth;
    brush.portrait_head(
        head,
        girth * if places.is_low() { 1.45 } else { 1.75 },
        portrait,
    );
    for place in 0..Charm::PLACES {
        paint_bead(brush, places, expedition, place);
    }
    let hearts = expedition.hearts;
    brush.say(brush.words.counted("hearts", hearts.left));
    let first = hearts_place(places);
    brush.row_of_hearts(
        first.left_center(),
        first.height(),
        hearts.left.into(),
        hearts.most.into(),
    );
}

/// The place of the first heart.
pub(super) fn hearts_place(places: &Places) -> Rect {
    let strip = places.snake;
    if places.is_low() {
        Align2::LEFT_CENTER.align_size_within_rect(egui::Vec2::splat(20.0), strip)
    } else {
        Rect::from_min_size(strip.min + vec2(12.0, 2.0), egui::Vec2::splat(32.0))
    }
}

fn paint_body(brush: &Brush, places: &Places) {
    let theme = brush.theme;
    let (colours, marking) = theme.skin(theme.outfit.skin);
    let skin = colours[0];
    let radius = places.girth() / 2.0;
    paint_coat(brush, places, Coat::OUTLINE, skin.outline());
    paint_coat(brush, places, Coat::SHADE, skin.mix(skin.outline(), 0.3));
    paint_coat(brush, places, Coat::SKIN, skin);
    if !theme.is_plain() {
        paint_coat(brush, places, Coat::SHINE, skin.mix(theme.pale(), 0.45));
    }
    let colour = theme.with_snake(colours, marking).snake.marking;
    for gap in 0..=Charm::PLACES {
        let along = Places::along(gap as f32 - 0.5);
        let size = vec2(0.5, 0.36) * radius * taper(along);
        brush.diamond(places.spine(along), size, colour, Stroke::NONE);
    }
}

/// The body's thickness, as a share of its girth.
fn taper(along: f32) -> f32 {
    let down_tail = ((along - TAPER_FROM) / (1.0 - TAPER_FROM)).max(0.0);
    1.0 - 0.88 * down_tail.powf(1.6)
}

fn paint_coat(brush: &Brush, places: &Places, coat: Coat, colour: ThemeColour) {
    let Coat { share, swell, rise } = coat;
    let radius = share * places.girth() / 2.0;
    let mut tube = Mesh::default();
    let mut edges = [Vec::new(), Vec::new()];
    for point in 0..=POINTS {
        let along = point as f32 / POINTS as f32;
        let radius = radius * taper(along);
        let middle = places.spine(along) - vec2(0.0, rise * radius);
        for (edge, side) in edges.iter_mut().zip([-1.0, 1.0]) {
            let at = middle + vec2(0.0, side * (radius + swell));
            tube.colored_vertex(at, colour.into());
            edge.push(at);
        }
        if point > 0 {
            let last = 2 * point + 1;
            tube.add_triangle(last - 3, last - 2, last - 1);
            tube.add_triangle(last - 2, last - 1, last);
        }
    }
    let tip = edges[0][POINTS as usize].lerp(edges[1][POINTS as usize], 0.5);
    brush
        .painter
        .circle_filled(tip, radius * taper(1.0) + swell, colour);
    // A mesh has jagged edges, which these lines smooth.
    for edge in edges {
        brush.painter.add(Shape::line(edge, (1.5, colour)));
    }
    brush.painter.add(tube);
}

fn paint_bead(brush: &Brush, places: &Places, expedition: &Expedition, place: usize) {
    let rect = places.bead(place);
    let Some(worn) = expedition.worn.get(place) else {
        let side = (rect.width() * 0.62).round();
        brush.picture(square(rect.center(), side), "charms/empty-bead", 0.0);
        return;
    };
    let charm = expedition.kit.charm(worn.charm);
    let name = brush.words.charm(charm);
    let level = brush.words.named("charm-level", worn.level.to_string());
    brush.say(format!("{name}, {level}"));
    brush.bead(rect, charm);
    let colour = brush.family_colour(charm.family);
    brush.level_pips(
        rect.center_bottom(),
        (rect.width() * 0.11).max(5.0),
        worn.level,
        colour,
    );
    if !places.is_low() {
        let pitch = places.bead(0).left() - places.bead(1).left();
        let name = brush
            .silent()
            .headline(name, 16.0)
            .or_plain(brush.look.text);
        name.fit(pitch - 2.0)
            .at(rect.center_bottom() + vec2(0.0, 9.0), Align2::CENTER_TOP);
    }
}

/// Rings the bead that a choice is for. The ring is heavier if the bead itself `has_focus`.
pub(super) fn mark_bead(brush: &Brush, bead: Rect, has_focus: bool) {
    let width = if has_focus { 6.0 } else { 2.5 };
    let radius = bead.width() * 0.52;
    let look = brush.look;
    brush
        .painter
        .circle_stroke(bead.center(), radius - 1.5, (width + 3.0, look.text));
    brush
        .painter
        .circle_stroke(bead.center(), radius, (width, look.accent));
    let tip = bead.center_top() + vec2(0.0, 3.0);
    let corners = [vec2(0.0, 0.0), vec2(-0.16, -0.2), vec2(0.16, -0.2)];
    let corners = corners.map(|it| tip + it * bead.width()).to_vec();
    brush.painter.add(Shape::convex_polygon(
        corners,
        look.accent,
        (2.0, look.text),
    ));
}
