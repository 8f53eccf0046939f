//! Growth: each snake grows a new head on the cell that it planned, and loses its tail unless it ate.
//!
//! Only the two ends of a snake ever change, so a step costs the same at any length. The tail's
//! entity becomes the new head. A snake that grows keeps its tail, and gets a new entity for its head.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{PlannedMove, StepSet};
use crate::game::{
    board::{
        BoardCommands, Body, Heading, LastMove, Occupant, PendingGrowth, Run, Segment,
        StepMessageApp,
    },
    cell::Cell,
    rules::{GrowthTiming, Rules, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<Ate>();
    app.add_step_message::<PickedUp>();
    app.add_systems(FixedUpdate, advance_snakes.in_set(StepSet::Growth));
}

/// A snake ate the food on `cell`. Its sound and sparks wait a moment, in `flow/session/arrival.rs`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Ate {
    /// The snake that the meal counts for.
    pub(crate) snake: Entity,
    /// The snake that swallowed it, which is another only if a twist has passed the meal on.
    pub(crate) eater: Entity,
    pub(crate) cell: Cell,
    /// The number of the step, counted from 1.
    pub(crate) step: u64,
}

/// A snake stepped onto an item. The item's entity lasts until Upkeep.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PickedUp {
    pub(crate) snake: Entity,
    pub(crate) item: Entity,
    pub(crate) cell: Cell,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct MovingSnake {
    entity: Entity,
    seat: &'static Seat,
    heading: &'static Heading,
    body: &'static mut Body,
    last_move: &'static mut LastMove,
    planned: &'static mut PlannedMove,
    pending: &'static mut PendingGrowth,
}

type Segments<'w, 's> = Query<'w, 's, (&'static mut Cell, &'static mut Segment)>;

pub(crate) fn advance_snakes(
    mut board: BoardCommands,
    mut snakes: Query<MovingSnake>,
    mut segments: Segments,
    rules: Res<Rules>,
    run: Res<Run>,
) -> Result {
    // The order in which cells are freed decides where food goes, so it must not be the query's.
    let mut snakes: Vec<_> = snakes.iter_mut().collect();
    snakes.sort_by_key(|snake| *snake.seat);
    // Every tail leaves before any head arrives, since a head may follow another snake's tail.
    for snake in &mut snakes {
        lift_tail(snake, &mut board, &segments, &rules)?;
    }
    for snake in &mut snakes {
        if let Some(target) = snake.planned.target {
            take_what_lies_on(target, snake.entity, &mut board, &run);
            place_head(target, snake, &mut board, &mut segments)?;
            snake.last_move.0 = snake.heading.0;
        } else {
            // A snake that stays where it is last went the way that its head came.
            let (_, head) = segments.get(snake.body.head())?;
            snake.last_move.0 = head.entered;
        }
    }
    Ok(())
}

/// Frees the tail's cell, unless the snake stays where it is or grows.
fn lift_tail(
    snake: &mut MovingSnakeItem,
    board: &mut BoardCommands,
    segments: &Segments,
    rules: &Rules,
) -> Result {
    let Some(target) = snake.planned.target else {
        return Ok(());
    };
    if board.grid.is_food(target) && rules.growth_timing() == GrowthTiming::AtOnce {
        return Ok(());
    }
    // Some rules let a snake grow later, or without a meal.
    if snake.pending.0 > 0 {
        snake.pending.0 -= 1;
        return Ok(());
    }
    let tail = snake.body.tail();
    let (&cell, _) = segments.get(tail)?;
    board.grid.remove(cell, tail);
    snake.planned.vacated = Some(cell);
    Ok(())
}

fn take_what_lies_on(cell: Cell, snake: Entity, board: &mut BoardCommands, run: &Run) {
    match board.grid.get(cell) {
        Some(Occupant::Food(food)) => {
            // The head is about to take the food's place in the grid, so the cell never becomes free.
            board.commands.entity(food).despawn();
            board.commands.write_message(Ate {
                snake,
                eater: snake,
                cell,
                step: run.steps + 1,
            });
        }
        Some(Occupant::Item(item)) => {
            board.commands.write_message(PickedUp { snake, item, cell });
        }
        // Collision has let this move stand, so a twist allows the head to pass over the segment.
        Some(Occupant::Segment(crossed)) => board.grid.cover(cell, crossed),
        _ => {}
    }
}

fn place_head(
    cell: Cell,
    snake: &mut MovingSnakeItem,
    board: &mut BoardCommands,
    segments: &mut Segments,
) -> Result {
    let head = Segment {
        entered: snake.heading.0,
        seat: *snake.seat,
    };
    let has_lifted_tail = snake.planned.vacated.is_some();
    if has_lifted_tail {
        let tail = snake.body.tail();
        let (mut tail_cell, mut tail_segment) = segments.get_mut(tail)?;
        *tail_cell = cell;
        *tail_segment = head;
        board.grid.occupy(cell, Occupant::Segment(tail));
        // The last segment in the list becomes the first.
        snake.body.0.rotate_right(1);
    } else {
        let new = board.spawn(cell, Occupant::Segment, head);
        snake.body.0.push_front(new);
    }
    Ok(())
}
