//! One snake's card at the awards: its name, its portrait, its rosette and what that is for.

use bevy_egui::egui::Rect;

use super::Turn;
use crate::{
    awards::{Honour, Place},
    flow::{Match, SeatLook},
    moment::Beat,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait, Pose},
    },
};

/// The cards pop up one after another, before the first turn.
const CARD: Beat = Beat::lasting(0.25)
    .delayed(0.1)
    .eased(EaseFunction::BackOut);
const BETWEEN_CARDS: f32 = 0.06;
// These are from the start of a snake's turn.
const STAMP: Beat = Beat::lasting(0.2)
    .delayed(0.1)
    .eased(EaseFunction::QuadraticIn);
pub(super) const PINNED_AT: f32 = STAMP.end();
const WORDS: Beat = STAMP.then(0.2);
const BOUNCE: Beat = STAMP.then(0.6).eased(EaseFunction::ElasticOut);
/// The rosette lands with a thump that squashes the snake this much.
const SQUASHED: egui::Vec2 = vec2(1.12, 0.84);
const ROSETTE_DEGREES: f32 = 8.0;
/// A portrait is this much taller than wide.
const PORTRAIT_SHAPE: f32 = 1.23;

/// A card of this size has words of the sizes below, and they grow and shrink with it.
const USUAL_CARD: egui::Vec2 = vec2(190.0, 200.0);
const NAME_SIZE: f32 = 18.0;
const TITLE_SIZE: f32 = 23.0;
const REASON_SIZE: f32 = 15.0;
const LEAST_SCALE: f32 = 0.8;
/// A card whose width is less than this share of its height is tall.
const TALL_SHAPE: f32 = 0.8;
const LINE_SPACING: f32 = 1.25;
const PADDING: f32 = 8.0;

pub(super) fn paint_card(brush: &Brush, place: Rect, current: &Match, honour: &Honour, turn: Turn) {
    let Some(seat) = current.seats.get(honour.seat.0) else {
        return;
    };
    let (title, reason) = wording(honour, brush.words);
    brush.say(format!("{}. {title}: {reason}", seat.name));
    let has_won = current.champion() == Some(seat.side);
    let scale = (place.size() / USUAL_CARD).min_elem().max(LEAST_SCALE);
    let entrance = CARD.in_turn(turn.index, BETWEEN_CARDS);
    let silent = brush.silent();
    silent.pop_piece(turn.moment, entrance, place.center(), |brush| {
        let face = brush.slab(place, brush.look.panel);
        if has_won {
            brush.outline(face, 3.0, brush.look.chart());
        }
        let inside = face.shrink(PADDING * scale);
        let name_bottom = inside.top() + NAME_SIZE * scale * LINE_SPACING;
        let (top, rest) = inside.split_top_bottom_at_y(name_bottom);
        write_name(brush, top, &seat.name, has_won, scale);
        // A tall card has two lines for the reason.
        let lines = if place.aspect_ratio() < TALL_SHAPE {
            2.0
        } else {
            1.0
        };
        let words_height = (TITLE_SIZE + lines * REASON_SIZE) * scale * LINE_SPACING;
        let (picture, bottom) = rest.split_top_bottom_at_y(rest.bottom() - words_height);
        // Whoever has lost is still dazed, until its award cheers it up.
        let mood = if has_won { Mood::Happy } else { Mood::Dizzy };
        let waiting = brush.seat_portrait(SeatLook::of(seat), mood);
        paint_pinning(brush, picture, waiting, honour, turn);
        let ink = brush.faded(turn.moment.fade(WORDS.delayed(turn.start)));
        write_award(&ink, bottom, [title, reason], scale);
    });
}

/// The award's name, and what it is for.
fn wording(honour: &Honour, words: &Words) -> (String, String) {
    let id = honour.award.id();
    let count = ("count", honour.number.into());
    let reason = words.with(&format!("award-{id}-for"), [count]);
    let reason = match honour.place {
        Place::First { .. } => reason,
        Place::Second => words.with("award-second", [("reason", reason.into())]),
    };
    (words.get(&format!("award-{id}")), reason)
}

/// A champion's name has a crown before it.
fn write_name(brush: &Brush, line: Rect, name: &str, has_won: bool, scale: f32) {
    let crown = if has_won { line.height().round() } else { 0.0 };
    let name = brush.text(name).size((NAME_SIZE * scale).round()).bold();
    let middle = line.center() + vec2(crown / 2.0, 0.0);
    let taken = name
        .fit(line.width() - crown)
        .at(middle, Align2::CENTER_CENTER);
    if has_won {
        brush.icon(taken.left_center() - vec2(crown + 2.0, 0.0), crown, "crown");
    }
}

/// The snake stands on the left, and the rosette comes down over its tail.
fn paint_pinning(brush: &Brush, room: Rect, mut portrait: Portrait, honour: &Honour, turn: Turn) {
    let Turn { moment, start, .. } = turn;
    let rosette_side = (room.height() * 0.9).min(room.width() * 0.54).round();
    let snake_width = (room.height() * 0.9).min(room.width() * 0.84);
    let width = (snake_width + rosette_side).min(room.width());
    let both = Rect::from_center_size(room.center(), vec2(width, room.height()));

    let bounce = BOUNCE.delayed(start);
    let mut shape = egui::Vec2::ONE;
    if moment.has_begun(bounce) {
        portrait.mood = Mood::Cheering;
        shape = SQUASHED + (shape - SQUASHED) * moment.movement(bounce);
    }
    // With height to spare, the snake stands higher, so that the rosette is clear of its face.
    let spare = room.height() - snake_width * PORTRAIT_SHAPE;
    let foot = both.bottom() - spare.clamp(0.0, rosette_side / 2.0);
    let snake = both.with_max_x(both.left() + snake_width).with_max_y(foot);
    let squashed = brush.posed(Pose::default().stretched(shape, snake.center_bottom()));
    squashed.portrait(snake, portrait);

    let size = egui::Vec2::splat(rosette_side);
    let rosette = Align2::RIGHT_BOTTOM.align_size_within_rect(size, both);
    let tilt = Pose::default().turned(ROSETTE_DEGREES, rosette.center());
    let stamp = brush.stamping(moment, STAMP.delayed(start), rosette.center());
    let picture = format!("awards/{}", honour.award.id());
    stamp.posed(tilt).picture(rosette, &picture, 0.0);
}

fn write_award(brush: &Brush, room: Rect, [title, reason]: [String; 2], scale: f32) {
    let title_bottom = room.top() + TITLE_SIZE * scale * LINE_SPACING;
    let (top, bottom) = room.split_top_bottom_at_y(title_bottom);
    let title = brush.text(title).size((TITLE_SIZE * scale).round()).heavy();
    title
        .fit(top.width())
        .at(top.center(), Align2::CENTER_CENTER);
    let size = (REASON_SIZE * scale).round();
    let reason = || {
        brush
            .text(&reason)
            .size(size)
            .bold()
            .colour(brush.look.muted)
    };
    let wrapped = reason().wrapped_centred(bottom.width());
    if wrapped.size().y <= bottom.height() {
        wrapped.at(bottom.center_top());
    } else {
        let line = reason().fit(bottom.width());
        line.at(bottom.center_top(), Align2::CENTER_TOP);
    }
}
