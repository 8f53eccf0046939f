//! How far a run has come, and its end.

use std::time::Duration;

use bevy::prelude::*;

use super::{SnapshotApp, StepMessageApp};
use crate::game::rules::{Card, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<RunEnded>();
    app.snapshot_resource::<Run>();
}

/// How far the run on the board has come.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// With the rules and the moves, this fixes the whole run.
    pub seed: u64,
    /// The steps played, a fatal one included.
    pub steps: u64,
    /// The game time: the sum of those steps' lengths.
    pub time: Duration,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// The steps that were played on earlier boards, of which only an expedition has any.
    pub(crate) board_began: u64,
    /// This is present while an expedition is between two boards.
    pub(crate) interlude: Option<Interlude>,
}

impl Run {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            seed,
            steps: 0,
            time: Duration::ZERO,
            outcome: None,
            board_began: 0,
            interlude: None,
        }
    }

    /// Whether nothing more will happen on this board.
    pub(crate) fn is_board_over(&self) -> bool {
        self.outcome.is_some() || self.interlude.is_some()
    }

    /// Whether no step has been played on this board.
    pub(crate) fn is_board_new(&self) -> bool {
        self.steps == self.board_began
    }

    /// The seed of this board's random streams. The first board's is the run's own.
    pub(crate) fn board_seed(&self) -> u64 {
        self.seed.wrapping_add(self.board_began << 32)
    }

    /// Ends the run, unless it has ended already. The caller writes the message that it returns.
    #[must_use]
    pub(crate) fn end(&mut self, outcome: Outcome) -> Option<RunEnded> {
        if self.outcome.is_some() {
            return None;
        }
        self.outcome = Some(outcome);
        Some(RunEnded(outcome))
    }
}

/// Why a board is over, though the run is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interlude {
    /// An expedition's stage has been cleared, and its camp has something to choose.
    Camp,
    /// A card expedition's stage has been cleared, and one of these must be taken.
    Cards([Card; 3]),
    /// A card expedition has lost a heart, and the stage goes on with a new snake.
    Retry,
}

/// Triggered when a new board has been laid out.
#[derive(Event)]
pub(crate) struct BoardLaidOut;

/// Triggered for each move between two boards, with the number of what was chosen.
#[derive(Event)]
pub(crate) struct ChoiceMade(pub(crate) u8);

/// Each board has a new snake. This lets other plugins move what they keep on it, before the old one goes.
#[derive(Event)]
pub(crate) struct BoardChanged {
    pub(crate) old_snake: Entity,
    pub(crate) new_snake: Entity,
}

/// This is written once, when a run gets its outcome.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct RunEnded(pub(crate) Outcome);

/// [`Run::end`] as a command.
pub(crate) fn end_run(outcome: Outcome) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let ending = world.resource_mut::<Run>().end(outcome);
        world.write_message_batch(ending);
    }
}
