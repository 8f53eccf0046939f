//! Each snake's fruit, the clock, and a line on how the race stands.

use bevy::ecs::{query::QueryData, system::SystemParam};
use bevy_egui::egui::{Order, Rect};

use crate::{
    flow::{Match, Participant, SeatLooks, Session},
    game::{
        Run, Score, Seat, Speed, UnconfirmedCrash,
        party::fruit_race::{Leaders, RaceClock, Returning, Stretch},
    },
    graphics::party::fruit_race::Theft,
    text::language::clock,
    ui::{
        prelude::*,
        screens::play::{
            pops::{HudPops, Readout},
            run_name::{UNDER_HEIGHT, show_caption},
            seat_plate::{seat_plate, show_absence, show_wins},
            strip::{Strip, Tool},
        },
        widgets::Brush,
    },
};

const BASKET: f32 = 22.0;
/// A shorter line has room only for the figure.
const SHORTEST_LINE_WITH_BASKET: f32 = 84.0;
const FRUIT_SIZE: f32 = 24.0;
const CLOCK_SIZE: f32 = 28.0;
const CROWN: f32 = 26.0;
const NARROW_PLATE: f32 = 142.0;
const WAIT_BADGE: f32 = 24.0;
/// The size of each place in the row over a replay.
const REPLAY_PLACE: egui::Vec2 = vec2(52.0, 26.0);

#[derive(QueryData)]
struct Racer {
    seat: &'static Seat,
    score: &'static Score,
    returning: Option<&'static Returning>,
    is_crash_unconfirmed: Has<UnconfirmedCrash>,
}

#[derive(SystemParam)]
pub(super) struct RaceStatus<'w, 's> {
    racers: Query<'w, 's, Racer>,
    thefts: Query<'w, 's, &'static Theft>,
    leaders: Leaders<'w, 's>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
}

impl RaceStatus<'_, '_> {
    /// Online, the board may run on past the end until that is certain.
    fn seconds_left(&self, race: RaceClock) -> u64 {
        let is_decided = self.run.is_board_over() || self.leaders.only().is_some();
        if race.stretch == Stretch::Overtime && is_decided {
            0
        } else {
            race.seconds_left()
        }
    }

    fn news(&self, race: RaceClock, current: &Match, words: &Words) -> String {
        let name = |Seat(seat)| current.seats.get(seat).map_or("", |it| it.name.as_str());
        if let Some(theft) = self.thefts.iter().next() {
            let thief = ("thief", name(theft.thief).to_owned().into());
            let victim = ("victim", name(theft.victim).to_owned().into());
            return words.with("race-theft", [thief, victim]);
        }
        match self.leaders.only() {
            Some(leader) => words.named("race-leader", name(leader)),
            None if race.stretch == Stretch::Overtime => words.get("race-tie"),
            None if self.leaders.all().is_empty() => words.round(current),
            None => words.get("race-neck-and-neck"),
        }
    }
}

pub(super) fn show_hud(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut pops: HudPops,
    current: Res<Match>,
    session: Res<Session>,
    status: RaceStatus,
) {
    let Some(race) = RaceClock::of(&status.rules, &status.run) else {
        return;
    };
    overlay.panel(|menu| {
        let mut strip = Strip::of(menu);
        presses.extend(strip.tools(menu, &[Tool::out_of_round(&session)]));
        let brush = &menu.brush;
        let places = strip.seats(current.seats.len());
        for (racer, place) in status.racers.iter().sort::<&Seat>().zip(places) {
            show_racer(brush, &mut pops, place, &racer, &current, &status);
        }
        let middle = strip.middle();
        let top = middle.with_max_y(middle.bottom() - UNDER_HEIGHT);
        show_clock(brush, &mut pops, top, race, status.seconds_left(race));
        show_caption(brush, middle, status.news(race, &current, brush.words));
    });
}

fn show_racer(
    brush: &Brush,
    pops: &mut HudPops,
    place: Rect,
    racer: &RacerItem,
    current: &Match,
    status: &RaceStatus,
) {
    let Some(seat) = current.seats.get(racer.seat.0) else {
        return;
    };
    let line = seat_plate(brush, place, current, seat);
    let taken = if seat.participant == Participant::Remote(None) {
        show_away(brush, pops, line, racer)
    } else {
        let figure = show_fruit(&brush.silent(), pops, line, racer);
        show_basket(brush, line, figure)
    };
    brush.say(brush.words.counted("race-fruit", racer.score.points));
    show_wins(brush, line.with_max_x(taken.left() - 3.0), current, seat);

    let is_leader = status.leaders.all().contains(racer.seat);
    // The crown and the wait lie on the snake's picture, which on a narrow plate is under the name.
    let picture = pos2(place.left().midpoint(line.left()), line.center().y);
    let corner = if place.width() < NARROW_PLATE {
        picture
    } else {
        pos2(line.left() - CROWN * 0.6, place.top() + CROWN * 0.45)
    };
    let pose = pops.pose(Readout::Lead(*racer.seat), is_leader.into(), corner);
    if is_leader {
        brush.outline(place, 3.0, brush.theme.gold());
        let tilted = brush.posed(pose.turned(18.0, corner));
        tilted.picture(square(corner, CROWN), "icons/crown", 0.0);
    }
    if let Some(returning) = racer.returning
        && !racer.is_crash_unconfirmed
    {
        let seconds = returning.seconds_left(&status.run, &status.speed);
        brush.plate(square(picture, WAIT_BADGE), brush.look.danger);
        let figure = brush.silent().text(seconds.to_string()).size(17.0).bold();
        figure
            .colour(brush.look.panel)
            .at(picture, Align2::CENTER_CENTER);
        brush.say(brush.words.named("race-returning", &seat.name));
    }
}

/// At the right of `line`. Returns the room that it took.
fn show_fruit(brush: &Brush, pops: &mut HudPops, line: Rect, racer: &RacerItem) -> Rect {
    let right = line.right_center() - vec2(0.0, 1.0);
    let fruit = racer.score.points;
    let pose = pops.pose(Readout::Fruit(*racer.seat), fruit as i64, right);
    let figure = brush.posed(pose).headline(fruit.to_string(), FRUIT_SIZE);
    let figure = figure.colour(brush.theme.gold()).or_plain(brush.look.text);
    figure.fit(line.width()).at(right, Align2::RIGHT_CENTER)
}

/// It goes before the `figure`, if there is room. Returns the first of the two.
fn show_basket(brush: &Brush, line: Rect, figure: Rect) -> Rect {
    if line.width() < SHORTEST_LINE_WITH_BASKET {
        return figure;
    }
    let basket = square(figure.left_center() - vec2(BASKET * 0.6, 0.0), BASKET);
    brush.picture(basket, "party/basket", 0.0);
    basket
}

/// A friend who has dropped out has a badge in place of the basket, or on a short line of the figure.
fn show_away(brush: &Brush, pops: &mut HudPops, mut line: Rect, racer: &RacerItem) -> Rect {
    if line.width() >= SHORTEST_LINE_WITH_BASKET {
        line.max.x = show_fruit(&brush.silent(), pops, line, racer).left() - 3.0;
    }
    show_absence(brush, line, "away")
}

/// It turns gold for the rush, and then beats with each of the last seconds.
fn show_clock(brush: &Brush, pops: &mut HudPops, room: Rect, race: RaceClock, seconds: u64) {
    let is_urgent = race.is_in_last_seconds() || race.stretch == Stretch::Overtime;
    let beat = if is_urgent { seconds as i64 } else { -1 };
    let pose = pops.pose(Readout::Time, beat, room.center());
    let mut time = brush
        .posed(pose)
        .headline(clock(seconds * 1000), CLOCK_SIZE);
    let mut ink = brush.look.text;
    if race.stretch != Stretch::Main {
        time = time.colour(brush.theme.gold());
        ink = brush.look.danger;
    }
    let time = time.or_plain(ink).fit(room.width());
    time.at(room.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER);
    if race.is_in_last_seconds() {
        brush.say(brush.words.get("race-last-seconds"));
    } else if race.stretch == Stretch::Rush {
        brush.say(brush.words.get("race-rush"));
    }
}

/// A replay has no HUD, so the clock and each snake's fruit lie on the top wall.
pub(super) fn show_over_replay(mut overlay: Overlay, looks: Res<SeatLooks>, status: RaceStatus) {
    let race = RaceClock::of(&status.rules, &status.run);
    let Some((race, board)) = race.zip(overlay.layout.framed()) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    let mut figures = vec![(clock(status.seconds_left(race) * 1000), brush.look.text)];
    for racer in status.racers.iter().sort::<&Seat>() {
        let [colour, _] = brush.theme.snake.colours(looks.colour(*racer.seat));
        figures.push((racer.score.points.to_string(), colour));
    }
    let pitch = REPLAY_PLACE.x.min(board.width() / figures.len() as f32);
    let mut left = board.center().x - pitch * figures.len() as f32 / 2.0;
    for (figure, colour) in figures {
        let size = vec2(pitch - 4.0, REPLAY_PLACE.y);
        let place = Rect::from_min_size(pos2(left, board.min.y), size);
        brush.plate(place, brush.look.panel);
        brush.outline(place, 3.0, colour);
        let figure = brush.text(figure).size(16.0).bold().fit(size.x - 6.0);
        figure.at(place.center(), Align2::CENTER_CENTER);
        left += pitch;
    }
}
