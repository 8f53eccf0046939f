//! The panel during a party round, and after it.

use bevy_egui::egui::Order;

use crate::{
    flow::{Match, Participant, Phase, Session, StartRound, WatchLastRun},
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

type Snakes<'w, 's> = Query<'w, 's, (&'static Seat, &'static Body, Has<Crash>)>;

fn show_hud(
    mut overlay: Overlay,
    current: Res<Match>,
    snakes: Snakes,
    rules: Res<Rules>,
    run: Res<Run>,
    mut presses: ResMut<PressQueue>,
) {
    let is_closing = ClosingArena::of(&rules, &run).is_some_and(ClosingArena::has_begun);
    overlay.panel(|menu| {
        let (words, look) = (menu.brush.words, menu.brush.look);
        let line = (52.0 * menu.squeeze).max(34.0);
        menu.card(
            line * current.participants.len() as f32 + 80.0 * menu.squeeze,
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
        presses.extend(menu.keys_card(vec![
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
            let (colour, next) = match current.is_decided() {
                true => (look.record, "rematch"),
                false => (look.text, "next-round"),
            };
            menu.centred(headline(&current, &run, words), 28.0, colour);
            let line = ((menu.room() - menu.height_of(3) - 20.0 * menu.squeeze)
                / current.participants.len() as f32)
                .min(52.0);
            standings(menu, &current, &snakes, line);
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
            let id = if current.is_decided() {
                "wins-the-match"
            } else {
                "wins-the-round"
            };
            words.with(
                id,
                [(
                    "name",
                    words.seat(seat, current.participants[seat.0]).into(),
                )],
            )
        }
        None if run.outcome == Some(Outcome::Quit) => words.get("round-abandoned"),
        None => words.get("round-drawn"),
    }
}

/// For each snake: who it is, its length or that it is out, and a filled dot for each round won.
fn standings(menu: &mut Menu, current: &Match, snakes: &Snakes, line: f32) {
    for (&seat, body, is_out) in snakes.iter().sort::<&Seat>() {
        let Some((&participant, &wins)) = current
            .participants
            .get(seat.0)
            .zip(current.wins.get(seat.0))
        else {
            continue;
        };
        let strip = menu.strip(line);
        let (brush, look) = (&menu.brush, menu.brush.look);
        let left = brush.snake_sample(strip.left_center(), seat).right() + 10.0;
        let has_two_lines = line >= 34.0;
        let dots = match has_two_lines {
            true => pos2(left + 4.5, strip.center().y + 10.0),
            false => pos2(strip.right() - 56.0, strip.center().y),
        };
        for round in 0..Match::WINS_NEEDED {
            let dot = dots + vec2(13.0 * f32::from(round), 0.0);
            match round < wins {
                true => brush.painter.circle_filled(dot, 4.5, look.record),
                false => brush.painter.circle_stroke(dot, 3.5, (1.2, look.muted)),
            };
        }
        let name = match has_two_lines {
            true => brush.participant(seat, participant),
            false => brush.words.seat(seat, participant),
        };
        let name = brush.text(name).size(15.0).bold();
        if has_two_lines {
            let length = match is_out {
                true => brush
                    .text(brush.words.get("out"))
                    .size(15.0)
                    .colour(look.muted),
                false => brush.text(body.length().to_string()).size(22.0).bold(),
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

fn tag_snakes(mut overlay: Overlay, current: Res<Match>, snakes: Snakes, cells: Query<&Cell>) {
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Background);
    for (&seat, body, _) in snakes.iter().filter(|&(.., is_out)| !is_out) {
        let head = cells
            .get(body.head())
            .ok()
            .and_then(|&cell| layout.locate(centre(cell)));
        let Some((head, &participant)) = head.zip(current.participants.get(seat.0)) else {
            continue;
        };
        let is_person = !matches!(participant, Participant::Computer(_));
        let name = if is_person {
            brush.participant(seat, participant)
        } else {
            brush.words.seat(seat, participant)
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
        brush.plate(tag, brush.look.ground);
        brush.outline(
            tag,
            if is_person { 3.0 } else { 1.0 },
            brush.theme.snake.colours(seat)[0],
        );
        name.at(middle, Align2::CENTER_CENTER);
    }
}
