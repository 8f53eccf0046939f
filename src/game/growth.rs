//! Growth: each planned move happens, with a new segment for a meal or else the tail's.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    BoardCommands, Body, Cell, Heading, LastMove, Occupant, PendingGrowth, PlannedMove, Rules, Run,
    Seat, Segment, Step, TwistSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>().add_message::<PickedUp>();
    app.add_systems(
        FixedUpdate,
        advance_snakes
            .in_set(Step::Growth)
            .before(TwistSystems::In(Step::Growth)),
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

/// A snake stepped onto an [`Item`](super::Item). The item's entity lasts until Upkeep.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PickedUp {
    pub(crate) snake: Entity,
    pub(crate) item: Entity,
    pub(crate) cell: Cell,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct MovingSnake {
    entity: Entity,
    seat: &'static Seat,
    heading: &'static Heading,
    body: &'static mut Body,
    last_move: &'static mut LastMove,
    planned: &'static mut PlannedMove,
    pending: &'static mut PendingGrowth,
}

/// Only the two ends of a snake ever change, so a step costs the same at any length.
fn advance_snakes(
    mut board: BoardCommands,
    mut snakes: Query<MovingSnake>,
    mut segments: Query<(&mut Cell, &mut Segment)>,
    rules: Res<Rules>,
    run: Res<Run>,
) -> Result {
    // The order in which cells are freed decides where food goes, so it must not be the query's.
    let mut by_seat = [const { None }; Seat::MOST];
    for snake in &mut snakes {
        let Seat(seat) = *snake.seat;
        by_seat[seat] = Some(snake);
    }

    // Every tail leaves before any head arrives, since a head may follow another snake's tail.
    for snake in by_seat.iter_mut().flatten() {
        match snake.planned.target {
            None => {}
            Some(target) if board.grid.is_food(target) && rules.battle.is_none() => {}
            Some(_) if snake.pending.0 > 0 => snake.pending.0 -= 1,
            Some(_) => {
                let (&tail, _) = segments.get(snake.body.tail())?;
                snake.planned.vacated = Some(tail);
                board.grid.remove(tail, snake.body.tail());
            }
        }
    }
    for moving in by_seat.iter_mut().flatten() {
        let (snake, body) = (moving.entity, &mut *moving.body);
        let Some(cell) = moving.planned.target else {
            let (_, head) = segments.get(body.head())?;
            moving.last_move.0 = head.entered;
            continue;
        };
        match board.grid.get(cell) {
            Some(Occupant::Food(food)) => {
                board.commands.entity(food).despawn();
                let step = run.steps + 1;
                board.commands.write_message(Ate { snake, cell, step });
            }
            Some(Occupant::Item(item)) => {
                board.commands.write_message(PickedUp { snake, item, cell });
            }
            Some(Occupant::Segment(crossed)) => board.grid.cover(cell, crossed),
            _ => {}
        }
        let (entered, seat) = (moving.heading.0, *moving.seat);
        let head = Segment { entered, seat };
        moving.last_move.0 = entered;
        let segment = match body.0.pop_back_if(|_| moving.planned.vacated.is_some()) {
            Some(tail) => {
                let (mut old_cell, mut old_tail) = segments.get_mut(tail)?;
                (*old_cell, *old_tail) = (cell, head);
                board.grid.occupy(cell, Occupant::Segment(tail));
                tail
            }
            None => board.spawn(cell, Occupant::Segment, head),
        };
        body.0.push_front(segment);
    }
    Ok(())
}
