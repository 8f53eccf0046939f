//! A blocked snake waits instead of dying, as long as it has some way to go.

use bevy::prelude::*;

use super::Twist;
use crate::game::{
    Body, Cell, Crash, Direction, Grid, Occupant, Rules, Segment, Step, TailRule, Unrolling,
};

pub(super) fn plugin(app: &mut App) {
    Twist::Zen.add(app, Step::Collision, forgive);
}

/// The stride stays vetoed, so without its crash the snake simply has not moved.
fn forgive(
    mut commands: Commands,
    crashed: Query<(Entity, &Body, &Unrolling), With<Crash>>,
    segments: Query<(&Cell, &Segment)>,
    (grid, rules): (Res<Grid>, Res<Rules>),
) -> Result {
    for (snake, body, unrolling) in &crashed {
        let (&head, segment) = segments.get(body.head())?;
        let is_or_will_be_open = |way| match grid.get(rules.neighbour(head, way)) {
            Some(Occupant::Wall(_)) => false,
            Some(Occupant::Segment(ahead)) => {
                ahead == body.tail() && rules.tail == TailRule::Free && unrolling.0 == 0
            }
            _ => true,
        };
        if Direction::ALL
            .into_iter()
            .filter(|&way| way != segment.entered.opposite())
            .any(is_or_will_be_open)
        {
            commands.entity(snake).remove::<Crash>();
        }
    }
    Ok(())
}
