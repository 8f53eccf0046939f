//! What is written over the board: the numbers of tunnels and foods, floating points, a coil's shout and the countdown.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Order, pos2},
};

use super::{
    Panel, UiLayer,
    widgets::{Overlay, to_egui},
};
use crate::{
    flow::{Countdown, Phase, Players, Screen, Session, SwitchArrow, is_solo_and_live},
    game::{
        Body, Cell, PlayerOne, Rules, Twist,
        twists::{Locks, Number},
    },
    graphics::{
        BoardPlan, ClosedLoop, FloatingPoints, Fog, HeadPlaces, Lifetime, Slide, centre, unit,
    },
    moment::Moment,
    player::settings::Settings,
};

/// In a smaller cell, a digit could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            number_tunnels.run_if(not(in_state(Panel::Editor))),
            number_food.run_if(not(in_state(Panel::Editor))),
            shout_coils.run_if(not(in_state(Screen::Title))),
            float_points,
            point_the_way.run_if(is_solo_and_live),
            mark_own_snake.run_if(in_state(Phase::Waiting)),
            count_down.run_if(in_state(Phase::Countdown)),
        )
            .chain()
            .run_if(Slide::is_over)
            .in_set(UiLayer::Labels),
    );
}

/// Shows someone with a switch where its next press leads.
fn point_the_way(
    mut overlay: Overlay,
    arrow: Res<SwitchArrow>,
    body: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
) {
    let layout = *overlay.layout;
    if let Some(way) = arrow.0
        && let Ok(head) = cells.get(body.head())
        && let Some(at) = layout.locate(centre(head.towards(way)))
    {
        let brush = overlay.brush(Order::Background);
        let middle = pos2(at.x, at.y);
        let ahead = egui::vec2(unit(way).x, unit(way).y) * layout.cell.max(20.0);
        let base = middle + ahead * 0.05;
        let corners = vec![
            middle + ahead * 0.75,
            base + ahead.rot90() * 0.45,
            base - ahead.rot90() * 0.45,
        ];
        let edge = (2.5, brush.look.on_accent);
        brush.painter.add(egui::Shape::convex_polygon(
            corners,
            brush.look.accent,
            edge,
        ));
    }
}

/// Before a level with rivals starts, says which snake is the player's.
fn mark_own_snake(
    mut overlay: Overlay,
    body: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
) {
    let layout = *overlay.layout;
    if rules.snakes() > 1
        && let Ok(&head) = cells.get(body.head())
        && let Some(at) = layout.locate(centre(head))
    {
        let brush = overlay.brush(Order::Background);
        let above = pos2(at.x, at.y - layout.cell * 0.6 - 14.0);
        brush
            .headline(brush.words.get("you"), 22.0)
            .at(above, Align2::CENTER_CENTER);
    }
}

/// In fog the tunnels stay unnumbered, since a number would show through the dark.
fn number_tunnels(mut overlay: Overlay, rules: Res<Rules>, plan: Res<BoardPlan>) {
    let layout = *overlay.layout;
    let Some(maze) = rules.maze() else {
        return;
    };
    if layout.cell < SMALLEST_NUMBERED_CELL || rules.twists.contains(&Twist::Fog) {
        return;
    }
    let brush = overlay.brush(Order::Background);
    for digit in 0..10 {
        for at in maze
            .tunnel_ends(digit)
            .iter()
            .filter(|&&cell| !plan.has_wall(cell))
            .filter_map(|&cell| layout.locate(centre(cell)))
        {
            brush.tunnel_digit(pos2(at.x, at.y), digit, layout.cell);
        }
    }
}

/// Only the next few foods are numbered, and in fog only those in the light.
fn number_food(mut overlay: Overlay, food: Query<(&Cell, &Number, Locks)>, fog: Fog) {
    const MOST_NUMBERED: usize = 24;
    let layout = *overlay.layout;
    let next = food.iter().sort::<&Number>().take(MOST_NUMBERED);
    for (&cell, number, locks) in next.filter(|(cell, ..)| !fog.hides(**cell)) {
        let Some(at) = layout.locate(centre(cell) + Vec2::new(-0.3, -0.3)) else {
            continue;
        };
        let brush = overlay.brush(Order::Background);
        let side = layout.cell.clamp(24.0, 60.0);
        let look = brush.look;
        let at = pos2(at.x, at.y);
        let (fill, ink) = if locks.is_out_of_turn {
            (look.panel, look.text)
        } else {
            (look.accent, look.on_accent)
        };
        brush.painter.circle(at, side * 0.3, fill, (1.5, look.text));
        let text = brush
            .text(number.0.to_string())
            .size(side * 0.42)
            .bold()
            .colour(ink);
        text.at(at, Align2::CENTER_CENTER);
    }
}

/// The word fades if the head comes near it.
fn shout_coils(
    mut overlay: Overlay,
    loops: Query<(&ClosedLoop, &Moment)>,
    settings: Res<Settings>,
    plan: Res<BoardPlan>,
    heads: Res<HeadPlaces>,
) {
    let layout = *overlay.layout;
    for (closed, moment) in loops.iter().filter(|(_, it)| it.seconds().is_some()) {
        let place = closed.label.clamp(Vec2::splat(0.5), plan.cells() - 0.5);
        let Some(at) = layout.locate(place) else {
            continue;
        };
        let clearance = heads.clearance(Rect::from_center_size(place, Vec2::new(3.0, 0.8)));
        let drop = if settings.reduced_motion {
            0.0
        } else {
            1.0 - EaseFunction::BackOut.sample_clamped(moment.fraction() * 4.0)
        };
        let size = (layout.cell * 1.2).clamp(26.0, 64.0);
        let at = pos2(at.x, at.y + drop * size * 0.5);
        let mut brush = overlay.brush(Order::Background);
        let opacity = ((1.0 - moment.fraction()) * 5.0).min(clearance);
        brush.painter.set_opacity(opacity);
        let word = brush.words.get("coil-shout");
        let mint = brush.theme.coil().mix(brush.theme.pale(), 0.4);
        let word = brush.headline(word, size).colour(mint).jaunty();
        word.at(at, Align2::CENTER_CENTER);
    }
}

fn float_points(
    mut overlay: Overlay,
    floating: Query<(&FloatingPoints, &Lifetime)>,
    heads: Res<HeadPlaces>,
    settings: Res<Settings>,
) {
    let layout = *overlay.layout;
    let mut brush = overlay.brush(Order::Background);
    for (points, lifetime) in &floating {
        let Some(start) = layout.locate(centre(points.cell)) else {
            continue;
        };
        let rise = if settings.reduced_motion {
            0.5
        } else {
            EaseFunction::CubicOut.sample_clamped(lifetime.fraction())
        };
        let size = (layout.cell * 0.8).clamp(22.0, 44.0);
        // The points stop short of the bar over the board.
        let highest = layout.framed().map_or(0.0, |it| it.min.y) + size * 0.5;
        let at = pos2(
            start.x,
            (start.y - layout.cell * 0.6 - 14.0 - 30.0 * rise).max(highest),
        );
        // A head that passes under the points shows through them.
        let place = layout.on_board(Vec2::new(at.x, at.y)).unwrap_or_default();
        let clearance = heads
            .clearance(Rect::from_center_size(place, Vec2::X))
            .max(0.3);
        let opacity = (lifetime.fraction_remaining() * 3.0).min(clearance);
        brush.painter.set_opacity(opacity);
        brush
            .headline(format!("{:+}", points.points), size)
            .at(at, Align2::CENTER_CENTER);
    }
}

/// Alone, the number is beside the head and a ring closes on it. A party's is in the middle.
fn count_down(
    mut overlay: Overlay,
    countdown: Res<Countdown>,
    session: Res<Session>,
    settings: Res<Settings>,
    snake: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
) {
    let layout = *overlay.layout;
    let number = countdown.beats_left().to_string();
    let head = cells
        .get(snake.head())
        .ok()
        .and_then(|&cell| layout.locate(centre(cell)));
    let Some((head, floor)) = head.zip(layout.floor) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    if session.policy().players == Players::Several {
        let size = (floor.height() * 0.22).clamp(32.0, 130.0);
        brush
            .headline(number, size)
            .at(to_egui(floor).center(), Align2::CENTER_CENTER);
        return;
    }
    let beats_left = if settings.reduced_motion {
        0.0
    } else {
        Countdown::BEATS as f32 - countdown.beats_gone()
    };
    let cell = layout.cell.max(20.0);
    let radius = cell * (1.0 + 0.4 * beats_left);
    brush
        .painter
        .circle_stroke(pos2(head.x, head.y), radius, (3.0, brush.theme.on_floor()));
    // The number is on the side of the head that has more room.
    let offset = (floor.center().y - head.y).signum() * (cell * 2.2 + 30.0);
    brush
        .headline(number, 64.0)
        .at(pos2(head.x, head.y + offset), Align2::CENTER_CENTER);
}
