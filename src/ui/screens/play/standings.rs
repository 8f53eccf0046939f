//! How one seat of a match stands, as the pause menu and the result show it.

use bevy::ecs::query::QueryData;

use super::seat_plate::{show_seat, show_wins};
use crate::{
    flow::{Match, Participant},
    game::{Crash, Seat, SnakeData, UnconfirmedCrash},
    ui::{prelude::*, widgets::Brush},
};

/// With less room than this for each line, the seats go into two columns.
pub(super) const LOWEST_LINE: f32 = 46.0;

/// The room that is kept for a seat's wins.
const LEAST_WINS_WIDTH: f32 = 32.0;
/// A state that would have to shrink to less than this share gives way to a brief one.
const MOST_SHRINKING: f32 = 0.75;

pub(super) type Snakes<'w, 's> = Query<'w, 's, SeatedSnake>;

#[derive(QueryData)]
pub(super) struct SeatedSnake {
    pub(super) seat: &'static Seat,
    pub(super) snake: SnakeData,
    pub(super) crash: Option<&'static Crash>,
    pub(super) is_crash_unconfirmed: Has<UnconfirmedCrash>,
}

/// A plate for each of `seats`, in `room`. Those who have just won the round are ringed.
pub(super) fn list_standings(
    menu: &mut Menu,
    room: f32,
    current: &Match,
    snakes: &Snakes,
    seats: &[Seat],
) {
    let columns = if room < LOWEST_LINE * seats.len() as f32 {
        2
    } else {
        1
    };
    let height = (room / seats.len().div_ceil(columns) as f32).min(72.0) - 10.0;
    let padding = vec2(10.0, (height - 48.0).max(0.0) / 2.0);
    for line in seats.chunks(columns) {
        for (&seat, place) in line.iter().zip(menu.places(&vec![1.0; columns], height)) {
            let brush = &menu.brush;
            brush.plate(place, brush.look.panel.mix(brush.look.button, 0.5));
            if current.round_winner() == Some(current.seats[seat.0].side) {
                brush.outline(place, 3.0, brush.look.chart());
            }
            if let Some(snake) = snakes.iter().find(|it| *it.seat == seat) {
                show_standing(brush, place.shrink2(padding), current, &snake);
            }
        }
    }
}

/// A snake's picture and name, and under them its wins and how it is doing.
pub(super) fn show_standing(
    brush: &Brush,
    area: egui::Rect,
    current: &Match,
    snake: &SeatedSnakeItem,
) {
    let Some(seat) = current.seats.get(snake.seat.0) else {
        return;
    };
    let line = show_seat(brush, area, current, seat, None);
    let room = line.width() - LEAST_WINS_WIDTH;
    let faint = |text| brush.text(text).size(14.0).colour(brush.look.muted);
    let mut label = faint(state(brush.words, current, snake));
    if label.width() * MOST_SHRINKING > room {
        label = faint(brief_state(brush.words, snake));
    }
    let taken = label
        .fit(room)
        .at(line.right_center(), Align2::RIGHT_CENTER);
    show_wins(brush, line.with_max_x(taken.left() - 6.0), current, seat);
}

/// A snake's length, or how it went out. One that is steered from another machine has its ping too.
fn state(words: &Words, current: &Match, seated: &SeatedSnakeItem) -> String {
    if let Some(crash) = seated.crash
        && !seated.is_crash_unconfirmed
    {
        // A Battlesnake can go out in many ways, and its author wants to know which.
        if current.game.rules.battle.is_some() {
            return words.variant("ending", crash.cause);
        }
        if current.game.rules.together().is_some() {
            return words.get("an-egg");
        }
        return match crash.by.and_then(|by| current.seats.get(by.0)) {
            Some(by) => words.named("out-by", &by.name),
            None => words.get("out"),
        };
    }
    let length = seated.snake.body.length() + seated.snake.pending.0;
    match current.seats[seated.seat.0].participant {
        Participant::Remote(ping) => format!("{length} · {}", words.ping(ping)),
        _ => words.with("length-is", [("length", length.into())]),
    }
}

fn brief_state(words: &Words, seated: &SeatedSnakeItem) -> String {
    if seated.crash.is_some() && !seated.is_crash_unconfirmed {
        return words.get("out");
    }
    (seated.snake.body.length() + seated.snake.pending.0).to_string()
}
