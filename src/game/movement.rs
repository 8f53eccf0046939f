//! Movement: each head aims at the cell ahead.

use bevy::prelude::*;

use super::{Body, Cell, Crash, Heading, Rules, SnapshotApp, Step, Twists};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        aim_heads
            .in_set(Step::Movement)
            .before(Twists(Step::Movement)),
    );
    app.snapshot_component::<Stride>();
}

/// A snake's move in the latest step. It is only a plan until Growth carries it out,
/// so Collision has nothing to undo.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    /// The head's next cell, or `None` if the snake stays where it is.
    pub(crate) target: Option<Cell>,
    /// The cell that the tail left, unless the snake grew.
    pub(crate) vacated: Option<Cell>,
}

fn aim_heads(
    mut snakes: Query<(&Body, &Heading, &mut Stride, Has<Crash>)>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
) -> Result {
    for (body, heading, mut stride, is_dead) in &mut snakes {
        let target = rules.neighbour(*cells.get(body.head())?, heading.0);
        *stride = Stride {
            target: (!is_dead).then_some(target),
            vacated: None,
        };
    }
    Ok(())
}
