//! Growth: each stride happens, with a new segment for a meal or else the tail's.

use bevy::prelude::*;

use super::{Body, Cell, Heading, Occupant, Run, Segment, Step, Stride, board::Board};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>();
    app.add_systems(FixedUpdate, advance_snakes.in_set(Step::Growth));
}

/// A snake ate the food on `cell`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Ate {
    pub(crate) snake: Entity,
    pub(crate) cell: Cell,
    /// The number of the step, counted from 1.
    pub(crate) step: u64,
}

/// Only the two ends of a snake ever change, so a step costs the same at any length.
pub(super) fn advance_snakes(
    mut board: Board,
    mut snakes: Query<(Entity, &mut Body, &Heading, &mut Stride)>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    mut meals: MessageWriter<Ate>,
    run: Res<Run>,
) -> Result {
    for (snake, mut body, heading, mut stride) in &mut snakes {
        let Some(target) = stride.target else {
            continue;
        };
        let head = Segment { entered: heading.0 };
        if let Some(Occupant::Food(food)) = board.grid.get(target) {
            board.commands.entity(food).despawn();
            body.0
                .push_front(board.spawn(target, Occupant::Segment, head));
            meals.write(Ate {
                snake,
                cell: target,
                step: run.steps + 1,
            });
        } else {
            let tail = body.tail();
            let (mut cell, mut segment) = segments.get_mut(tail)?;
            stride.vacated = Some(*cell);
            board.grid.vacate(*cell);
            board.grid.occupy(target, Occupant::Segment(tail));
            (*cell, *segment) = (target, head);
            body.0.rotate_right(1);
        }
    }
    Ok(())
}
