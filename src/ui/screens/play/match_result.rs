//! The standings after a round of any match, and the podium once it has a champion.

use super::standings::{Snakes, list_standings};
use crate::{
    flow::{Exit, Match, MatchKind, Scoring, Session, StartRound, WatchLastRun},
    game::{Run, Seat},
    standings::{MatchLength, RoundResult},
    ui::prelude::*,
};

/// The height that a seat's line should have before a picture gets any room.
const LINE_HEIGHT: f32 = 60.0;
const PODIUM_PLACES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let shows_wins = if_policy(|it| it.scoring == Scoring::Wins);
    add_panel(app, Panel::Result, show.run_if(shows_wins));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    current: Res<Match>,
    session: Res<Session>,
    snakes: Snakes,
    run: Res<Run>,
) {
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let words = menu.brush.words;
            let look = menu.brush.look;
            let colour = if current.champion().is_some() {
                look.record
            } else {
                look.text
            };
            menu.centred(headline(&current, words), 28.0, colour);
            if let MatchLength::Rounds(_) = current.length {
                menu.centred(words.place_in_match(&current, run.steps), 16.0, look.muted);
            }

            let rows: u8 = if current.has_next_round() { 2 } else { 1 };
            let listed = honour_winners(menu, &current, menu.room() - menu.height_of(rows));
            list_standings(
                menu,
                menu.room() - menu.height_of(rows),
                &current,
                &snakes,
                &listed,
            );

            menu.rows_at_bottom(rows.into());
            if current.has_next_round() && next_round_button(menu, &current) {
                commands.trigger(StartRound);
            }
            menu.columns(2, menu.row_height);
            if menu.button(menu.label("film", "replay")) {
                commands.trigger(WatchLastRun);
            }
            let exit = match session.policy().exit {
                Exit::Desktop => "quit",
                _ => "party",
            };
            if menu.no(menu.label("door", exit)) {
                commands.trigger(GoBack);
            }
        });
    });
}

/// Battlesnake calls a round a game.
fn headline(current: &Match, words: &Words) -> String {
    let is_series = matches!(current.length, MatchLength::Rounds(_));
    match current.result() {
        Some(RoundResult::Won(side)) => {
            let id = if current.champion().is_some() {
                "wins-the-match"
            } else if is_series {
                "wins-the-game"
            } else {
                "wins-the-round"
            };
            let names: Vec<_> = current
                .seats_of(side)
                .map(|seat| seat.name.as_str())
                .collect();
            words.named(id, names.join(", "))
        }
        Some(RoundResult::Drawn) => words.get("round-drawn"),
        Some(RoundResult::Lost) => words.get("game-over"),
        Some(RoundResult::Abandoned) | None if is_series => words.get("game-abandoned"),
        Some(RoundResult::Abandoned) | None => words.get("round-abandoned"),
    }
}

/// Shows the podium or the round's winner, if `room` allows. Returns the seats that are still to be listed.
fn honour_winners(menu: &mut Menu, current: &Match, room: f32) -> Vec<Seat> {
    let ranking = current.ranking();
    let room_beside = |listed: &[Seat]| room - LINE_HEIGHT * listed.len() as f32;
    let (best, rest) = ranking.split_at(ranking.len().min(PODIUM_PLACES));
    if current.champion().is_some() && room_beside(rest) > 150.0 {
        podium(menu, current, best, room_beside(rest).min(380.0));
        return rest.to_vec();
    }
    if let Some(winner) = current
        .round_winner()
        .and_then(|side| current.seats_of(side).next())
        && room_beside(&ranking) > 130.0
    {
        let height = (room_beside(&ranking) - 60.0).min(200.0);
        let picture = menu.strip(height).shrink(10.0);
        menu.brush.seated_snake(picture, winner.colour, winner.skin);
    }
    ranking
}

/// Returns whether the button was chosen. On a machine that cannot start a round, it says why.
fn next_round_button(menu: &mut Menu, current: &Match) -> bool {
    let reason_to_wait = match current.kind {
        MatchKind::Local | MatchKind::Bots | MatchKind::Hosted => None,
        MatchKind::Joined => Some("waiting-for-host"),
        MatchKind::Disconnected => Some("party-is-over"),
    };
    if let Some(id) = reason_to_wait {
        menu.button(Button::new(menu.label("clock", id)).disabled_if(true));
        return false;
    }
    let id = match current.length {
        MatchLength::Rounds(_) => "next-game",
        MatchLength::FirstTo(_) if current.champion().is_some() => "rematch",
        MatchLength::FirstTo(_) => "next-round",
    };
    menu.yes(menu.label("play", id))
}

/// A block for each of `seats`, with the champion in the middle.
fn podium(menu: &mut Menu, current: &Match, seats: &[Seat], height: f32) {
    let area = menu.strip(height).shrink2(vec2(0.0, 6.0));
    let brush = &menu.brush;
    let look = menu.brush.look;
    let width = area.width() / 3.0;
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
            .text(format!("★ {}", current.wins_of(own)))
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
