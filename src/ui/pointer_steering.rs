//! Steering with the mouse: click where the snake should go, or swipe that way.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::{Panel, UiLayer};
use crate::{
    controls::{PlayerInput, Press, PressQueue},
    flow::SeatFinder,
    game::{Body, Cell, Direction, Egg, Seat, party::Rider},
    graphics::{Layout, centre, unit},
    player::bindings::Action,
};

/// A drag of fewer points than this is a click.
const SHORTEST_SWIPE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        steer
            .run_if(in_state(Panel::Hud))
            .in_set(UiLayer::OverBoard),
    );
}

fn steer(
    mut egui: Single<&mut EguiContext>,
    mut presses: ResMut<PressQueue>,
    layout: Res<Layout>,
    snakes: Query<(&Seat, &Body, Option<&Rider>)>,
    eggs: Query<(&Egg, &Cell)>,
    seats: SeatFinder,
    cells: Query<&Cell>,
    mut pressed_at: Local<Option<Vec2>>,
) {
    // The mouse belongs to whoever is at the keyboard.
    let seat = seats.seat_of(Some(PlayerInput::Keys(0)));
    let snake = snakes.iter().find(|&(&own, ..)| Some(own) == seat);
    let head = snake.and_then(|(_, body, rider)| match rider {
        Some(rider) => Some(&rider.place),
        None => cells.get(body.head()).ok(),
    });
    let egg = eggs.iter().find(|(egg, _)| Some(egg.seat) == seat);
    let steered = egg.map(|(_, cell)| cell).or(head);
    let has_clicked_widget = egui
        .get_mut()
        .interaction_snapshot(|it| it.clicked.is_some());
    for event in egui.get_mut().input(|input| input.events.clone()) {
        let egui::Event::PointerButton {
            pos,
            pressed,
            button: egui::PointerButton::Primary,
            ..
        } = event
        else {
            continue;
        };
        let at = Vec2::new(pos.x, pos.y);
        if pressed {
            let is_on_hud = layout.panel.contains(at);
            *pressed_at = if is_on_hud { None } else { Some(at) };
        } else if let Some(from) = pressed_at.take()
            && !has_clicked_widget
            && let Some(way) = way_wanted(from, at, steered.copied(), &layout)
        {
            presses.push_back(Press::click(Action::towards(way)));
        }
    }
}

/// The way of a swipe, or else the way from the snake's head to a click.
fn way_wanted(from: Vec2, to: Vec2, head: Option<Cell>, layout: &Layout) -> Option<Direction> {
    let offset = if from.distance(to) >= SHORTEST_SWIPE {
        to - from
    } else {
        layout.on_board(to)? - centre(head?)
    };
    let likeness = |way| unit(way).dot(offset);
    Direction::ALL
        .into_iter()
        .max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)))
}
