//! Movement: each head aims at the cell ahead.

use bevy::prelude::*;

use super::{Body, Cell, Contacts, Crash, Heading, Rules, SnapshotApp, Step, TwistSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        plan_moves
            .in_set(Step::Movement)
            .before(TwistSystems::In(Step::Movement)),
    );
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

fn plan_moves(
    mut snakes: Query<(&Body, &Heading, &mut PlannedMove, Has<Crash>)>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    for (body, heading, mut planned, has_crashed) in &mut snakes {
        let ahead = rules.neighbour(*contacts.cells.get(body.head())?, heading.0);
        *planned = PlannedMove {
            target: (!has_crashed).then(|| contacts.exit(ahead).unwrap_or(ahead)),
            vacated: None,
        };
    }
    Ok(())
}
