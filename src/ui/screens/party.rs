//! The bar and the name tags during a party round.

use bevy::ecs::query::QueryData;
use bevy_egui::egui::Order;

use super::{arena::one_line, hud::bar_slab};
use crate::{
    autopilot::Rival,
    flow::{Arena, Match, MatchSeat, Participant, Phase, SeatColours, Session, is_online},
    game::{
        Body, Cell, ClosingWalls, Crash, Direction, Food, Heading, Run, Seat, Snake, Steering,
        UnconfirmedCrash,
    },
    graphics::centre,
    ui::{
        prelude::*,
        widgets::{Brush, Prompt, Text, split, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_bar.run_if(in_party));
    add_panel(
        app,
        Panel::Hud,
        show_prompt.run_if(in_party.and_then(not(is_online))),
    );

    let is_moving_online = in_state(Phase::Moving).and_then(is_online);
    app.add_systems(
        EguiPrimaryContextPass,
        tag_snakes
            .run_if(in_match.and_then(in_state(Phase::Countdown).or_else(is_moving_online)))
            .in_set(UiLayer::OverBoard),
    );
}

pub(super) fn in_match(session: Res<Session>) -> bool {
    session.is_match()
}

pub(super) fn in_party(session: Res<Session>, party: Option<Res<Match>>) -> bool {
    session.is_match() && party.is_some()
}

pub(super) type Snakes<'w, 's> = Query<'w, 's, SeatedSnake>;

#[derive(QueryData)]
pub(super) struct SeatedSnake {
    pub(super) seat: &'static Seat,
    pub(super) snake: Snake,
    pub(super) crash: Option<&'static Crash>,
    is_crash_unconfirmed: Has<UnconfirmedCrash>,
}

fn show_bar(mut overlay: Overlay, current: Res<Match>, snakes: Snakes) {
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; current.seats.len()], 8.0);
        let seats = current.seats.iter().zip(places);
        for (snake, (own, place)) in snakes.iter().sort::<&Seat>().zip(seats) {
            let (brush, state) = (&menu.brush, state(&menu.brush, &current, &snake));
            standing(brush, bar_slab(brush, place), &current, own, state);
        }
    });
}

pub(super) fn round_headline(current: &Match, rules: &Rules, run: &Run, words: &Words) -> String {
    match ClosingWalls::of(rules, run).is_some_and(ClosingWalls::has_begun) {
        true => words.get("arena-closing"),
        false => words.with("round", [("number", current.round.into())]),
    }
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    current: Res<Match>,
    living: Query<&Seat, Without<Crash>>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let area = to_egui(overlay.layout.prompts);
    overlay.panel(|menu| {
        let is_person = |seat: &Seat| current.seats.get(seat.0).is_some_and(|it| it.is_person());
        let people_are_out = !living.iter().any(is_person);
        let prompt = Prompt {
            headline: round_headline(&current, &rules, &run, menu.brush.words),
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

/// A snake's length, or how it went out. One that is steered from another machine has its ping too.
pub(super) fn state(brush: &Brush, current: &Match, own: &SeatedSnakeItem) -> Text {
    let (words, seats) = (brush.words, &current.seats);
    let length = own.snake.body.length() + own.snake.pending.0;
    let participant = seats.get(own.seat.0).map(|it| it.participant);
    let text = match (own.crash.filter(|_| !own.is_crash_unconfirmed), participant) {
        (Some(crash), _) => match crash.by.and_then(|by| seats.get(by.0)) {
            Some(by) => words.with("out-by", [("name", by.name.clone().into())]),
            None => words.get("out"),
        },
        (None, Some(Participant::Remote(ping))) => format!("{length} · {}", words.ping(ping)),
        (None, _) => words.with("length-is", [("length", length.into())]),
    };
    brush.text(text).size(14.0).colour(brush.look.muted)
}

/// A snake's picture and name, and under them a gold star for each round won, and its `state`.
/// With little room, the stars are counted instead.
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
    brush.seated_snake(picture, own.colour, own.skin);
    top.min.x = picture.right() + 5.0;
    if picture.height() > top.height() {
        bottom.min.x = top.left();
    }
    let name = brush.text(&own.name).size(15.0).bold();
    show_name(brush, top, name, current.marks_as_own(own));
    let state = state.fit(bottom.width() - 32.0);
    let room = state.at(bottom.right_center(), Align2::RIGHT_CENTER).left() - bottom.left() - 6.0;
    // The size leaves room for a usual state, so that it is the same on every line and in every frame.
    let side = ((bottom.width() - 76.0) / f32::from(current.wins_needed))
        .min(bottom.height())
        .min(24.0);
    if side < 14.0 {
        let star = brush.icon(
            bottom.left_center(),
            16.0,
            if own.wins > 0 { "star" } else { "star-empty" },
        );
        let wins = brush.text(own.wins.to_string()).size(14.0).bold();
        wins.at(star.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER);
        return;
    }
    let pitch = side.min(room / f32::from(current.wins_needed));
    for round in 0..current.wins_needed {
        let left = bottom.left_center() + vec2(pitch * f32::from(round), 0.0);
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

/// The player's own name is followed by a badge. Where there is no room for both, the badge stands alone.
pub(super) fn show_name(brush: &Brush, area: egui::Rect, name: Text, is_own: bool) {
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

/// Every snake is tagged in the countdown. After it, only one that its player has yet to take back from a rival is.
fn tag_snakes(
    mut overlay: Overlay,
    phase: Res<State<Phase>>,
    party: Option<Res<Match>>,
    arena: Option<Res<Arena>>,
    colours: Res<SeatColours>,
    snakes: Query<(&Seat, &Body, &Heading, &Steering), Without<Crash>>,
    cells: Query<&Cell>,
    food: Query<&Cell, With<Food>>,
) {
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Background);
    for (&seat, body, heading, steering) in &snakes {
        let head = cells
            .get(body.head())
            .ok()
            .and_then(|&cell| layout.locate(centre(cell)));
        let own = party.as_ref().and_then(|party| party.seats.get(seat.0));
        let has_stand_in = own.is_some_and(MatchSeat::is_here) && steering.is::<Rival>();
        if *phase != Phase::Countdown && !has_stand_in {
            continue;
        }
        let (name, is_person) = match (own, &arena) {
            (Some(own), _) if matches!(own.participant, Participant::Remote(_)) => {
                (own.name.clone(), false)
            }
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
        // The tag goes on the side of the head that the body is not on, unless food is there.
        let side = if heading.0 == Direction::Down {
            1.0
        } else {
            -1.0
        };
        let [usual, other] = [side, -side].map(|side| {
            let middle = pos2(
                head.x.max(name.width() / 2.0 + 12.0),
                head.y + side * (layout.cell * 0.6 + 18.0),
            );
            egui::Rect::from_center_size(middle, vec2(name.width() + 18.0, 26.0))
        });
        let hides_food = |tag: egui::Rect| {
            let mut places = food.iter().filter_map(|&cell| layout.locate(centre(cell)));
            places.any(|at| tag.expand(layout.cell / 3.0).contains(pos2(at.x, at.y)))
        };
        let tag = if hides_food(usual) && !hides_food(other) {
            other
        } else {
            usual
        };
        brush.plate(tag, brush.look.panel);
        brush.outline(
            tag,
            if is_person { 3.0 } else { 1.0 },
            brush.theme.snake.colours(colours.of(seat))[0],
        );
        name.at(tag.center(), Align2::CENTER_CENTER);
    }
}
