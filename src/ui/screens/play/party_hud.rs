//! The HUD during a party round.

use bevy_egui::egui::Rect;

use super::{
    party::{TeamHud, show_beetle, show_team},
    pops::{HudPops, Readout},
    run_name::show_run_name,
    seat_plate::{seat_plate, show_absence, show_wins},
    standings::{SeatedSnakeItem, Snakes},
    strip::{Strip, Tool},
};
use crate::{
    flow::{Match, Participant, Session, if_party_hud},
    game::{ClosingWalls, Run, Seat, party::fruit_race::is_fruit_race},
    standings::MatchSeat,
    ui::{prelude::*, widgets::Brush},
};

const LENGTH_ICON: f32 = 20.0;
const LENGTH_GAP: f32 = 6.0;
/// A shorter line has room only for the figure.
const SHORTEST_LINE_WITH_ICON: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        show_hud.run_if(if_party_hud).run_if(not(is_fruit_race)),
    );
}

fn show_hud(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut pops: HudPops,
    current: Res<Match>,
    session: Res<Session>,
    snakes: Snakes,
    team: TeamHud,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let tool = Tool::out_of_round(&session);
    let is_closing = ClosingWalls::of(&rules, &run).is_some_and(ClosingWalls::has_begun);
    overlay.panel(|menu| {
        let mut strip = Strip::of(menu);
        presses.extend(strip.tools(menu, &[tool]));
        let brush = &menu.brush;
        if team.is_shown() {
            team.show(menu, &mut pops, &mut strip, &current, |pops, line, seat| {
                let snake = snakes.iter().find(|it| *it.seat == seat);
                if let Some(snake) = snake {
                    show_state(brush, pops, line, &current.seats[seat.0], &snake);
                }
            });
            return;
        }
        let places = strip.seats(current.seats.len());
        for (snake, place) in snakes.iter().sort::<&Seat>().zip(places) {
            if let Some(seat) = current.seats.get(snake.seat.0) {
                let line = seat_plate(brush, place, &current, seat);
                let taken = show_state(brush, &mut pops, line, seat, &snake);
                show_wins(brush, line.with_max_x(taken.left() - 3.0), &current, seat);
                if rules.has_teams() {
                    show_team(brush, place, seat);
                }
            }
        }
        let middle = strip.middle();
        if is_closing {
            warn_of_walls(brush, middle);
        } else {
            show_run_name(brush, middle, brush.words.round(&current), None);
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
    lines.around(face.center());
}

/// A snake's length, its beetle, or that it is out or away, at the right of `line`. Returns the room that it took.
fn show_state(
    brush: &Brush,
    pops: &mut HudPops,
    line: Rect,
    seat: &MatchSeat<Participant>,
    seated: &SeatedSnakeItem,
) -> Rect {
    if let Some(rider) = seated.rider
        && !seated.is_crash_unconfirmed
    {
        return show_beetle(brush, line, seat, rider);
    }
    let right = line.right_center();
    let absence = match seat.participant {
        _ if seated.crash.is_some() && !seated.is_crash_unconfirmed => Some("out"),
        Participant::Remote(None) => Some("away"),
        _ => None,
    };
    if let Some(id) = absence {
        return show_absence(brush, line, id);
    }
    let length = seated.snake.body.length() + seated.snake.pending.0;
    let pose = pops.pose(Readout::Length(*seated.seat), length as i64, right);
    let figure = brush.posed(pose).headline(length.to_string(), 18.0);
    let figure = figure.colour(brush.theme.gold()).or_plain(brush.look.text);
    let taken = figure.at(right - vec2(0.0, 1.0), Align2::RIGHT_CENTER);
    if line.width() < SHORTEST_LINE_WITH_ICON {
        return taken;
    }
    let left = pos2(taken.left() - LENGTH_ICON - LENGTH_GAP, right.y);
    brush.icon(left, LENGTH_ICON, "length")
}
