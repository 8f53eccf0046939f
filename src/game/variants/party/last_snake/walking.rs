//! Walks each player's beetle the way that its seat is heading, once the snakes have moved.
//!
//! Like every creature it shows each step before it takes it, and it steps only onto an empty cell or a food.

use bevy::{ecs::query::QueryData, prelude::*};

use super::Rider;
use crate::game::{
    board::{BoardCommands, Creature, Doing, Food, Heading, Locks, Passage, Run, Steered, Stride},
    cell::{Cell, Direction},
    rules::{Rules, Seat, Species},
    variants::party::{PartyEvent, PartyNews},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Beetle {
    cell: &'static Cell,
    creature: &'static mut Creature,
    species: &'static Species,
    steered: &'static mut Steered,
    stride: &'static mut Stride,
}

impl BeetleItem<'_, '_> {
    /// Passes one step, in which its player wants to go this way. Says whether it is time to walk.
    fn pass_step(&mut self, wanted: Direction) -> bool {
        let pace = self.species.steps_per_move;
        let is_walking = matches!(self.creature.doing, Doing::Stepping(_));
        let is_turn = wanted != self.creature.facing && !self.steered.owes_a_step;
        if is_walking && is_turn {
            self.creature.facing = wanted;
            // Turning takes the place of a step of waiting, so a winding way is no slower.
            self.creature
                .begin(Doing::Stepping(wanted), (pace - 1).max(1));
            self.steered.owes_a_step = true;
            return false;
        }
        if !is_walking {
            self.creature.facing = wanted;
        }
        if self.creature.wait > 1 {
            self.creature.wait -= 1;
            return false;
        }
        let way = self.creature.facing;
        self.creature.begin(Doing::Stepping(way), pace);
        self.steered.owes_a_step = false;
        is_walking
    }
}

pub(super) fn walk_beetles(
    mut board: BoardCommands,
    mut riders: Query<(&Seat, &Heading, &mut Rider)>,
    mut beetles: Query<Beetle>,
    foods: Query<Locks, (With<Food>, Without<Passage>)>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    for (&seat, &Heading(wanted), mut rider) in riders.iter_mut().sort::<&Seat>() {
        let Some(mut beetle) = beetles.iter_mut().find(|it| it.steered.seat == seat) else {
            continue;
        };
        if !beetle.pass_step(wanted) {
            continue;
        }
        let from = *beetle.cell;
        let cell = rules.neighbour(from, beetle.creature.facing);
        // A food that a twist has locked or paired is as solid to a beetle as a wall.
        let is_loose_food = |&it: &Entity| foods.get(it).is_ok_and(|locks| !locks.has_any());
        if let Some(food) = board.grid.entity_on(cell).filter(is_loose_food) {
            board.despawn(food, cell);
            rider.pinched += 1;
            let event = PartyEvent::Pinched;
            board
                .commands
                .write_message(PartyNews { seat, cell, event });
        }
        if board.grid.is_free(cell) {
            board.shift(from, cell);
            rider.place = cell;
            *beetle.stride = Stride {
                from: Some(from),
                step: run.steps,
            };
        }
    }
}
