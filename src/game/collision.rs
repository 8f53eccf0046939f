//! Collision: a stride into a wall or a body is vetoed, and the snake has crashed.

use bevy::prelude::*;

use super::{Body, Cell, Grid, Occupant, Outcome, Rules, SnapshotApp, Step, Stride, TailRule};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, veto_fatal_strides.in_set(Step::Collision));
    app.snapshot_component::<Crash>();
}

/// On a snake that hit something. It stays on the board at its whole length.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) cause: Outcome,
    /// The cell that the head could not enter.
    pub(crate) cell: Cell,
}

fn veto_fatal_strides(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Body, &mut Stride)>,
    grid: Res<Grid>,
    rules: Res<Rules>,
) {
    for (snake, body, mut stride) in &mut snakes {
        let Some(cell) = stride.target else { continue };
        let makes_way = |segment| segment == body.tail() && rules.tail == TailRule::Free;
        let cause = match grid.get(cell) {
            Some(Occupant::Wall(_)) => Outcome::Wall,
            Some(Occupant::Segment(segment)) if !makes_way(segment) => Outcome::OwnBody,
            _ => continue,
        };
        stride.target = None;
        commands.entity(snake).insert(Crash { cause, cell });
    }
}
