//! Steering with one button or two: their presses become ordinary turns before the snake gets them.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    activity::Activity,
    controls::{Press, PressQueue, Switch},
    flow::navigation::Phase,
    game::{Board, BoardView, Direction, PlayerOne, Steering, TurnQueue},
    player::{assists::Buttons, bindings::Action, settings::Settings},
};

/// The way that the next press sends the snake, where the button does not say that itself.
#[derive(Resource, Default)]
pub(crate) struct SwitchArrow(pub(crate) Option<Direction>);

/// How far the arrow has gone round since the last step, while the snake waits for a key.
#[derive(Default)]
pub(super) struct Scan {
    step: u64,
    /// How many times the arrow has moved on.
    moves: usize,
    /// How long the arrow has pointed where it does.
    rested: Duration,
}

impl Scan {
    fn restart_on_new_step(&mut self, step: u64) {
        if self.step != step {
            *self = Self { step, ..default() };
        }
    }

    fn pass_time(&mut self, time: Duration, scan_time: Duration) {
        self.rested += time;
        if self.rested >= scan_time {
            self.moves += 1;
            self.rested = Duration::ZERO;
        }
    }
}

pub(super) fn steer_by_switches(
    mut presses: ResMut<PressQueue>,
    mut arrow: ResMut<SwitchArrow>,
    mut activity: ResMut<Activity>,
    steering: Single<&Steering, With<PlayerOne>>,
    board: Board,
    window: Single<&Window>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut scan: Local<Scan>,
) {
    let assists = settings.assists;
    arrow.0 = None;
    if assists.steering == Buttons::FourWays {
        return;
    }
    let Some(turns) = steering.get::<TurnQueue>() else {
        return;
    };
    let Some(view) = board.seen_by_player_one() else {
        return;
    };
    scan.restart_on_new_step(view.step());
    let waits_for_key = assists.step_on_key || view.rules().is_puzzle();
    if waits_for_key && assists.steering == Buttons::One && window.focused {
        activity.keep_animating();
        scan.pass_time(time.delta(), assists.scan_time());
    }
    let pointed_way = |facing: Direction, moves: usize| {
        if waits_for_key {
            Some([facing, facing.left(), facing.right()][moves % 3])
        } else if *phase == Phase::Waiting {
            Some(facing)
        } else if assists.steering == Buttons::One {
            Some(better_side(&view, facing))
        } else {
            None
        }
    };
    let mut facing = turns.last().unwrap_or(view.last_move());
    presses.retain_mut(|press| {
        facing = match (press.switch(&settings), pointed_way(facing, scan.moves)) {
            (None, _) => return true,
            (Some(Switch::Next), _) if waits_for_key => {
                scan.moves += 1;
                return false;
            }
            (Some(_), Some(way)) => way,
            (Some(Switch::Next), None) => facing.left(),
            (Some(Switch::Choose), None) => facing.right(),
        };
        scan.moves = 0;
        *press = Press::click(Action::towards(facing));
        true
    });
    arrow.0 = pointed_way(facing, scan.moves);
}

/// The side that is open, or else the one with the food, or else the one with more room.
fn better_side(view: &BoardView, facing: Direction) -> Direction {
    let head = view.head();
    let food = view.nearest_aim();
    let worth = |&way: &Direction| {
        let is_nearer = food.is_some_and(|it| head.towards(way).distance(it) < head.distance(it));
        (view.room(way) > 0, is_nearer, view.room(way))
    };
    std::cmp::max_by_key(facing.left(), facing.right(), worth)
}
