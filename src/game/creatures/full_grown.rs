//! In a room that is to be cleared, a snake stops growing once it is long enough for a roomy coil.
//! Otherwise it could graze until it filled the room, and squeeze everything by accident. A Fruit race has a limit of its own.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, Body, PendingGrowth},
    cell::Cell,
    extras::Extras,
    rules::Rules,
    step::{Ate, PlannedMove, StepSet},
};

/// This many segments go round five cells by five.
const FULL_GROWN: usize = 23;

pub(super) fn build(extras: &mut Extras) {
    extras.add(StepSet::Growth, stop_growing);
}

fn stop_growing(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(&mut Body, &mut PendingGrowth, &mut PlannedMove)>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
) -> Result {
    let longest = rules.fruit_race().map_or(FULL_GROWN, |it| it.full_grown);
    for meal in meals.read() {
        let (mut body, mut pending, mut planned) = snakes.get_mut(meal.eater)?;
        if body.length() + pending.0 > longest {
            take_back_meal(&mut body, &mut pending, &mut planned, &mut board, &cells)?;
        }
    }
    Ok(())
}

/// Takes back the length of a meal: from what is still to unroll, or else from the tail.
pub(crate) fn take_back_meal(
    body: &mut Body,
    pending: &mut PendingGrowth,
    planned: &mut PlannedMove,
    board: &mut BoardCommands,
    cells: &Query<&Cell>,
) -> Result {
    if pending.0 > 0 {
        pending.0 -= 1;
    } else if planned.vacated.is_none() {
        let kept = body.length() - 1;
        planned.vacated = Some(board.cut_tail(body, kept, cells)?);
    }
    Ok(())
}
