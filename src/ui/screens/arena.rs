//! The bar, the shouts and the result of a Battlesnake game.

use super::{hud::bar_slab, party::Snakes, party_result::standings_grid};
use crate::{
    flow::{Arena, NextGame, PlaybackRate, WatchLastRun, in_arena},
    game::{Crash, FULL_HEALTH, Outcome, Run, Seat, SnakeItem},
    ui::{
        prelude::*,
        widgets::{Brush, Prompt, Text, split, to_egui},
    },
};

/// In a column, the shouts start below this much room for the prompt.
const PROMPT_HEIGHT: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_hud.run_if(in_arena));
    add_panel(app, Panel::Result, show_result.run_if(in_arena));
}

/// A name or a shout may hold line breaks and other controls, and be of any length.
pub(super) fn one_line(text: &str) -> String {
    let plain = |character: char| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    };
    text.chars().take(256).map(plain).collect()
}

fn show_hud(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    arena: Res<Arena>,
    snakes: Snakes,
    rate: Res<PlaybackRate>,
    run: Res<Run>,
) {
    let area = to_egui(overlay.layout.prompts);
    let (prompt_area, shout_area) = match area.height() > area.width() / 2.0 {
        true => area.split_top_bottom_at_y(area.top() + PROMPT_HEIGHT),
        false => area.split_left_right_at_fraction(0.5),
    };
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; arena.seats.len()], 8.0);
        for (seated, place) in snakes.iter().sort::<&Seat>().zip(places) {
            let (snake, crash) = (seated.snake, seated.crash);
            let (brush, own) = (&menu.brush, &arena.seats[snake.seat.0]);
            let answer = own.answer.as_ref().filter(|_| crash.is_none());
            let latency = answer.map(|answer| match answer.fault {
                Some(fault) => brush
                    .text(brush.words.variant("fault", fault))
                    .bold()
                    .colour(brush.look.danger),
                None => menu.faint(brush.words.with(
                    "milliseconds",
                    [("count", (answer.latency.as_millis() as u64).into())],
                )),
            });
            entrant(
                brush,
                bar_slab(brush, place),
                &arena,
                &snake,
                crash,
                latency,
            );
        }
        let words = menu.brush.words;
        let speed_keys: &[Action] = match arena.human {
            Some(_) => &[],
            None => &[Action::Slower, Action::Faster],
        };
        let mut note = game_number(&arena, words);
        if *rate != PlaybackRate::default() {
            note = format!("{note} · ×{}", words.decimal(rate.0));
        }
        let prompt = Prompt {
            headline: words.with("turn", [("number", run.steps.into())]),
            note,
            keys: vec![
                ("action-pause", &[Action::Pause]),
                ("speed", speed_keys),
                ("action-end_run", &[Action::EndRun]),
            ],
            ..default()
        };
        presses.extend(menu.prompt(prompt_area, prompt));
        shouts(&menu.brush, shout_area, &arena, &snakes);
    });
}

fn game_number(arena: &Arena, words: &Words) -> String {
    words.with(
        "game-of",
        [("number", arena.game.into()), ("all", arena.games.into())],
    )
}

/// A snake's picture and name, and under them its health, or how it died. `aside` goes on the right.
fn entrant(
    brush: &Brush,
    area: egui::Rect,
    arena: &Arena,
    snake: &SnakeItem,
    crash: Option<&Crash>,
    aside: Option<Text>,
) {
    let (Seat(seat), look) = (*snake.seat, brush.look);
    let (mut top, mut bottom) = area.split_top_bottom_at_fraction(0.5);
    let is_wide = area.width() >= 200.0;
    let picture = match is_wide {
        true => area.with_max_x(area.left() + 64.0),
        false => top.with_max_x(top.left() + 30.0),
    };
    brush.snake_sample(picture, seat);
    top.min.x = picture.right() + 5.0;
    if is_wide {
        bottom.min.x = top.left();
    }
    let name = brush
        .text(one_line(&arena.seats[seat].name))
        .size(15.0)
        .bold();
    name.fit(top.width())
        .at(top.left_center(), Align2::LEFT_CENTER);
    if let Some(aside) = aside {
        // The room is the same for any figure, so that the health bar keeps still.
        let room = (bottom.width() * 0.45).min(64.0);
        aside
            .size(13.0)
            .fit(room)
            .at(bottom.right_center(), Align2::RIGHT_CENTER);
        bottom.max.x -= room + 4.0;
    }
    if let Some(crash) = crash {
        let cause = brush
            .text(brush.words.variant("ending", crash.cause))
            .size(14.0)
            .colour(look.muted);
        cause
            .fit(bottom.width())
            .at(bottom.left_center(), Align2::LEFT_CENTER);
        return;
    }
    let health = snake.health.map_or(0, |it| it.0);
    if bottom.width() > 70.0 {
        let figure = brush.text(health.to_string()).size(13.0).bold();
        figure.at(bottom.left_center() + vec2(24.0, 0.0), Align2::RIGHT_CENTER);
        bottom.min.x += 29.0;
    }
    let bar = egui::Rect::from_center_size(bottom.center(), vec2(bottom.width(), 10.0));
    let colour = if health <= FULL_HEALTH / 4 {
        look.danger
    } else {
        look.chart()
    };
    brush.progress_bar(bar, health as f32 / FULL_HEALTH as f32, colour);
}

/// Each shout gets an equal share of `area` at most, and is cut off there.
fn shouts(brush: &Brush, area: egui::Rect, arena: &Arena, snakes: &Snakes) {
    let living = snakes
        .iter()
        .sort::<&Seat>()
        .filter(|it| it.crash.is_none());
    let shouts: Vec<_> = living
        .filter_map(|it| Some((it.seat.0, &arena.seats[it.seat.0].answer.as_ref()?.shout)))
        .filter(|(_, shout)| !shout.is_empty())
        .collect();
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
    for (nth, (seat, shout)) in shouts.into_iter().enumerate() {
        let corner = area.min + size * vec2((nth % columns) as f32, (nth / columns) as f32);
        let place = egui::Rect::from_min_size(corner, size - vec2(0.0, 4.0));
        let inside = place.shrink2(vec2(8.0, 3.0));
        let (picture, words) = inside.split_left_right_at_x(inside.left() + 40.0);
        brush.plate(place, brush.look.panel);
        brush.snake_sample(picture.with_max_x(picture.right() - 6.0), seat);
        brush.text(one_line(shout)).size(14.0).within(words);
    }
}

fn show_result(
    mut overlay: Overlay,
    mut commands: Commands,
    arena: Res<Arena>,
    snakes: Snakes,
    run: Res<Run>,
) {
    let survivor = snakes
        .iter()
        .find(|it| it.crash.is_none())
        .map(|it| *it.seat);
    let winner = survivor.filter(|_| run.outcome != Some(Outcome::Quit));
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, look) = (menu.brush.words, menu.brush.look);
            let headline = match (winner, survivor) {
                (Some(Seat(seat)), _) => words.with(
                    "wins-the-game",
                    [("name", one_line(&arena.seats[seat].name).into())],
                ),
                (_, Some(_)) => words.get("game-abandoned"),
                _ if arena.seats.len() > 1 => words.get("round-drawn"),
                _ => words.get("game-over"),
            };
            menu.centred(headline, 28.0, look.text);
            let turn = words.with("turn", [("number", run.steps.into())]);
            menu.centred(
                format!("{} · {turn}", game_number(&arena, words)),
                16.0,
                look.muted,
            );

            let has_next = arena.game < arena.games;
            let rows = 1 + u8::from(has_next);
            let seats: Vec<_> = (0..arena.seats.len()).map(Seat).collect();
            standings_grid(
                menu,
                menu.room() - menu.height_of(rows),
                &seats,
                winner,
                |brush, place, seat| {
                    let wins = (arena.games > 1)
                        .then(|| brush.text(format!("★ {}", arena.seats[seat.0].wins)).bold());
                    if let Some(own) = snakes.iter().find(|it| *it.seat == seat) {
                        entrant(brush, place, &arena, &own.snake, own.crash, wins);
                    }
                },
            );
            menu.rows_at_bottom(rows.into());
            if has_next && menu.yes(menu.label("play", "next-game")) {
                commands.trigger(NextGame);
            }
            menu.columns(2, menu.row_height);
            if menu.button(menu.label("film", "replay")) {
                commands.trigger(WatchLastRun);
            }
            if menu.no(menu.label("door", "quit")) {
                commands.trigger(GoBack);
            }
        });
    });
}
