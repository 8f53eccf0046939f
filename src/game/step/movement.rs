//! Movement: each snake plans a move to the cell ahead. Collision checks it, and Growth makes it.

use bevy::prelude::*;

use super::StepSet;
use crate::game::{
    board::{Body, Contacts, Crash, Heading, SnapshotApp},
    cell::Cell,
    rules::Rules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, plan_moves.in_set(StepSet::Movement));
    app.register_required_components::<Body, PlannedMove>();
    // Seeking in a replay goes back to a copy of the run, which holds only what is registered.
    app.snapshot_component::<PlannedMove>();
}

/// A snake's move in the latest step. It is only a plan until Growth carries it out,
/// so Collision has nothing to undo.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
pub(crate) struct PlannedMove {
    /// The head's next cell, or `None` if the snake stays where it is.
    pub(crate) target: Option<Cell>,
    /// The cell that the tail left, unless the snake grew.
    pub(crate) vacated: Option<Cell>,
}

pub(crate) fn plan_moves(
    mut snakes: Query<(&Body, &Heading, &mut PlannedMove, Has<Crash>)>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for (body, heading, mut planned, has_crashed) in &mut snakes {
        *planned = PlannedMove::default();
        if !has_crashed {
            let head = *contacts.cells.get(body.head())?;
            let ahead = rules.neighbour(head, heading.0);
            // A head that enters a passage comes out at its other end.
            planned.target = Some(contacts.exit(ahead).unwrap_or(ahead));
        }
    }
    Ok(())
}
