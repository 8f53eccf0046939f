//! The HUD and the prompt during a party round.

use bevy_egui::egui::Rect;

use super::{
    banner,
    pops::{Figure, Pops},
    standings::{SeatedSnakeItem, Snakes, show_name},
    strip::{Strip, Tool},
};
use crate::{
    flow::{Hud, Match, Participant, Session},
    game::{ClosingWalls, Crash, Run, Seat},
    standings::{MatchLength, MatchSeat},
    ui::{
        prelude::*,
        screens::add_prompt,
        spots::Spots,
        widgets::{Brush, Placing, Prompt},
    },
};

/// An online round cannot be paused.
const LEAVE: Tool = Tool::new("door", "leave-party", Action::EndRun);
/// A plate of this width has its snake's picture beside the name. A narrower one has it under the name.
const WIDE_PLATE: f32 = 140.0;
const STAR: f32 = 17.0;
/// Stars may overlap until they are this far apart.
const CLOSEST_STARS: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    let has_party_hud = if_policy(|it| matches!(it.hud, Hud::Party | Hud::Online));
    add_panel(app, Panel::Hud, show_hud.run_if(has_party_hud));
    add_prompt(
        app,
        offer_to_skip.run_if(if_policy(|it| it.hud == Hud::Party)),
    );
}

fn show_hud(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut pops: Pops,
    current: Res<Match>,
    session: Res<Session>,
    snakes: Snakes,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let tool = if session.policy().can_pause {
        Tool::PAUSE
    } else {
        LEAVE
    };
    let is_closing = ClosingWalls::of(&rules, &run).is_some_and(ClosingWalls::has_begun);
    overlay.panel(|menu| {
        let mut strip = Strip::of(menu);
        presses.extend(strip.tools(menu, &[tool]));
        let brush = &menu.brush;
        let places = strip.seats(current.seats.len());
        for (snake, place) in snakes.iter().sort::<&Seat>().zip(places) {
            if let Some(seat) = current.seats.get(snake.seat.0) {
                let line = seat_plate(brush, place, &current, seat);
                let taken = show_state(brush, &mut pops, line, seat, &snake);
                show_wins(brush, line.with_max_x(taken.left() - 3.0), &current, seat);
            }
        }
        let middle = strip.middle();
        if is_closing {
            warn_of_walls(brush, middle);
        } else {
            banner::show_name(brush, middle, brush.words.round(&current), None);
        }
    });
}

/// The words are wrapped, since six seats leave them little room.
fn warn_of_walls(brush: &Brush, room: Rect) {
    let words = brush.text(brush.words.get("walls-closing")).bold();
    let lines = words.colour(brush.look.danger).fit(room.width() * 1.4);
    let lines = lines.wrapped_centred(room.width() - 8.0);
    let size = vec2((lines.size().x + 24.0).min(room.width()), room.height());
    let face = brush.slab(
        Rect::from_center_size(room.center(), size),
        brush.look.panel,
    );
    let top = face.center() - vec2(0.0, lines.size().y / 2.0);
    lines.at(top);
}

/// A plate with a snake's picture and name. Returns the line that is left under the name.
pub(super) fn seat_plate(
    brush: &Brush,
    place: Rect,
    current: &Match,
    seat: &MatchSeat<Participant>,
) -> Rect {
    let face = brush.slab(place, brush.look.panel);
    let mut inside = face.shrink2(vec2((face.width() * 0.06).min(10.0), 3.0));
    if place.width() >= WIDE_PLATE {
        let picture = inside.with_max_x(inside.left() + (inside.width() * 0.36).round());
        brush.seated_snake(picture, seat.colour, seat.skin);
        inside.min.x = picture.right() + 5.0;
    }
    let (top, mut line) = inside.split_top_bottom_at_fraction(0.5);
    let name = brush.text(&seat.name).size(15.0).bold();
    show_name(brush, top, name, current.marks_as_own(seat));
    if place.width() < WIDE_PLATE {
        let picture = line.with_max_x(line.left() + (line.width() * 0.36).round());
        brush.seated_snake(picture, seat.colour, seat.skin);
        line.min.x = picture.right() + 2.0;
    }
    line
}

/// A snake's length, or that it is out or away, at the right of `line`. Returns the room that it took.
fn show_state(
    brush: &Brush,
    pops: &mut Pops,
    line: Rect,
    seat: &MatchSeat<Participant>,
    seated: &SeatedSnakeItem,
) -> Rect {
    let right = line.right_center();
    let absence = match seat.participant {
        _ if seated.crash.is_some() && !seated.is_crash_unconfirmed => Some("out"),
        Participant::Remote(None) => Some("away"),
        _ => None,
    };
    if let Some(id) = absence {
        let word = brush.text(brush.words.get(id)).size(14.0).bold();
        return word
            .colour(brush.look.danger)
            .fit(line.width())
            .at(right, Align2::RIGHT_CENTER);
    }
    let length = seated.snake.body.length() + seated.snake.pending.0;
    if brush.theme.is_plain() {
        let figure = brush.text(length.to_string()).size(16.0).bold();
        return figure.at(right, Align2::RIGHT_CENTER);
    }
    let pose = pops.pose(Figure::Length(*seated.seat), length as i64, right);
    let figure = brush.posed(pose).headline(length.to_string(), 17.0);
    figure
        .colour(brush.theme.gold())
        .at(right - vec2(0.0, 1.0), Align2::RIGHT_CENTER)
}

/// A star for each round that wins the match. With less room there is one star, and a count.
fn show_wins(brush: &Brush, room: Rect, current: &Match, seat: &MatchSeat<Participant>) {
    let wins = current.wins_of(seat);
    let star = |is_won: bool| if is_won { "star" } else { "star-empty" };
    let mut left = room.left_center();
    match current.length {
        MatchLength::FirstTo(needed) if f32::from(needed) * CLOSEST_STARS <= room.width() => {
            let pitch = STAR.min(room.width() / f32::from(needed));
            for round in 0..u64::from(needed) {
                brush.icon(left, STAR, star(round < wins));
                left.x += pitch;
            }
        }
        MatchLength::Rounds(1) => {}
        _ if room.width() >= 1.5 * STAR => {
            left.x = brush.icon(left, STAR, star(wins > 0)).right();
            let count = brush.text(wins.to_string()).size(13.0).bold();
            count.at(left, Align2::LEFT_CENTER);
        }
        _ => {}
    }
}

/// Once only rivals are left, nobody has to watch them.
fn offer_to_skip(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    current: Res<Match>,
    living: Query<&Seat, Without<Crash>>,
    spots: Spots,
) {
    let is_person = |seat: &Seat| {
        current
            .seats
            .get(seat.0)
            .is_some_and(|it| it.participant.is_person())
    };
    if living.iter().any(is_person) {
        return;
    }
    let prompt = Prompt {
        keys: vec![("skip-round", &[Action::Confirm])],
        ..default()
    };
    overlay.panel(|menu| presses.extend(menu.prompt(prompt, &spots, Placing::Aside)));
}
