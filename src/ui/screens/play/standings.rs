//! How one seat of a match stands, as the bar, the pause menu and the result show it.

use bevy::ecs::query::QueryData;

use crate::{
    flow::{Match, Participant},
    game::{Crash, Seat, SnakeData, UnconfirmedCrash},
    standings::{MatchLength, MatchSeat},
    ui::{
        prelude::*,
        widgets::{Brush, Text},
    },
};

/// With less room than this for each star, the wins are written as a number.
const SMALLEST_STAR: f32 = 14.0;
/// With less room than this for each line, the seats go into two columns.
const LOWEST_LINE: f32 = 46.0;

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
    let line = show_seat(brush, area, current, seat);
    let state = brush
        .text(state(brush.words, current, snake))
        .size(14.0)
        .colour(brush.look.muted);
    let taken = state
        .fit(line.width() - 32.0)
        .at(line.right_center(), Align2::RIGHT_CENTER);
    let wins = current.wins_of(seat);
    match current.length {
        MatchLength::FirstTo(needed) => show_stars(brush, line, taken.left(), wins, needed),
        MatchLength::Rounds(1) => {}
        MatchLength::Rounds(_) => show_win_count(brush, line, wins),
    }
}

/// Paints a snake's picture and name. Returns the line that is left under the name.
pub(super) fn show_seat(
    brush: &Brush,
    area: egui::Rect,
    current: &Match,
    seat: &MatchSeat<Participant>,
) -> egui::Rect {
    let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
    let is_wide = area.width() >= 180.0;
    let picture = if is_wide {
        area.with_max_x(area.left() + 64.0)
    } else {
        top.with_max_x(top.left() + 36.0)
    };
    brush.seated_snake(picture, seat.colour, seat.skin);
    let left = picture.right() + 5.0;
    let name = brush.text(&seat.name).size(15.0).bold();
    show_name(
        brush,
        top.with_min_x(left),
        name,
        current.marks_as_own(seat),
    );
    if is_wide {
        bottom.with_min_x(left)
    } else {
        bottom
    }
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

/// A star for each win that is `needed`, gold if it has been won. They end before `right`.
fn show_stars(brush: &Brush, line: egui::Rect, right: f32, wins: u64, needed: u8) {
    // The size leaves room for a usual state, so that it is the same on every line and in every frame.
    let side = ((line.width() - 76.0) / f32::from(needed))
        .min(line.height())
        .min(24.0);
    if side < SMALLEST_STAR {
        return show_win_count(brush, line, wins);
    }
    let pitch = side.min((right - line.left() - 6.0) / f32::from(needed));
    for star in 0..needed {
        let left = line.left_center() + vec2(pitch * f32::from(star), 0.0);
        brush.icon(left, side, star_icon(u64::from(star) < wins));
    }
}

fn show_win_count(brush: &Brush, line: egui::Rect, wins: u64) {
    let star = brush.icon(line.left_center(), 16.0, star_icon(wins > 0));
    let count = brush.text(wins.to_string()).size(14.0).bold();
    count.at(star.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER);
}

fn star_icon(is_won: bool) -> &'static str {
    if is_won { "star" } else { "star-empty" }
}

/// The player's own name is followed by a badge. Where there is no room for both, the badge stands alone.
pub(in crate::ui::screens) fn show_name(brush: &Brush, area: egui::Rect, name: Text, is_own: bool) {
    let mut left = area.left_center();
    if !is_own {
        name.fit(area.width()).at(left, Align2::LEFT_CENTER);
        return;
    }
    let you = brush.text(brush.words.get("you")).size(13.0).bold();
    let size = vec2(you.width() + 12.0, 18.0);
    let room = area.width() - size.x - 6.0;
    if room >= name.width() * 0.7 {
        left.x = name.fit(room).at(left, Align2::LEFT_CENTER).right() + 6.0;
    }
    let badge = Align2::LEFT_CENTER.anchor_size(left, size);
    brush.plate(badge, brush.look.text);
    you.colour(brush.look.panel)
        .at(badge.center(), Align2::CENTER_CENTER);
}
