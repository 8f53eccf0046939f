//! The card for a run that was not won. The board stays in view beside it.

use bevy_egui::egui::Rect;

use super::{
    SoloResult,
    deeds_chart::paint_chart,
    side_card::{FreeSide, SLIDE_IN, write_headline},
    stamps,
    tally::Tally,
    verdict::{Tip, Verdict},
};
use crate::{
    audio::Soundtrack,
    moment::{Beat, Moment},
    player::progress::Suggestion,
    theme::art,
    ui::{
        prelude::*,
        show::Show,
        widgets::{Brush, Mood, Pose},
    },
};

const TALLY: Tally = Tally::starting_at(SLIDE_IN.start());
const WOBBLE: Beat = Beat::lasting(0.9)
    .delayed(SLIDE_IN.start())
    .eased(EaseFunction::ElasticOut);
const BARS: Beat = SLIDE_IN.then(0.5).eased(EaseFunction::CubicOut);
const WOBBLE_DEGREES: f32 = 18.0;

// The heights of the card's parts, in a window that has room for them all.
const SNAKE: f32 = 230.0;
const SNAKE_OVER_CHART: f32 = 190.0;
const SNAKE_WITH_REWARD: f32 = 330.0;
/// The snake's coils lie this far down the card.
const SNAKE_OVERLAP: f32 = 54.0;
const OFFER: f32 = 90.0;
const HEADLINE: f32 = 58.0;
const FIGURE: f32 = 80.0;
const LINE: f32 = 26.0;
const NOTE: f32 = 72.0;
const FRIENDS: f32 = 60.0;
const CHART: f32 = 136.0;
/// A lower card has no room for a chart as well as a reward or the snake.
const LEAST_ROOM_FOR_BOTH: f32 = 440.0;
const STAMP_WIDTH: f32 = 300.0;
const STAMP: f32 = 36.0;
const GOLD: f32 = 72.0;
const BUTTON_GAP: f32 = 13.0;
const SMALL_BUTTONS: f32 = 62.0;
const PADDING: f32 = 20.0;
const BUTTONS: f32 = GOLD + SMALL_BUTTONS + 2.0 * BUTTON_GAP + PADDING;
/// A card of this height would be in the middle of its room. Any other has its foot in the same place.
const USUAL_HEIGHT: f32 = 660.0;
const RIBBON: egui::Vec2 = vec2(390.0, 48.0);
const REWARD_BUTTONS_HEIGHT: f32 = 48.0;
/// A card that is shrunk further has no room for what to try next.
const LEAST_SCALE_FOR_GOAL: f32 = 0.85;

/// Enter plays again from the first frame, so the show hides no choice.
pub(super) fn script(verdict: &Verdict) -> impl Bundle {
    (
        Show::default(),
        Moment::lasting(TALLY.end()),
        Soundtrack(TALLY.sounds(verdict)),
    )
}

/// Hands out a card's strips from the top down.
struct Strips {
    rest: Rect,
    scale: f32,
}

impl Strips {
    fn take(&mut self, height: f32) -> Rect {
        let y = self.rest.top() + height * self.scale;
        let (strip, rest) = self.rest.split_top_bottom_at_y(y);
        self.rest = rest;
        strip
    }
}

/// The heights of the parts that only some cards have.
struct Parts {
    snake: f32,
    offer: f32,
    lines: f32,
    chart: f32,
    tip: f32,
    friends: f32,
    stamps: f32,
}

impl Parts {
    fn of(verdict: &Verdict, result: &SoloResult, is_plain: bool, room: f32) -> Self {
        let expedition = result.judge.status.charm_expedition.as_ref();
        let has_room = !result.earned.has_rewards() || room >= LEAST_ROOM_FOR_BOTH;
        let has_chart = has_room && expedition.is_some_and(|it| !it.worn.is_empty());
        let (snake, offer) = match (result.earned.has_rewards(), is_plain) {
            (true, _) if expedition.is_some() => (SNAKE, OFFER),
            (true, _) => (SNAKE_WITH_REWARD, OFFER),
            (false, false) if !has_chart => (SNAKE, 0.0),
            (false, false) if room >= LEAST_ROOM_FOR_BOTH => (SNAKE_OVER_CHART, 0.0),
            (false, _) => (0.0, 0.0),
        };
        Self {
            snake,
            offer,
            lines: LINE * verdict.lines.len() as f32,
            chart: if has_chart { CHART } else { 0.0 },
            tip: if verdict.tip.is_some() { NOTE } else { 0.0 },
            friends: result.friends().map_or(0.0, |_| FRIENDS),
            stamps: (STAMP + 2.0 * stamps::GAP) * result.stamps.count() as f32,
        }
    }

    /// The height of all that is above the buttons.
    fn height(&self) -> f32 {
        let always = HEADLINE + FIGURE + PADDING / 2.0;
        always + self.snake + self.lines + self.news()
    }

    fn news(&self) -> f32 {
        self.offer + self.chart + self.tip + self.friends + self.stamps
    }
}

/// The buttons stay where they are, and the card grows upwards when an achievement arrives.
pub(super) fn show(menu: &mut Menu, side: FreeSide, verdict: &Verdict, result: &mut SoloResult) {
    let moment = result.announcement.moment();
    let scale = (side.room.height() / USUAL_HEIGHT).min(1.0);
    let card = side.place(USUAL_HEIGHT * scale, scale);
    let mut buttons = Strips {
        rest: card
            .with_min_y(card.bottom() - BUTTONS * scale)
            .shrink2(vec2(PADDING * scale, 0.0)),
        scale,
    };
    let above = Strips {
        rest: buttons
            .rest
            .with_max_y(buttons.rest.top())
            .with_min_y(side.room.top()),
        scale,
    };
    side.slide_in(menu, &moment, |menu| {
        let offer = paint_card(&menu.brush, card, above, verdict, result);
        buttons.take(BUTTON_GAP);
        let gold = buttons.take(GOLD);
        buttons.take(BUTTON_GAP);
        let places = [gold, buttons.take(SMALL_BUTTONS)];
        result.choices.show(menu, places, &result.judge.status);
        let shrunk = offer.height() / OFFER;
        let ribbon = Rect::from_center_size(offer.center_top(), RIBBON * shrunk);
        let line = offer.with_min_y(offer.bottom() - REWARD_BUTTONS_HEIGHT * shrunk.max(0.7));
        result.earned.offer(menu, ribbon, line);
    });
}

/// Paints all but the buttons, at the foot of `strips`. Returns the strip for a reward's offer.
fn paint_card(
    speaking: &Brush,
    card: Rect,
    mut strips: Strips,
    verdict: &Verdict,
    result: &SoloResult,
) -> Rect {
    let brush = speaking.silent();
    let moment = result.announcement.moment();
    let status = &result.judge.status;
    let room = strips.rest.height();
    let mut parts = Parts::of(verdict, result, brush.theme.is_plain(), room);
    // An expedition earns many achievements at once, which would crowd out its chart.
    let stamps_aside = status
        .charm_expedition
        .as_ref()
        .and_then(|_| beside(card, &brush));
    if stamps_aside.is_some() {
        parts.stamps = 0.0;
    }
    let has_room_for_goal = room > (parts.height() + NOTE) * LEAST_SCALE_FOR_GOAL;
    let has_news = parts.news() > 0.0;
    let goal = if has_room_for_goal && !has_news && status.session.sets_records() {
        result.suggested.0
    } else {
        None
    };
    let height = parts.height() + goal.map_or(0.0, |_| NOTE);
    strips.scale = (room / height).min(1.0);
    strips.rest.min.y = strips.rest.bottom() - height * strips.scale;

    let snake = strips.take(parts.snake);
    let top = (snake.bottom() - SNAKE_OVERLAP * strips.scale).max(snake.top());
    brush.slab(card.with_min_y(top), brush.look.panel);
    if parts.snake > 0.0 {
        paint_snake(&brush, snake, verdict, result, &moment);
    }
    let offer = strips.take(parts.offer);
    write_verdict(&brush, &mut strips, verdict, &moment);
    if let Some(expedition) = &status.charm_expedition
        && parts.chart > 0.0
    {
        let area = strips.take(parts.chart).shrink2(vec2(0.0, 3.0));
        paint_chart(&brush, area, expedition, moment.movement(BARS));
    }
    if let Some(friends) = result.friends() {
        let plate = strips.take(parts.friends).shrink2(vec2(0.0, 3.0));
        brush.plate(plate, brush.look.button);
        friends.paint(&brush, plate.shrink2(vec2(6.0, 2.0)), brush.look.text);
    }
    let stamps = strips.take(parts.stamps);
    let first_stamp = stamps.with_max_y(stamps.top() + STAMP * strips.scale);
    let first_stamp = stamps_aside.unwrap_or(first_stamp);
    result.stamps.paint(&brush, first_stamp, Align2::CENTER_TOP);
    if let Some(suggestion) = goal {
        paint_suggestion(speaking, strips.take(NOTE), suggestion, &status.progress);
    }
    offer
}

fn paint_suggestion(brush: &Brush, strip: Rect, suggestion: Suggestion, progress: &Progress) {
    let plate = strip.with_min_y(strip.top() + 6.0);
    brush.plate(plate, brush.look.button);
    brush.suggestion(plate.shrink2(vec2(10.0, 5.0)), suggestion, progress);
}

/// The place for a first stamp in the top corner that is away from `card`, if the window is wide enough.
fn beside(card: Rect, brush: &Brush) -> Option<Rect> {
    let window = brush.painter.ctx().content_rect().shrink(PADDING / 2.0);
    let corner = if card.center().x < window.center().x {
        Align2::RIGHT_TOP
    } else {
        Align2::LEFT_TOP
    };
    let place = corner.align_size_within_rect(vec2(STAMP_WIDTH, STAMP * 0.85), window);
    (!place.x_range().intersects(card.x_range())).then_some(place)
}

fn paint_snake(brush: &Brush, area: Rect, verdict: &Verdict, result: &SoloResult, moment: &Moment) {
    let (mood, degrees) = if verdict.has_crashed {
        (
            Mood::Dizzy,
            WOBBLE_DEGREES * (1.0 - moment.movement(WOBBLE)),
        )
    } else if result.judge.status.has_beaten_friend() {
        (Mood::Cheering, 0.0)
    } else {
        (Mood::Happy, 0.0)
    };
    let brush = brush.posed(Pose::default().turned(degrees, area.center_bottom()));
    result.earned.paint_snake(&brush, area, mood);
}

fn write_verdict(brush: &Brush, strips: &mut Strips, verdict: &Verdict, moment: &Moment) {
    let scale = strips.scale;
    strips.take(PADDING / 4.0);
    let colour = if verdict.has_crashed {
        brush.theme.threat().mix(brush.theme.pale(), 0.3)
    } else {
        brush.theme.shine()
    };
    write_headline(brush, strips.take(HEADLINE), &verdict.headline, colour);
    TALLY.paint(brush, strips.take(FIGURE), verdict, moment);
    strips.take(PADDING / 4.0);
    for (index, line) in verdict.lines.iter().enumerate() {
        let strip = strips.take(LINE);
        let mut text = brush.text(line).size(18.0 * scale);
        if index == 0 {
            text = text.bold().colour(brush.look.record);
        }
        text.fit(strip.width())
            .at(strip.center(), Align2::CENTER_CENTER);
    }
    if let Some(tip) = &verdict.tip {
        paint_tip(brush, strips.take(NOTE), tip, scale);
    }
}

fn paint_tip(brush: &Brush, strip: Rect, tip: &Tip, scale: f32) {
    let plate = strip.with_min_y(strip.top() + 6.0 * scale);
    brush.plate(plate, brush.look.button);
    let (picture, words) = plate.split_left_right_at_x(plate.left() + plate.height());
    // A new creature may have no picture yet.
    if art::exists(&tip.picture) {
        brush.picture(picture.shrink(3.0), &tip.picture, 0.0);
    }
    let words = words.shrink2(vec2(6.0, 0.0));
    let line = brush.text(&tip.line).size(17.0 * scale.max(0.7)).bold();
    line.fit(words.width() * 1.7)
        .wrapped_centred(words.width())
        .around(words.center());
}
