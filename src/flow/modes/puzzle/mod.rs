//! Playing a puzzle: undo, redo and restart, the fewest moves, and hints.

mod hints;
mod history;
mod rewinding;
mod shortest_win;

use bevy::prelude::*;

pub(crate) use self::{
    hints::{AskForHint, PuzzleHint},
    history::{History, Rewind},
    shortest_win::ShortestWin,
};
use crate::{
    flow::{
        navigation::Screen,
        session::{if_puzzle, save_for_continue},
        sets::ModeSet,
    },
    game::AfterInput,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .init_resource::<PuzzleHint>()
        .add_observer(history::begin_history)
        .add_observer(rewinding::forget_checkpoint)
        .add_observer(rewinding::rewind)
        .add_observer(hints::forget_hint)
        .add_observer(hints::ask_for_hint);
    app.add_systems(
        FixedUpdate,
        history::note_move.run_if(if_puzzle).in_set(AfterInput),
    );
    app.add_systems(OnExit(Screen::Play), hints::withdraw_hint);
    app.add_systems(
        Update,
        (
            shortest_win::solve_puzzle_on_show,
            (
                // The window sleeps between moves, so the timer that saves other runs would be late.
                (hints::withdraw_hint, save_for_continue)
                    .chain()
                    .run_if(resource_changed::<History>),
                hints::find_advice,
                hints::guide_autopilot,
            )
                .chain()
                .run_if(in_state(Screen::Play).and_then(if_puzzle)),
        )
            .chain()
            .in_set(ModeSet::Puzzle),
    );
}
