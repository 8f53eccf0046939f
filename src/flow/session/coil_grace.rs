//! A coil often leaves the head one step from its own body, so the clock gives the player a moment more to turn.
//!
//! Only the time between two steps changes. The rules and the recorded moves know nothing of it.

use std::time::Duration;

use bevy::prelude::*;

use super::{current::Session, policy::Players, step_progress::StepProgress};
use crate::game::{AllMovesAreIn, Board, BoardView, Coiled, PlayerOne, Run, Steering, TurnQueue};

const LONGEST_WAIT: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub(super) struct CoilGrace {
    /// The step that it follows.
    step: u64,
    left: Duration,
    /// Whether a step that is due is put off in this frame.
    pub(super) is_waiting: bool,
}

/// Runs after each step. Nobody else may be kept waiting, so a party and an online round have no grace.
pub(super) fn grant(
    mut grace: ResMut<CoilGrace>,
    mut coils: MessageReader<Coiled>,
    player: Query<(), With<PlayerOne>>,
    all_moves_are_in: Res<AllMovesAreIn>,
    session: Res<Session>,
    run: Res<Run>,
) {
    let is_own_squeeze = |it: &&Coiled| player.contains(it.snake) && !it.squeezed.is_empty();
    let has_squeezed = coils.read().filter(is_own_squeeze).count() > 0;
    let policy = session.policy();
    let is_alone = policy.players == Players::One && !policy.follows_host;
    if all_moves_are_in.0 {
        grace.step = run.steps;
        grace.left = if has_squeezed && is_alone {
            LONGEST_WAIT
        } else {
            Duration::ZERO
        };
    }
}

/// Runs before each frame's steps.
pub(super) fn spend(
    mut grace: ResMut<CoilGrace>,
    board: Board,
    steering: Query<&Steering, With<PlayerOne>>,
    progress: Res<StepProgress>,
    fixed: Res<Time<Fixed>>,
    time: Res<Time<Virtual>>,
) {
    let has_time = grace.step == board.run.steps && !grace.left.is_zero();
    let is_due = progress.fraction >= 1.0 || fixed.overstep() + time.delta() >= fixed.timestep();
    let mut queues = steering.iter().filter_map(Steering::get::<TurnQueue>);
    grace.is_waiting = has_time
        && is_due
        && queues.any(|turns| turns.last().is_none())
        && board.seen_by_player_one().is_some_and(|it| must_turn(&it));
    if grace.is_waiting {
        grace.left = grace.left.saturating_sub(time.delta());
    }
}

/// On ice no turn would help.
fn must_turn(view: &BoardView) -> bool {
    let can_turn = view.forced_way(view.head(), view.last_move()).is_none();
    can_turn && view.room(view.you.heading.0) == 0
}
