//! A snake jumps a whole cell in each step, but is drawn gliding there. This says how far it has got.

use bevy::prelude::*;

use crate::game::PlannedMove;

/// How far the snake has been drawn along its latest step. The clock moves it on in every frame.
#[derive(Resource, Default)]
pub(crate) struct StepProgress {
    /// The number of the step that is being drawn.
    pub(super) step: u64,
    /// From 0 to 1. The next step, and the last moment to turn, comes at 1.
    pub(crate) fraction: f32,
}

impl StepProgress {
    /// How far a snake is drawn behind its cell.
    pub(crate) fn lag(&self, planned: &PlannedMove) -> f32 {
        match planned.target {
            Some(_) => 1.0 - self.fraction,
            None => 0.0,
        }
    }
}

/// Shows the snake squarely on its cells, with the next step due as soon as the clock ticks.
#[derive(Event)]
pub(crate) struct ResetProgress;

/// Undoing or seeking has taken the board to another step, so nothing that was under way may be shown.
#[derive(Event)]
pub(crate) struct BoardJumped;
