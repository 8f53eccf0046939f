//! Plays a puzzle by the player's presses: one move for each, at once.
//!
//! Only one press changes the board in a frame, so each is judged on the board that the last has left.
//! The others wait in the [`PressQueue`], which has no limit.

use bevy::prelude::*;

use super::run_actions::{AcceptedPress, NextPresses, RunActions};
use crate::{
    activity::Activity,
    controls::{Control, Press, PressQueue},
    flow::{
        modes::{History, Rewind},
        navigation::Phase,
        session::{PhaseRequest, ResetProgress, StepProgress},
    },
    game::{Board, PlaySound, PlayerOne, Steering, TurnQueue},
    player::{
        bindings::{Action, Context},
        settings::Settings,
    },
};

const BUMP: PlaySound = PlaySound("bump");

pub(super) fn handle_puzzle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    mut steering: Single<&mut Steering, With<PlayerOne>>,
    mut activity: ResMut<Activity>,
    actions: RunActions,
    board: Board,
    history: Res<History>,
    phase: If<Res<State<Phase>>>,
    progress: Res<StepProgress>,
    settings: Res<Settings>,
) {
    let Some(view) = board.seen_by_player_one() else {
        return;
    };
    if board.run.outcome.is_some() || !phase.is_live() || presses.is_empty() {
        return;
    }
    activity.keep_animating();
    let has_move_waiting = steering.get().and_then(TurnQueue::last).is_some();
    while !has_move_waiting && let Some(press) = presses.pop_front() {
        let is_confirm = press.action(&settings, Context::Menu) == Some(Action::Confirm);
        if is_confirm && actions.confirm(&mut commands) == NextPresses::Wait {
            return;
        }
        // Repeats must not pile up, or they would go on after the key has been let go.
        let is_stale = press.repeat && !presses.is_empty();
        let Some(action) = action_of(press, &settings).filter(|_| !is_stale) else {
            continue;
        };
        if let Some(way) = action.direction() {
            // A held key moves the snake at its own pace, and not at the keyboard's.
            let is_early = press.repeat && progress.fraction < 1.0;
            let Some(turns) = steering.get_mut::<TurnQueue>().filter(|_| !is_early) else {
                continue;
            };
            if !view.refuses(way) {
                turns.replace_with(way);
                commands.write_message(AcceptedPress::Turn);
                commands.trigger(PhaseRequest::FirstTurn);
                // The move does not wait for the last one to be drawn to its end.
                commands.trigger(ResetProgress);
                return;
            }
        } else if let Some(rewind) = Rewind::of(action) {
            if history.allows(rewind) {
                commands.write_message(AcceptedPress::Turn);
                commands.trigger(rewind);
                return;
            }
        } else if actions.obey(action, &mut commands) == NextPresses::Wait {
            return;
        } else {
            continue;
        }
        if !press.repeat {
            commands.write_message(BUMP);
        }
    }
}

/// In a puzzle, steering, undo and redo repeat while they are held.
fn action_of(press: Press, settings: &Settings) -> Option<Action> {
    let fresh = Press {
        repeat: false,
        ..press
    };
    let action = match press.control {
        Control::Shortcut('z') => Action::Undo,
        Control::Shortcut('y') => Action::Redo,
        _ => fresh.action(settings, Context::Play)?,
    };
    let may_repeat = action.direction().is_some() || matches!(action, Action::Undo | Action::Redo);
    (may_repeat || !press.repeat).then_some(action)
}
