//! Input: each snake's controller chooses a move, and the snake turns to face that way.

use bevy::prelude::*;

use super::StepSet;
use crate::game::{
    board::{Board, Crash, Heading, LastMove, SnakeData, Speed},
    rules::{Reversal, Rules},
    steering::{Source, Steering},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AllMovesAreIn>();
    app.add_systems(FixedUpdate, ask_controllers.before(StepSet::Input));
    app.add_systems(FixedUpdate, turn_heads.in_set(StepSet::Input));
}

/// Whether every snake that steers has a move for this step. Until then, the step is not played.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AllMovesAreIn(pub(crate) bool);

fn ask_controllers(
    mut snakes: Query<(SnakeData, &mut Steering)>,
    board: Board,
    rules: Res<Rules>,
    mut speed: ResMut<Speed>,
    mut all_are_in: ResMut<AllMovesAreIn>,
) {
    if board.run.is_board_over() {
        all_are_in.0 = false;
        return;
    }
    let mut ask_all = |source: Source| {
        let mut are_ready = true;
        for (snake, mut steering) in &mut snakes {
            let steers = !snake.has_crashed || rules.fallen_snakes_steer();
            if steers && steering.source() == source {
                are_ready &= steering.ask(&board.seen_by(snake), &mut speed);
            }
        }
        are_ready
    };
    // The keys are read last, so that a turn still counts if it is pressed while a slow bot thinks.
    all_are_in.0 = ask_all(Source::Computer) && ask_all(Source::Keys);
}

pub(crate) fn turn_heads(
    mut snakes: Query<(&Steering, &LastMove, &mut Heading, Has<Crash>)>,
    rules: Res<Rules>,
) {
    for (steering, last_move, mut heading, has_crashed) in &mut snakes {
        if has_crashed && !rules.fallen_snakes_steer() {
            continue;
        }
        let Some(way) = steering.latest_way() else {
            continue;
        };
        // A fallen snake has no neck to turn back into.
        let is_reversal = way == last_move.0.opposite() && !has_crashed;
        if !is_reversal || rules.reversal() == Reversal::Allowed {
            heading.0 = way;
        }
    }
}
