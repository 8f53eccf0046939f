//! The panel during a party round, and after it.

use bevy_egui::egui::Order;

use super::hud::{bar_slab, count_down};
use crate::{
    flow::{Countdown, Match, MatchSeat, Phase, Session, StartRound, WatchLastRun},
    game::{
        Body, Cell, ClosingArena, Crash, Direction, Heading, Outcome, Run, Seat, Snake, SnakeItem,
    },
    graphics::centre,
    ui::{
        prelude::*,
        widgets::{Brush, Prompt, Text, split, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_hud.run_if(in_match));
    add_panel(app, Panel::Result, show_result.run_if(in_match));
    app.add_systems(
        EguiPrimaryContextPass,
        tag_snakes
            .run_if(in_state(Phase::Countdown).and_then(in_match))
            .in_set(UiLayer::OverBoard),
    );
}

pub(super) fn in_match(session: Res<Session>) -> bool {
    session.is_match()
}

type Snakes<'w, 's> = Query<'w, 's, (&'static Seat, Snake, Option<&'static Crash>)>;

fn show_hud(
    mut overlay: Overlay,
    current: Res<Match>,
    snakes: Snakes,
    rules: Res<Rules>,
    run: Res<Run>,
    phase: Res<State<Phase>>,
    countdown: Res<Countdown>,
    mut presses: ResMut<PressQueue>,
) {
    let is_closing = ClosingArena::of(&rules, &run).is_some_and(ClosingArena::has_begun);
    let area = to_egui(overlay.layout.prompts);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let places = split(menu.ui.max_rect(), &vec![1.0; current.seats.len()], 8.0);
        for ((_, snake, crash), (own, place)) in snakes
            .iter()
            .sort::<&Seat>()
            .zip(current.seats.iter().zip(places))
        {
            let state = state(&menu.brush, &current, &snake, crash);
            standing(
                &menu.brush,
                bar_slab(&menu.brush, place),
                &current,
                own,
                state,
            );
        }
        if *phase == Phase::Countdown && area.height() < area.width() / 2.0 {
            return count_down(menu, area, &countdown);
        }
        let is_person = |seat: &Seat| current.seats.get(seat.0).is_some_and(|it| it.is_person());
        let people_are_out = snakes
            .iter()
            .all(|(seat, _, crash)| crash.is_some() || !is_person(seat));
        let prompt = Prompt {
            headline: match is_closing {
                true => words.get("arena-closing"),
                false => words.with("round", [("number", current.round.into())]),
            },
            keys: vec![
                (
                    "skip-round",
                    if people_are_out {
                        &[Action::Confirm]
                    } else {
                        &[]
                    },
                ),
                ("action-pause", &[Action::Pause]),
                ("action-end_run", &[Action::EndRun]),
            ],
            ..default()
        };
        presses.extend(menu.prompt(area, prompt));
        if *phase == Phase::Countdown {
            count_down(menu, area.with_min_y(area.top() + 200.0), &countdown);
        }
    });
}

fn show_result(
    mut overlay: Overlay,
    mut commands: Commands,
    current: Res<Match>,
    snakes: Snakes,
    run: Res<Run>,
) {
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, look) = (menu.brush.words, menu.brush.look);
            let (colour, next) = match current.champion().is_some() {
                true => (look.record, "rematch"),
                false => (look.text, "next-round"),
            };
            menu.centred(headline(&current, &run, words), 28.0, colour);
            if current.champion().is_some() {
                podium(menu, &current);
            } else {
                let spare = menu.room() - menu.height_of(2) - 72.0 * current.seats.len() as f32;
                if let Some(Seat(winner)) = current.last_winner.filter(|_| spare > 80.0) {
                    let picture = menu.strip(spare.min(220.0) - 20.0).shrink(12.0);
                    menu.brush
                        .snake_sample(picture, current.seats[winner].colour);
                }
                // A low window has room for two columns of snakes, but not for six lines.
                let room = menu.room() - menu.height_of(2);
                let columns = if room < 46.0 * current.seats.len() as f32 {
                    2
                } else {
                    1
                };
                let height = (room / current.seats.len().div_ceil(columns) as f32).min(72.0) - 10.0;
                let mut places = Vec::new();
                for (own, (_, snake, crash)) in
                    current.seats.iter().zip(snakes.iter().sort::<&Seat>())
                {
                    if places.is_empty() {
                        places = menu.places(&vec![1.0; columns], height);
                    }
                    let (brush, place) = (&menu.brush, places.remove(0));
                    brush.plate(place, look.panel.mix(look.button, 0.5));
                    let inside = place.shrink2(vec2(8.0, (height - 42.0).max(0.0) / 2.0));
                    standing(
                        brush,
                        inside,
                        &current,
                        own,
                        state(brush, &current, &snake, crash),
                    );
                }
            }
            menu.rows_at_bottom(2);
            if menu.yes(menu.label("play", next)) {
                commands.trigger(StartRound);
            }
            menu.columns(2, menu.row_height);
            if menu.button(menu.label("film", "replay")) {
                commands.trigger(WatchLastRun);
            }
            if menu.no(menu.label("door", "party")) {
                commands.trigger(GoBack);
            }
        });
    });
}

fn headline(current: &Match, run: &Run, words: &Words) -> String {
    match current.last_winner {
        Some(seat) => {
            let id = if current.champion().is_some() {
                "wins-the-match"
            } else {
                "wins-the-round"
            };
            words.with(id, [("name", current.seats[seat.0].name.clone().into())])
        }
        None if run.outcome == Some(Outcome::Quit) => words.get("round-abandoned"),
        None => words.get("round-drawn"),
    }
}

/// A snake's length, or how it went out.
fn state(brush: &Brush, current: &Match, snake: &SnakeItem, crash: Option<&Crash>) -> Text {
    let out = crash.map(
        |crash| match crash.by.and_then(|by| current.seats.get(by.0)) {
            Some(by) => brush
                .words
                .with("out-by", [("name", by.name.clone().into())]),
            None => brush.words.get("out"),
        },
    );
    match out {
        Some(out) => brush.text(out).size(14.0).colour(brush.look.muted),
        None => brush
            .text((snake.body.length() + snake.pending.0).to_string())
            .size(18.0)
            .bold(),
    }
}

/// A snake's picture and name, and under them a filled dot for each round won, and its `state`.
fn standing(brush: &Brush, area: egui::Rect, current: &Match, own: &MatchSeat, state: Text) {
    let (mut top, mut bottom) = area.split_top_bottom_at_fraction(0.5);
    let picture = match area.width() >= 180.0 {
        true => area.with_max_x(area.left() + 64.0),
        false => top.with_max_x(top.left() + 36.0),
    };
    brush.snake_sample(picture, own.colour);
    top.min.x = picture.right() + 5.0;
    if picture.height() > top.height() {
        bottom.min.x = top.left();
    }
    brush
        .text(&own.name)
        .size(15.0)
        .bold()
        .fit(top.width())
        .at(top.left_center(), Align2::LEFT_CENTER);
    let taken = state
        .fit(bottom.width() * 0.7)
        .at(bottom.right_center(), Align2::RIGHT_CENTER);
    let pitch = ((taken.left() - bottom.left() - 2.0) / f32::from(current.wins_needed)).min(13.0);
    for round in 0..current.wins_needed {
        let dot = bottom.left_center() + vec2(pitch * (f32::from(round) + 0.5), 0.0);
        match round < own.wins {
            true => brush
                .painter
                .circle_filled(dot, pitch * 0.38, brush.look.record),
            false => brush
                .painter
                .circle_stroke(dot, pitch * 0.27, (1.2, brush.look.muted)),
        };
    }
}

/// The three with the most wins, the champion in the middle. Equal wins stand equally high.
fn podium(menu: &mut Menu, current: &Match) {
    let area = menu.strip((menu.room() - menu.height_of(2) - 24.0 * menu.squeeze).min(400.0));
    let (brush, look, width) = (&menu.brush, menu.brush.look, area.width() / 3.0);
    let mut seats: Vec<_> = current.seats.iter().collect();
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.wins));
    for (seat, column) in seats.iter().zip([1.0, 0.0, 2.0]) {
        let ahead = seats.iter().filter(|other| other.wins > seat.wins).count();
        let height = ((area.height() - 110.0) * (1.0 - 0.28 * ahead as f32)).max(26.0);
        let block = egui::Rect::from_min_size(
            pos2(area.left() + width * column, area.bottom() - height),
            vec2(width - 4.0, height),
        );
        let (fill, ink) = if ahead == 0 {
            (look.accent, look.on_accent)
        } else {
            (look.button, look.text)
        };
        brush.slab(block, fill);
        let wins = brush
            .text(format!("★ {}", seat.wins))
            .size(24.0 * menu.squeeze)
            .bold()
            .colour(ink);
        wins.at(block.center(), Align2::CENTER_CENTER);
        brush.snake_sample(
            block
                .with_min_y(block.top() - 46.0)
                .with_max_y(block.top() + 2.0),
            seat.colour,
        );
        let name = brush.text(&seat.name).size(15.0).bold().fit(block.width());
        let name = name.at(block.center_top() - vec2(0.0, 46.0), Align2::CENTER_BOTTOM);
        if ahead == 0 {
            brush.picture(
                Align2::CENTER_BOTTOM.anchor_size(name.center_top(), vec2(38.0, 38.0)),
                "icons/crown",
                0.0,
            );
        }
    }
}

fn tag_snakes(
    mut overlay: Overlay,
    current: Res<Match>,
    snakes: Query<(&Seat, &Body, &Heading), Without<Crash>>,
    cells: Query<&Cell>,
) {
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Background);
    for (&seat, body, heading) in &snakes {
        let head = cells
            .get(body.head())
            .ok()
            .and_then(|&cell| layout.locate(centre(cell)));
        let Some((head, own)) = head.zip(current.seats.get(seat.0)) else {
            continue;
        };
        let is_person = own.is_person();
        let name = if is_person {
            brush.participant(own)
        } else {
            own.name.clone()
        };
        let name = brush
            .text(name)
            .size(if is_person { 16.0 } else { 13.0 })
            .bold();
        // The tag goes on the side of the head that the body is not on.
        let side = if heading.0 == Direction::Down {
            1.0
        } else {
            -1.0
        };
        let middle = pos2(
            head.x.max(name.width() / 2.0 + 12.0),
            head.y + side * (layout.cell * 0.6 + 18.0),
        );
        let tag = egui::Rect::from_center_size(middle, vec2(name.width() + 18.0, 26.0));
        brush.plate(tag, brush.look.panel);
        brush.outline(
            tag,
            if is_person { 3.0 } else { 1.0 },
            brush.theme.snake.colours(own.colour)[0],
        );
        name.at(middle, Align2::CENTER_CENTER);
    }
}
