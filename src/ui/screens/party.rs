//! The bar and the name tags during a party round.

use bevy_egui::egui::Order;

use super::{arena::one_line, hud::bar_slab};
use crate::{
    flow::{Arena, Match, MatchSeat, Phase, SeatColours, Session},
    game::{Body, Cell, ClosingArena, Crash, Direction, Heading, Run, Seat, Snake, SnakeItem},
    graphics::centre,
    ui::{
        prelude::*,
        widgets::{Brush, Prompt, Text, split, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_hud.run_if(in_party));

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

pub(super) fn in_party(session: Res<Session>, party: Option<Res<Match>>) -> bool {
    session.is_match() && party.is_some()
}

pub(super) type Snakes<'w, 's> = Query<'w, 's, (&'static Seat, Snake, Option<&'static Crash>)>;

fn show_hud(
    mut overlay: Overlay,
    current: Res<Match>,
    snakes: Snakes,
    rules: Res<Rules>,
    run: Res<Run>,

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
    });
}

/// A snake's length, or how it went out.
pub(super) fn state(
    brush: &Brush,
    current: &Match,
    snake: &SnakeItem,
    crash: Option<&Crash>,
) -> Text {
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
        None => {
            let length = snake.body.length() + snake.pending.0;
            brush
                .text(brush.words.with("length-is", [("length", length.into())]))
                .size(14.0)
                .colour(brush.look.muted)
        }
    }
}

/// A snake's picture and name, and under them a gold star for each round won, and its `state`.
pub(super) fn standing(
    brush: &Brush,
    area: egui::Rect,
    current: &Match,
    own: &MatchSeat,
    state: Text,
) {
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
    let stars = bottom.height().min(26.0) * f32::from(current.wins_needed);
    let state = state.fit((bottom.width() - stars).max(bottom.width() * 0.55));
    let taken = state.at(bottom.right_center(), Align2::RIGHT_CENTER);
    let pitch = (taken.left() - bottom.left() - 2.0).min(stars) / f32::from(current.wins_needed);
    for round in 0..current.wins_needed {
        let left = bottom.left_center() + vec2(pitch * f32::from(round), 0.0);
        // Stars that overlap a little can stay large, and the same size from frame to frame.
        let side = if pitch < 14.0 {
            14.0
        } else {
            bottom.height().min(24.0)
        };
        brush.icon(
            left,
            side,
            if round < own.wins {
                "star"
            } else {
                "star-empty"
            },
        );
    }
}

fn tag_snakes(
    mut overlay: Overlay,
    party: Option<Res<Match>>,
    arena: Option<Res<Arena>>,
    colours: Res<SeatColours>,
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
        let own = party.as_ref().and_then(|party| party.seats.get(seat.0));
        let (name, is_person) = match (own, &arena) {
            (Some(own), _) if own.is_person() => (brush.participant(own), true),
            (Some(own), _) => (own.name.clone(), false),
            (_, Some(arena)) => (
                one_line(&arena.seats[seat.0].name),
                arena.human == Some(seat),
            ),
            _ => continue,
        };
        let Some(head) = head else {
            continue;
        };
        let name = brush
            .text(name)
            .size(if is_person { 16.0 } else { 13.0 })
            .bold()
            .fit(240.0);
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
            brush.theme.snake.colours(colours.of(seat))[0],
        );
        name.at(middle, Align2::CENTER_CENTER);
    }
}
