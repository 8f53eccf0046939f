//! What is written over the board: the numbers of tunnels and foods, the shouts and the countdown.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Order, pos2},
};

use super::{
    Panel, UiLayer,
    shouts::{float_points, shout_coils, shout_rebuffs},
    widgets::{Overlay, to_egui},
};
use crate::{
    flow::{Countdown, Phase, Players, Screen, Session, SwitchArrow, is_solo_and_live},
    game::{
        Body, Cell, Direction, Heading, PlayerOne, Rules, Twist,
        twists::{Locks, Number},
    },
    graphics::{BoardPlan, Fog, HeadPlaces, centre, unit},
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
            shout_rebuffs,
            point_the_way.run_if(is_solo_and_live),
            mark_own_snake.run_if(in_state(Phase::Waiting)),
            count_down.run_if(in_state(Phase::Countdown)),
        )
            .chain()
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
    snake: Single<(&Body, &Heading), With<PlayerOne>>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
) {
    let (body, heading) = *snake;
    let layout = *overlay.layout;
    if rules.snakes() > 1
        && let Ok(&head) = cells.get(body.head())
        && let Some(at) = layout.locate(centre(head))
    {
        let brush = overlay.brush(Order::Background);
        // The word keeps off the cells ahead.
        let side = if heading.0 == Direction::Up {
            1.0
        } else {
            -1.0
        };
        let beside = pos2(at.x, at.y + side * (layout.cell * 0.9 + 16.0));
        brush
            .headline(brush.words.get("you"), 22.0)
            .at(beside, Align2::CENTER_CENTER);
    }
}

/// In fog the tunnels stay unnumbered, since a number would show through the dark.
fn number_tunnels(
    mut overlay: Overlay,
    rules: Res<Rules>,
    plan: Res<BoardPlan>,
    heads: Res<HeadPlaces>,
) {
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
            .filter(|&&cell| {
                heads.clearance(Rect::from_center_size(centre(cell), Vec2::ZERO)) > 0.0
            })
            .filter_map(|&cell| layout.locate(centre(cell)))
        {
            brush.tunnel_digit(pos2(at.x, at.y), digit, layout.cell);
        }
    }
}

/// Only the next few foods are numbered, and in fog only those in the light.
fn number_food(
    mut overlay: Overlay,
    food: Query<(&Cell, &Number, Locks)>,
    fog: Fog,
    heads: Res<HeadPlaces>,
) {
    const MOST_NUMBERED: usize = 24;
    let layout = *overlay.layout;
    let next = food.iter().sort::<&Number>().take(MOST_NUMBERED);
    for (&cell, number, locks) in next.filter(|(cell, ..)| !fog.hides(**cell)) {
        let place = centre(cell) + Vec2::new(-0.3, -0.3);
        let side = layout.cell.clamp(24.0, 60.0);
        let badge = Rect::from_center_size(place, Vec2::splat(side * 0.5 / layout.cell));
        if heads.clearance(badge) == 0.0 {
            continue;
        }
        let Some(at) = layout.locate(place) else {
            continue;
        };
        let brush = overlay.brush(Order::Background);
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
