//! Growth: each stride happens, with a new segment for a meal or else the tail's.

use bevy::prelude::*;

use super::{
    Body, Cell, Crash, Heading, Occupant, Run, Seat, Segment, Step, Stride, TurnQueue, Twists,
    Unrolling, board::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>().add_message::<PickedUp>();
    app.add_systems(
        FixedUpdate,
        (
            (hold_turns, advance_snakes)
                .chain()
                .in_set(Step::Growth)
                .before(Twists(Step::Growth)),
            discard_items
                .in_set(Step::Scoring)
                .after(Twists(Step::Scoring)),
        ),
    );
}

/// A snake ate the food on `cell`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Ate {
    pub(crate) snake: Entity,
    pub(crate) cell: Cell,
    /// The number of the step, counted from 1.
    pub(crate) step: u64,
}

/// A snake stepped onto an [`Occupant::Item`]. Its entity lasts until the twists have scored it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PickedUp {
    pub(crate) snake: Entity,
    pub(crate) item: Entity,
    pub(crate) cell: Cell,
}

/// Only the two ends of a snake ever change, so a step costs the same at any length.
pub(super) fn advance_snakes(
    mut board: Board,
    mut snakes: Query<(
        &Seat,
        Entity,
        &mut Body,
        &Heading,
        &mut Stride,
        &mut Unrolling,
    )>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    (mut meals, mut pickups): (MessageWriter<Ate>, MessageWriter<PickedUp>),
    run: Res<Run>,
) -> Result {
    // The order in which cells are freed decides where food goes, so it must not be the query's.
    let mut snakes: Vec<_> = snakes.iter_mut().collect();
    snakes.sort_by_key(|(seat, ..)| **seat);

    // Every tail leaves before any head arrives, since a head may follow another snake's tail.
    for (_, _, body, _, stride, unrolling) in &mut snakes {
        match stride.target.map(|target| board.grid.get(target)) {
            None | Some(Some(Occupant::Food(_))) => {}
            Some(_) if unrolling.0 > 0 => unrolling.0 -= 1,
            Some(_) => {
                let tail = *segments.get(body.tail())?.0;
                stride.vacated = Some(tail);
                board.grid.vacate(tail);
            }
        }
    }
    for (&seat, snake, mut body, heading, stride, _) in snakes {
        let Some(cell) = stride.target else { continue };
        match board.grid.get(cell) {
            Some(Occupant::Food(food)) => {
                board.commands.entity(food).despawn();
                meals.write(Ate {
                    snake,
                    cell,
                    step: run.steps + 1,
                });
            }
            Some(Occupant::Item(item)) => _ = pickups.write(PickedUp { snake, item, cell }),
            _ => {}
        }
        let head = Segment {
            entered: heading.0,
            seat,
        };
        if stride.vacated.is_some() {
            let (mut old_cell, mut old_tail) = segments.get_mut(body.tail())?;
            (*old_cell, *old_tail) = (cell, head);
            board.grid.occupy(cell, Occupant::Segment(body.tail()));
            body.0.rotate_right(1);
        } else {
            body.0
                .push_front(board.spawn(cell, Occupant::Segment, head));
        }
    }
    Ok(())
}

/// A twist may keep a living snake where it is. It can then turn any way but into its neck.
pub(super) fn hold_turns(
    mut snakes: Query<(&Body, &Stride, &mut TurnQueue), Without<Crash>>,
    segments: Query<&Segment>,
) -> Result {
    for (body, _, mut turns) in snakes
        .iter_mut()
        .filter(|(_, stride, _)| stride.target.is_none())
    {
        turns.hold(segments.get(body.head())?.entered);
    }
    Ok(())
}

fn discard_items(mut commands: Commands, mut pickups: MessageReader<PickedUp>) {
    pickups
        .read()
        .for_each(|pickup| commands.entity(pickup.item).despawn());
}
