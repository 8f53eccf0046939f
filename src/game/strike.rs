//! A blow that is announced some steps before it falls: a mine's blast, the hunter's pounce, a boss's attack.

use bevy::prelude::*;

use super::{Cell, Crash, Outcome, PlannedMove, Run, SnapshotApp, Step, twists::TwistBuilder};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Struck>().snapshot_component::<Strike>();
}

/// For [`TwistBuilder::require`], by whatever strikes.
pub(super) fn build(twist: &mut TwistBuilder) {
    twist.add(Step::Collision, crash_struck_heads);
}

/// A head that steps onto one of these cells in the step numbered `step` crashes. A body is safe.
#[derive(Component, Reflect, Clone, Debug)]
pub(crate) struct Strike {
    pub(crate) cells: Vec<Cell>,
    pub(crate) step: u64,
    /// The steps from its announcement to its fall.
    warning: u64,
    pub(crate) outcome: Outcome,
}

impl Strike {
    /// How near it is to falling, from just above 0 to 1 when the next step brings it.
    pub(crate) fn nearness(&self, run: &Run) -> f32 {
        (run.steps + 1 + self.warning).saturating_sub(self.step) as f32 / self.warning as f32
    }

    /// Call this in Upkeep, once the step has been counted.
    pub(super) fn after(warning: u64, run: &Run, cells: Vec<Cell>, outcome: Outcome) -> Self {
        Self {
            cells,
            step: run.steps + warning,
            warning,
            outcome,
        }
    }
}

/// A blow fell on these cells, with a bang.
#[derive(Message, Clone, Debug)]
pub(crate) struct Struck(pub(crate) Vec<Cell>);

fn crash_struck_heads(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut PlannedMove)>,
    strikes: Query<&Strike>,
    run: Res<Run>,
) {
    for (snake, mut planned) in &mut snakes {
        let Some(cell) = planned.target else { continue };
        let hits = strikes
            .iter()
            .filter(|it| it.step == run.steps + 1 && it.cells.contains(&cell));
        // Which of two blows is blamed must not depend on the query's order.
        if let Some(hit) = hits.min_by_key(|it| it.outcome as u8) {
            planned.target = None;
            commands.entity(snake).insert(Crash::new(hit.outcome, cell));
        }
    }
}
