//! Battlesnake's games, as rules and systems on top of ours. `docs/making/bots.md` lists what differs.

mod hazards;
mod health;
mod placement;

use bevy::prelude::*;

use super::elimination::eliminate_crashed_snakes;
use crate::game::{
    board::{BoardCommands, Crash, FULL_HEALTH, Health, Occupant, PendingGrowth},
    extras::Extras,
    rules::{Battle, Outcome, Seat},
    step::{Ate, StepSet},
};

pub(crate) fn build(extras: &mut Extras, battle: Battle) {
    extras
        .add_set_up(health::give_health)
        .add(StepSet::Movement, health::spend_health)
        // A snake that has starved or left the board is in nobody's way, even in that same step.
        .add(StepSet::Movement, eliminate_crashed_snakes)
        .add(StepSet::Collision, eliminate_crashed_snakes);
    if battle.is_constrictor() {
        extras.add(StepSet::Growth, grow_for_ever);
    } else {
        extras.add(StepSet::Growth, (digest, remove_contested_food).chain());
        placement::build(extras);
    }
    if battle.has_hazards() {
        hazards::build(extras);
    }
}

/// A meal holds the tail back in the step after it, and not in its own.
fn digest(mut meals: MessageReader<Ate>, mut snakes: Query<&mut PendingGrowth>) -> Result {
    for meal in meals.read() {
        snakes.get_mut(meal.snake)?.0 += 1;
    }
    Ok(())
}

/// Heads that meet on a food eat it, even if none of them survives.
fn remove_contested_food(mut board: BoardCommands, crashes: Query<(&Seat, &Crash)>) {
    for (_, crash) in crashes.iter().sort::<&Seat>() {
        if crash.is_new
            && crash.cause == Outcome::HeadOn
            && let Some(Occupant::Food(food)) = board.grid.get(crash.cell)
        {
            board.despawn(food, crash.cell);
        }
    }
}

fn grow_for_ever(mut snakes: Query<(&mut PendingGrowth, &mut Health), Without<Crash>>) {
    for (mut pending, mut health) in &mut snakes {
        pending.0 = pending.0.max(1);
        health.0 = FULL_HEALTH;
    }
}
