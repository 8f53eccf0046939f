//! Steering with the mouse: click where the snake should go, or swipe that way.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::{Panel, UiLayer};
use crate::{
    controls::{PlayerInput, Press, PressQueue},
    flow::SeatFinder,
    game::{Body, Cell, Direction, Seat},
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
    snakes: Query<(&Seat, &Body)>,
    seats: SeatFinder,
    cells: Query<&Cell>,
    mut pressed_at: Local<Option<Vec2>>,
) {
    // The mouse belongs to whoever is at the keyboard.
    let seat = seats.seat_of(Some(PlayerInput::Keys(0)));
    let snake = snakes.iter().find(|&(&own, _)| Some(own) == seat);
    let head = snake.and_then(|(_, body)| cells.get(body.head()).ok());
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
        let from = std::mem::replace(
            &mut *pressed_at,
            (pressed && !layout.panel.contains(at) && !layout.prompts.contains(at)).then_some(at),
        );
        let offset = match from.filter(|_| !pressed) {
            Some(from) if from.distance(at) >= SHORTEST_SWIPE => Some(at - from),
            Some(_) => layout
                .on_board(at)
                .zip(head)
                .map(|(at, &head)| at - centre(head)),
            None => None,
        };
        let nearest_way = |offset: Vec2| {
            Direction::ALL
                .into_iter()
                .max_by(|&one, &other| unit(one).dot(offset).total_cmp(&unit(other).dot(offset)))
        };
        presses.extend(
            offset
                .and_then(nearest_way)
                .map(|way| Press::click(Action::towards(way))),
        );
    }
}
