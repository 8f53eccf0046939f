//! The HUD and the shouts during a Battlesnake game.

use super::{
    run_name::show_run_name,
    seat_plate::seat_plate,
    standings::{SeatedSnakeItem, Snakes},
    strip::{Strip, Tool},
};
use crate::{
    battlesnake::Answer,
    flow::{BotSeries, Hud, Match, PlaybackRate},
    game::{FULL_HEALTH, Run, Seat},
    ui::{
        prelude::*,
        spots::{Side, Spots},
        widgets::{Brush, Text},
    },
};

/// Where the board fills the window, the shouts lie in a band of this size along its edge.
const SHOUT_BAND: egui::Vec2 = vec2(600.0, 60.0);

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        show.run_if(if_policy(|it| it.hud == Hud::Bots)),
    );
}

fn show(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    series: Res<BotSeries>,
    current: Res<Match>,
    snakes: Snakes,
    mut spots: Spots,
    rate: Res<PlaybackRate>,
    run: Res<Run>,
) {
    overlay.panel(|menu| {
        let mut strip = Strip::of(menu);
        presses.extend(strip.tools(menu, &[Tool::PAUSE]));
        let brush = &menu.brush;
        let places = strip.seats(current.seats.len());
        for (snake, place) in snakes.iter().sort::<&Seat>().zip(places) {
            let Seat(seat) = *snake.seat;
            let line = seat_plate(brush, place, &current, &current.seats[seat]);
            show_condition(brush, line, &snake, series.answers[seat].as_ref());
        }
        let words = brush.words;
        let mut caption = words.turn(run.steps);
        if *rate != PlaybackRate::default() {
            caption = format!("{caption} · {}×", words.decimal(rate.0));
        }
        show_run_name(brush, strip.middle(), words.round(&current), Some(caption));

        let ends = [Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
        let area = spots
            .scenery(Side::Left)
            .unwrap_or_else(|| spots.off_the_heads(SHOUT_BAND, spots.under_strip(), &ends));
        show_shouts(brush, area, &series, &snakes);
    });
}

/// A snake's health and how it answered, or how it died.
fn show_condition(
    brush: &Brush,
    mut line: egui::Rect,
    seated: &SeatedSnakeItem,
    answer: Option<&Answer>,
) {
    if let Some(crash) = seated.crash {
        let cause = brush
            .text(brush.words.variant("ending", crash.cause))
            .size(14.0)
            .colour(brush.look.muted);
        cause
            .fit(line.width())
            .at(line.left_center(), Align2::LEFT_CENTER);
        return;
    }
    // A narrow plate has room for a fault, but not for how long each answer took.
    if let Some(answer) = answer
        && (answer.fault.is_some() || line.width() > 90.0)
    {
        // The room is the same for any figure, so that the health bar keeps still.
        let room = (line.width() * 0.45).min(64.0);
        let latency = latency_or_fault(brush, answer).size(13.0).fit(room);
        latency.at(line.right_center(), Align2::RIGHT_CENTER);
        line.max.x -= room + 4.0;
    }
    let health = seated.snake.health.map_or(0, |health| health.0);
    if line.width() > 70.0 {
        let figure = brush.text(health.to_string()).size(13.0).bold();
        figure.at(line.left_center() + vec2(24.0, 0.0), Align2::RIGHT_CENTER);
        line.min.x += 29.0;
    }
    let bar = egui::Rect::from_center_size(line.center(), vec2(line.width(), 10.0));
    let is_low = health <= FULL_HEALTH / 4;
    let colour = if is_low {
        brush.look.danger
    } else {
        brush.look.chart()
    };
    brush.progress_bar(bar, health as f32 / FULL_HEALTH as f32, colour);
}

fn latency_or_fault(brush: &Brush, answer: &Answer) -> Text {
    match answer.fault {
        Some(fault) => brush
            .text(brush.words.variant("fault", fault))
            .bold()
            .colour(brush.look.danger),
        None => {
            let latency = brush
                .words
                .counted("milliseconds", answer.latency.as_millis() as u64);
            brush.text(latency).colour(brush.look.muted)
        }
    }
}

/// Each shout gets an equal share of `area` at most, and is cut off there.
fn show_shouts(brush: &Brush, area: egui::Rect, series: &BotSeries, snakes: &Snakes) {
    let mut shouts = Vec::new();
    for snake in snakes.iter().sort::<&Seat>() {
        if let Some(answer) = &series.answers[snake.seat.0]
            && !answer.shout.is_empty()
            && snake.crash.is_none()
        {
            shouts.push((snake.seat.0, &answer.shout));
        }
    }
    let columns = if area.height() < 30.0 * shouts.len() as f32 {
        2
    } else {
        1
    };
    let rows = shouts.len().div_ceil(columns).max(1);
    let size = vec2(
        area.width() / columns as f32,
        (area.height() / rows as f32).min(84.0),
    );
    for (index, (seat, shout)) in shouts.into_iter().enumerate() {
        let corner = area.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        let place = egui::Rect::from_min_size(corner, size - vec2(0.0, 4.0));
        let inside = place.shrink2(vec2(8.0, 3.0));
        let (picture, text) = inside.split_left_right_at_x(inside.left() + 40.0);
        brush.plate(place, brush.look.panel);
        brush.snake_sample(picture.with_max_x(picture.right() - 6.0), seat);
        brush.text(shout).size(14.0).within(text);
    }
}
