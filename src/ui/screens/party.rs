//! The panel during a party round, and after it.

use bevy_egui::egui::Order;

use super::hud::countdown_card;
use crate::{
    flow::{Countdown, Match, Phase, Session, StartRound, WatchLastRun},
    game::{Body, Cell, ClosingArena, Crash, Outcome, Run, Seat},
    graphics::centre,
    ui::prelude::*,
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

type Snakes<'w, 's> = Query<'w, 's, (&'static Seat, &'static Body, Option<&'static Crash>)>;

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
    overlay.panel(|menu| {
        let (words, look) = (menu.brush.words, menu.brush.look);
        let line = (52.0 * menu.squeeze).max(34.0);
        menu.card(
            line * current.seats.len() as f32 + 80.0 * menu.squeeze,
            |menu| {
                match is_closing {
                    true => menu.centred(words.get("arena-closing"), 24.0, look.danger),
                    false => menu.centred(
                        words.with("round", [("number", current.round.into())]),
                        24.0,
                        look.text,
                    ),
                }
                standings(menu, &current, &snakes, line);
            },
        );
        menu.strip(16.0 * menu.squeeze);
        if *phase == Phase::Countdown && menu.room() > 114.0 * menu.squeeze {
            countdown_card(menu, &countdown);
        }
        let is_person = |seat: &Seat| current.seats.get(seat.0).is_some_and(|it| it.is_person());
        let people_are_out = snakes
            .iter()
            .all(|(seat, _, crash)| crash.is_some() || !is_person(seat));
        presses.extend(menu.keys_card(vec![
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
        ]));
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
            let line = ((menu.room() - menu.height_of(3) - 20.0 * menu.squeeze)
                / current.seats.len() as f32)
                .min(52.0);
            match current.champion() {
                Some(_) => podium(menu, &current),
                None => standings(menu, &current, &snakes, line),
            }
            menu.rows_at_bottom(3);
            if menu.yes(words.get(next)) {
                commands.trigger(StartRound);
            }
            if menu.button(words.get("watch-replay")) {
                commands.trigger(WatchLastRun);
            }
            if menu.no(words.get("menu")) {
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

/// For each snake: who it is, its length or that it is out, and a filled dot for each round won.
fn standings(menu: &mut Menu, current: &Match, snakes: &Snakes, line: f32) {
    for (&seat, body, crash) in snakes.iter().sort::<&Seat>() {
        let Some(own) = current.seats.get(seat.0) else {
            continue;
        };
        let strip = menu.strip(line);
        let (brush, look) = (&menu.brush, menu.brush.look);
        let left = brush.snake_sample(strip.left_center(), own.colour).right() + 10.0;
        let has_two_lines = line >= 34.0;
        let dots = match has_two_lines {
            true => pos2(left + 4.5, strip.center().y + 10.0),
            false => pos2(
                strip.right() + 9.0 - 13.0 * f32::from(current.wins_needed),
                strip.center().y,
            ),
        };
        for round in 0..current.wins_needed {
            let dot = dots + vec2(13.0 * f32::from(round), 0.0);
            match round < own.wins {
                true => brush.painter.circle_filled(dot, 4.5, look.record),
                false => brush.painter.circle_stroke(dot, 3.5, (1.2, look.muted)),
            };
        }
        let name = match has_two_lines {
            true => brush.participant(own),
            false => own.name.clone(),
        };
        let name = brush.text(name).size(15.0).bold();
        if has_two_lines {
            let length = match crash {
                Some(crash) => {
                    let out = match crash.by.and_then(|by| current.seats.get(by.0)) {
                        Some(by) => brush
                            .words
                            .with("out-by", [("name", by.name.clone().into())]),
                        None => brush.words.get("out"),
                    };
                    brush
                        .text(out)
                        .size(14.0)
                        .colour(look.muted)
                        .fit(strip.width() * 0.3)
                }
                None => brush.text(body.length().to_string()).size(22.0).bold(),
            };
            let taken = length
                .at(strip.right_center(), Align2::RIGHT_CENTER)
                .width();
            name.fit(strip.right() - left - taken - 8.0)
                .at(pos2(left, strip.center().y - 7.0), Align2::LEFT_CENTER);
        } else {
            name.fit(dots.x - left - 10.0)
                .at(pos2(left, strip.center().y), Align2::LEFT_CENTER);
        }
    }
}

/// The three with the most wins, the champion in the middle. Equal wins stand equally high.
fn podium(menu: &mut Menu, current: &Match) {
    let area = menu.strip((menu.room() - menu.height_of(3) - 24.0 * menu.squeeze).min(300.0));
    let (brush, look, width) = (&menu.brush, menu.brush.look, area.width() / 3.0);
    let mut seats: Vec<_> = current.seats.iter().collect();
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.wins));
    for (seat, column) in seats.iter().zip([1.0, 0.0, 2.0]) {
        let ahead = seats.iter().filter(|other| other.wins > seat.wins).count();
        let height = ((area.height() - 90.0) * (1.0 - 0.28 * ahead as f32)).max(26.0);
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
        brush.snake_sample(block.center_top() - vec2(26.0, 13.0), seat.colour);
        let name = brush.text(&seat.name).size(15.0).bold().fit(block.width());
        let name = name.at(block.center_top() - vec2(0.0, 28.0), Align2::CENTER_BOTTOM);
        if ahead == 0 {
            brush.picture(
                Align2::CENTER_BOTTOM.anchor_size(name.center_top(), vec2(38.0, 38.0)),
                "icons/crown",
                0.0,
            );
        }
    }
}

fn tag_snakes(mut overlay: Overlay, current: Res<Match>, snakes: Snakes, cells: Query<&Cell>) {
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Background);
    for (&seat, body, _) in snakes.iter().filter(|(.., crash)| crash.is_none()) {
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
        let middle = pos2(
            head.x.max(name.width() / 2.0 + 12.0),
            (head.y - layout.cell * 0.6 - 18.0).max(14.0),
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
