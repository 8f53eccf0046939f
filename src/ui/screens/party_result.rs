//! The standings after a party round, and the podium after a match.

use super::party::{Snakes, in_party, standing, state};
use crate::{
    flow::{Match, MatchKind, StartRound, WatchLastRun},
    game::{Outcome, Run, Seat},
    ui::{prelude::*, widgets::Brush},
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Result, show.run_if(in_party));
}

fn show(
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
            let (mut seats, room) = (current.standings(), menu.room() - menu.height_of(2));
            let spare = |lines: usize| room - 60.0 * lines as f32;
            match current.last_winner {
                Some(_)
                    if current.champion().is_some()
                        && spare(seats.len().saturating_sub(3)) > 150.0 =>
                {
                    let rest = seats.split_off(seats.len().min(3));
                    podium(menu, &current, &seats, spare(rest.len()).min(380.0));
                    seats = rest;
                }
                Some(Seat(winner)) if spare(seats.len()) > 130.0 => {
                    let picture = menu
                        .strip((spare(seats.len()) - 60.0).min(200.0))
                        .shrink(10.0);
                    menu.brush.seated_snake(
                        picture,
                        current.seats[winner].colour,
                        current.seats[winner].skin,
                    );
                }
                _ => {}
            }
            let room = menu.room() - menu.height_of(2);
            standings(menu, room, &current, &snakes, &seats, current.last_winner);
            menu.rows_at_bottom(2);
            let reason_to_wait = match current.kind {
                MatchKind::Local | MatchKind::Hosted => None,
                MatchKind::Joined => Some("waiting-for-host"),
                MatchKind::Disconnected => Some("party-is-over"),
            };
            if let Some(id) = reason_to_wait {
                menu.button(Button::new(menu.label("clock", id)).disabled_if(true));
            } else if menu.yes(menu.label("play", next)) {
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

/// A line for each of `seats`, in `room`. The `winner` is ringed.
pub(super) fn standings(
    menu: &mut Menu,
    room: f32,
    current: &Match,
    snakes: &Snakes,
    seats: &[Seat],
    winner: Option<Seat>,
) {
    standings_grid(menu, room, seats, winner, |brush, place, seat| {
        if let Some(snake) = snakes.iter().find(|it| *it.seat == seat) {
            standing(
                brush,
                place,
                current,
                &current.seats[seat.0],
                state(brush, current, &snake),
            );
        }
    });
}

/// A plate for each of `seats`, which `fill` writes on. A low window has room for two columns, but not for six lines.
pub(super) fn standings_grid(
    menu: &mut Menu,
    room: f32,
    seats: &[Seat],
    winner: Option<Seat>,
    fill: impl Fn(&Brush, egui::Rect, Seat),
) {
    let columns = 1 + usize::from(room < 46.0 * seats.len() as f32);
    let height = (room / seats.len().div_ceil(columns) as f32).min(72.0) - 10.0;
    for line in seats.chunks(columns) {
        for (&seat, place) in line.iter().zip(menu.places(&vec![1.0; columns], height)) {
            let (brush, look) = (&menu.brush, menu.brush.look);
            brush.plate(place, look.panel.mix(look.button, 0.5));
            if winner == Some(seat) {
                brush.outline(place, 3.0, look.chart());
            }
            fill(
                brush,
                place.shrink2(vec2(10.0, (height - 48.0).max(0.0) / 2.0)),
                seat,
            );
        }
    }
}

/// The first three of `seats`, the champion in the middle.
fn podium(menu: &mut Menu, current: &Match, seats: &[Seat], height: f32) {
    let area = menu.strip(height).shrink2(vec2(0.0, 6.0));
    let (brush, look, width) = (&menu.brush, menu.brush.look, area.width() / 3.0);
    for (place, (&Seat(seat), column)) in (0_u8..).zip(seats.iter().zip([1.0, 0.0, 2.0])) {
        let own = &current.seats[seat];
        let height = (area.height() - 106.0).max(40.0) * (1.0 - 0.22 * f32::from(place));
        let corner = pos2(area.left() + width * column, area.bottom() - height);
        let block = egui::Rect::from_min_size(corner, vec2(width - 4.0, height));
        let (fill, ink) = if place == 0 {
            (look.accent, look.on_accent)
        } else {
            (look.button, look.text)
        };
        brush.slab(block, fill);
        let number = brush
            .text((place + 1).to_string())
            .size((height * 0.5).min(56.0))
            .bold()
            .colour(ink);
        number.at(block.lerp_inside(vec2(0.5, 0.33)), Align2::CENTER_CENTER);
        let wins = brush
            .text(format!("★ {}", own.wins))
            .size((height * 0.25).min(20.0))
            .bold()
            .colour(ink);
        wins.at(block.lerp_inside(vec2(0.5, 0.74)), Align2::CENTER_CENTER);
        brush.seated_snake(
            block
                .with_min_y(block.top() - 46.0)
                .with_max_y(block.top() + 2.0),
            own.colour,
            own.skin,
        );
        let mut name = own.name.clone();
        if current.marks_as_own(own) {
            name = format!("{name} · {}", brush.words.get("you"));
        }
        let name = brush.text(name).size(16.0).bold().fit(block.width());
        let name = name.at(block.center_top() - vec2(0.0, 46.0), Align2::CENTER_BOTTOM);
        if place == 0 {
            brush.icon(name.center_top() - vec2(20.0, 19.0), 40.0, "crown");
        }
    }
}
