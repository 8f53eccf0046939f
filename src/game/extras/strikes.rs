//! Makes a [`Strike`] fatal. Whatever spawns one requires this.

use bevy::prelude::*;

use super::Extras;
use crate::game::{
    board::{Crash, Run, Strike},
    cell::Cell,
    step::{PlannedMove, StepSet},
};

pub(crate) fn build(extras: &mut Extras) {
    extras.add(StepSet::Collision, crash_struck_heads);
}

impl Strike {
    /// Whether it hits `cell` in the step that is being played.
    pub(crate) fn falls_on(&self, cell: Cell, run: &Run) -> bool {
        self.step == run.steps + 1 && self.cells.contains(&cell)
    }
}

fn crash_struck_heads(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut PlannedMove)>,
    strikes: Query<&Strike>,
    run: Res<Run>,
) {
    for (snake, mut planned) in &mut snakes {
        let Some(cell) = planned.target else { continue };
        let hits = strikes.iter().filter(|strike| strike.falls_on(cell, &run));
        // Which of two blows is blamed must not depend on the query's order.
        if let Some(hit) = hits.min_by_key(|strike| strike.outcome as u8) {
            planned.target = None;
            commands.entity(snake).insert(Crash::new(hit.outcome, cell));
        }
    }
}
