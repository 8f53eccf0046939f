//! Steering with one button or two: their presses become ordinary turns before the snake gets them.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phase, is_solo_and_live, long_presses::find_long_presses};
use crate::{
    activity::Activity,
    controls::{Press, PressQueue, Switch, TakePresses},
    game::{Board, BoardView, Direction, PlayerOne, Steering, TurnQueue},
    player::{assists::Buttons, bindings::Action, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SwitchArrow>();
    app.add_systems(
        PreUpdate,
        steer
            .after(find_long_presses)
            .before(TakePresses)
            .run_if(is_solo_and_live),
    );
}

/// The way that the next press sends the snake, where the button does not say that itself.
#[derive(Resource, Default)]
pub(crate) struct SwitchArrow(pub(crate) Option<Direction>);

/// How far the arrow has gone round since the last step, while the snake waits for a key.
#[derive(Default)]
struct Scan {
    step: u64,
    moves: usize,
    rested: Duration,
}

fn steer(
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
    let turns = steering.get::<TurnQueue>();
    let Some(turns) = turns.filter(|_| assists.steering != Buttons::FourWays) else {
        return;
    };
    let Some(view) = board.seen_by_player_one() else {
        return;
    };
    if std::mem::replace(&mut scan.step, view.step()) != view.step() {
        (scan.moves, scan.rested) = default();
    }
    if assists.step_on_key && assists.steering == Buttons::One && window.focused {
        activity.keep_animating();
        scan.rested += time.delta();
        if scan.rested >= assists.scan_time() {
            (scan.moves, scan.rested) = (scan.moves + 1, Duration::ZERO);
        }
    }
    let pointed_way = |facing: Direction, moves: usize| match assists.steering {
        _ if assists.step_on_key => Some([facing, facing.left(), facing.right()][moves % 3]),
        _ if *phase == Phase::Waiting => Some(facing),
        Buttons::One => Some(better_side(&view, facing)),
        _ => None,
    };
    let mut facing = turns.last().unwrap_or(view.last_move());
    presses.retain_mut(|press| {
        facing = match (press.switch(&settings), pointed_way(facing, scan.moves)) {
            (None, _) => return true,
            (Some(Switch::Next), _) if assists.step_on_key => {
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
    let (head, food) = (view.head(), view.nearest_aim());
    let worth = |&way: &Direction| {
        let is_nearer = food.is_some_and(|it| head.towards(way).distance(it) < head.distance(it));
        (view.room(way) > 0, is_nearer, view.room(way))
    };
    std::cmp::max_by_key(facing.left(), facing.right(), worth)
}
