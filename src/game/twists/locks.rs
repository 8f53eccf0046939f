//! Food that cannot be eaten yet, or not from every side. Several twists share it.
//!
//! Running into such food knocks it away and costs points. If it were solid, it could block a corridor for good.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::random::TwistRandom;
use crate::game::{
    board::{BoardCommands, Contact, Food, Heading, Item, Locks, Occupant, SetUp, Speed},
    cell::Cell,
    extras::Extras,
    rules::Seat,
    step::{Awarded, PlannedMove, StepSet},
};
pub(super) const BUMP: &str = "bump";

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up_in(SetUp::Last, update_contacts)
        .add_last(StepSet::Movement, knock_away)
        .add_last(StepSet::Upkeep, update_contacts);
}

/// The foods that are `waiting` and that none of the `openers` is for, from left to right.
pub(super) fn without_opener(
    waiting: impl Iterator<Item = (Entity, Cell)>,
    openers: impl Iterator<Item = Entity>,
) -> Vec<Entity> {
    let served: BTreeSet<_> = openers.collect();
    let mut food: Vec<_> = waiting.filter(|(food, _)| !served.contains(food)).collect();
    food.sort_by_key(|&(_, cell)| cell);
    food.into_iter().map(|(food, _)| food).collect()
}

/// Makes the snake pay a food's worth for what it has run into on `cell`.
pub(super) fn bump(board: &mut BoardCommands, snake: Entity, cell: Cell, speed: &Speed) {
    let points = -i64::from(speed.food_points());
    board.commands.write_message(Awarded {
        snake,
        cell,
        points,
    });
    board.play(BUMP);
}

fn update_contacts(mut food: Query<(&mut Contact, Locks), With<Food>>) {
    for (mut contact, locks) in &mut food {
        *contact = if locks.has_any() {
            Contact::Harmful
        } else {
            Contact::Edible
        };
    }
}

fn knock_away(
    mut board: BoardCommands,
    snakes: Query<(Entity, &Seat, &Heading, &PlannedMove)>,
    food: Query<Locks, With<Food>>,
    mut random: ResMut<TwistRandom>,
    speed: Res<Speed>,
) -> Result {
    let is_far = |cell: &Cell| {
        let mut targets = snakes.iter().filter_map(|(.., planned)| planned.target);
        targets.all(|target| target.distance(*cell) > 1)
    };
    for (snake, _, heading, planned) in snakes.iter().sort::<&Seat>() {
        let Some(cell) = planned.target else {
            continue;
        };
        let Some(Occupant::Food(bitten)) = board.grid.get(cell) else {
            continue;
        };
        // A food that has nowhere to go is eaten after all.
        if food.get(bitten)?.keeps_out(heading.0)
            && let Some(to) = random
                .named("locks")
                .pick_where(board.grid.free_cells(), is_far)
        {
            board.shift(cell, to);
            bump(&mut board, snake, cell, &speed);
        }
    }
    Ok(())
}
