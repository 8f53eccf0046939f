//! The words on a race's board: its goal, who comes back where, the name of a charm, and the clock's calls.

use bevy_egui::egui::{Order, Pos2, Rect};

use crate::{
    flow::CurrentMatch,
    game::{
        Direction, Heading, Run, Seat, Speed, UnconfirmedCrash,
        party::fruit_race::{Returning, Worn},
    },
    graphics::{HeadPlaces, centre, party::fruit_race::RaceCall},
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        rectangles::locate,
        screen_reader::announce,
        shouts::Shout,
        widgets::{Brush, to_egui},
    },
};

/// A charm is named for this many steps after it is taken.
const NAMED_STEPS: u64 = 14;
const ENDING_SECONDS: f32 = 0.2;
const NOTE_PADDING: egui::Vec2 = vec2(16.0, 6.0);

/// A few words on a plate, which stays `within` an area.
fn note(brush: &Brush, words: String, size: f32, middle: Pos2, within: Rect) {
    let lines = brush.text(words).size(size).bold();
    let lines = lines.wrapped_centred(within.width() - 2.0 * NOTE_PADDING.x);
    let size = lines.size() + NOTE_PADDING;
    let half = size / 2.0;
    let middle = middle.min(within.max - half).max(within.min + half);
    brush.plate(Rect::from_center_size(middle, size), brush.look.panel);
    lines.around(middle);
}

/// It lies under the countdown of a new round.
pub(super) fn state_goal(mut overlay: Overlay, run: Res<Run>) {
    if let Some(floor) = overlay.layout.floor.map(to_egui)
        && run.steps == 0
    {
        let brush = overlay.brush(Order::Background);
        let middle = floor.center() + vec2(0.0, floor.height() * 0.2);
        let size = (floor.height() * 0.032).clamp(13.0, 22.0);
        let goal = brush.words.get("race-goal");
        announce(brush.painter.ctx(), "race-goal", &goal);
        note(&brush, goal, size, middle, floor);
    }
}

pub(super) fn count_returns(
    mut overlay: Overlay,
    returning: Query<(&Seat, &Returning), Without<UnconfirmedCrash>>,
    current: CurrentMatch,
    run: Res<Run>,
    speed: Res<Speed>,
) {
    if run.is_board_over() {
        return;
    }
    let layout = *overlay.layout;
    let Some(board) = layout.framed().map(to_egui) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    for (&Seat(seat), returning) in &returning {
        let Some(middle) = locate(&layout, centre(returning.cell)) else {
            continue;
        };
        let seconds = returning.seconds_left(&run, &speed).to_string();
        let figure = brush.headline(seconds, (layout.cell * 1.05).max(15.0));
        figure.at(middle, Align2::CENTER_CENTER);
        if let Some(seat) = current.get().and_then(|it| it.seats.get(seat)) {
            let above = middle - vec2(0.0, layout.cell + 14.0);
            note(&brush, seat.name.clone(), 14.0, above, board);
        }
    }
}

/// A player at this machine is also told what the charm does.
pub(super) fn name_charms(
    mut overlay: Overlay,
    wearers: Query<(Entity, &Seat, &Heading, &Worn)>,
    current: CurrentMatch,
    heads: Res<HeadPlaces>,
    run: Res<Run>,
) {
    let layout = *overlay.layout;
    let Some(board) = layout.framed().map(to_egui) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    for (snake, &Seat(seat), heading, worn) in &wearers {
        if run.steps > worn.since + NAMED_STEPS || run.is_board_over() {
            continue;
        }
        let Some(head) = heads.position_of(snake).and_then(|it| locate(&layout, it)) else {
            continue;
        };
        // The words keep off the cells ahead.
        let side = if heading.0 == Direction::Up {
            1.0
        } else {
            -1.0
        };
        let charm = worn.charm.name();
        let called = brush.words.get(&format!("charm-{charm}"));
        let name = brush.headline(&called, 24.0);
        let margin = vec2(name.width() / 2.0, 14.0);
        let wanted = head + vec2(0.0, side * (layout.cell * 1.6 + 14.0));
        let middle = wanted.min(board.max - margin).max(board.min + margin);
        let name = name.colour(brush.theme.shine()).jaunty();
        name.at(middle, Align2::CENTER_CENTER);
        let wearer = current.get().and_then(|it| it.seats.get(seat));
        if let Some(wearer) = wearer.filter(|it| it.participant.is_here()) {
            let hint = brush.words.get(&format!("race-charm-{charm}"));
            let spoken = format!("{} · {called} · {hint}", wearer.name);
            announce(brush.painter.ctx(), ("race-charm", seat), &spoken);
            note(&brush, hint, 13.0, middle + vec2(0.0, side * 27.0), board);
        }
    }
}

pub(super) fn shout_calls(
    mut overlay: Overlay,
    calls: Query<(&RaceCall, &Moment)>,
    heads: Res<HeadPlaces>,
    rules: Res<Rules>,
    settings: Res<Settings>,
) {
    let floor = Vec2::new(rules.size.width as f32, rules.size.height as f32);
    let width = floor.x * overlay.layout.cell;
    let top = Vec2::new(floor.x / 2.0, 0.0);
    for (&call, moment) in &calls {
        let brush = overlay.brush(Order::Background);
        // Words lie along the top wall while the snakes still need the floor.
        let (text, share, place) = match call {
            RaceCall::Rush => (brush.words.get("race-rush"), 0.065, top),
            RaceCall::Tie => (brush.words.get("race-tie"), 0.055, top),
            RaceCall::Second(left) => (left.to_string(), 0.12, floor / 2.0),
            RaceCall::TimeUp => (brush.words.get("race-time-up"), 0.12, floor / 2.0),
        };
        let shout = Shout {
            text,
            size: (width * share).clamp(20.0, 100.0),
            place,
            colour: brush.theme.shine(),
            ending: Beat::lasting(ENDING_SECONDS).delayed(call.length() - ENDING_SECONDS),
        };
        // Only a number is small enough to make way for a head.
        let nobody = HeadPlaces::default();
        let is_number = matches!(call, RaceCall::Second(_));
        let heads = if is_number { &heads } else { &nobody };
        shout.paint(&mut overlay, moment, heads, settings.reduced_motion);
    }
}
