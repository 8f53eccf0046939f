//! Gives the players' presses to their snakes while a run is live.
//!
//! A key reaches a snake in three moves. `controls` puts it in the [`PressQueue`]. This file turns
//! it into a direction, and puts that in the snake's [`TurnQueue`]. The next step, in
//! `game/step/input.rs`, takes one turn from there.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    puzzle_presses::handle_puzzle_presses,
    run_actions::{AcceptedPress, NextPresses, RunActions},
    seats::SeatFinder,
};
use crate::{
    autopilot::Rival,
    controls::{PressQueue, TakePresses},
    flow::{
        navigation::Phase,
        session::{PhaseRequest, Session, if_puzzle, skip_finale},
    },
    game::{Direction, Rules, Run, Seat, SnakeData, SnakeDataItem, Steering, TurnQueue},
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            skip_finale.run_if(in_state(Phase::Moving)),
            handle_presses.run_if(not(if_puzzle)),
            handle_puzzle_presses.run_if(if_puzzle),
        )
            .chain()
            .in_set(TakePresses),
    );
}

fn handle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    actions: RunActions,
    mut snakes: SteeredSnakes,
    phase: If<Res<State<Phase>>>,
    seats: SeatFinder,
    settings: Res<Settings>,
    run: Res<Run>,
) {
    if run.outcome.is_some() || !phase.is_live() {
        return;
    }
    let mut is_waiting = **phase == Phase::Waiting;
    while let Some(press) = presses.pop_front() {
        let is_confirm = press.action(&settings, Context::Menu) == Some(Action::Confirm);
        if is_confirm && actions.confirm(&mut commands) == NextPresses::Wait {
            return;
        }
        let Some(action) = press.action(&settings, Context::Play) else {
            continue;
        };
        if let Some(way) = action.direction() {
            let Some(seat) = seats.seat_of(press.input(&settings)) else {
                continue;
            };
            // A new run stands still until its first turn.
            if is_waiting && snakes.turn_first(seat, way) {
                is_waiting = false;
                commands.trigger(PhaseRequest::FirstTurn);
            } else {
                snakes.turn(seat, way);
            }
        } else if actions.obey(action, &mut commands) == NextPresses::Wait {
            return;
        }
    }
}

/// What the steering keys need.
#[derive(SystemParam)]
struct SteeredSnakes<'w, 's> {
    snakes: Query<'w, 's, (SnakeData, &'static mut Steering)>,
    rules: Res<'w, Rules>,
    accepted: MessageWriter<'w, AcceptedPress>,
    session: Res<'w, Session>,
}

impl SteeredSnakes<'_, '_> {
    /// Queues the turn that starts the run, and says whether the snake can start that way.
    fn turn_first(&mut self, seat: Seat, way: Direction) -> bool {
        self.queue(seat, |turns, snake| turns.push_first(*snake.heading, way))
    }

    fn turn(&mut self, seat: Seat, way: Direction) {
        self.queue(seat, |turns, snake| {
            if snake.has_crashed {
                turns.push_any_way(*snake.heading, way)
            } else {
                turns.push(*snake.heading, *snake.last_move, way)
            }
        });
    }

    /// Calls `push` on the queue of the snake in `seat`, and says whether it took the turn.
    fn queue(
        &mut self,
        seat: Seat,
        push: impl FnOnce(&mut TurnQueue, &SnakeDataItem) -> bool,
    ) -> bool {
        let mut snakes = self.snakes.iter_mut();
        let Some((snake, mut steering)) = snakes.find(|(snake, _)| *snake.seat == seat) else {
            return false;
        };
        if snake.has_crashed && !self.rules.fallen_snakes_steer() {
            return false;
        }
        // A rival that stood in for an absent player gives the snake back.
        if self.session.policy().has_stand_ins && steering.is::<Rival>() {
            *steering = Steering::default();
        }
        let Some(turns) = steering.get_mut::<TurnQueue>() else {
            return false;
        };
        let is_taken = push(turns, &snake);
        if is_taken {
            self.accepted.write(AcceptedPress::Turn);
        }
        is_taken
    }
}
