//! Bite: a head that is steered onto a creature's open side hurts it.

use bevy::prelude::*;

use super::{
    earnings::Earners,
    turns::{ActingCreature, Setting},
    wounds::{Bitten, bite},
};
use crate::game::{
    board::{BoardCommands, Food, Happening, Heading, Occupant, Prowess, Strike, Verb, Wound},
    extras::Extras,
    rules::Seat,
    step::{PlannedMove, StepSet},
};

pub(super) fn build(extras: &mut Extras) {
    extras.add_last(StepSet::Movement, bite_creatures);
}

/// This runs before Collision, which then finds a food or a free cell where the creature was.
/// A guarded side is left alone, and is solid like anything else.
fn bite_creatures(
    mut board: BoardCommands,
    mut snakes: Query<(&Seat, Entity, &Heading, Option<&Prowess>, &mut PlannedMove)>,
    mut creatures: Query<ActingCreature>,
    setting: Setting,
    earners: Earners,
) {
    let mut snakes: Vec<_> = snakes.iter_mut().collect();
    snakes.sort_by_key(|(seat, ..)| **seat);
    // A creature that is knocked back must not land where a head is about to.
    let targets: Vec<_> = snakes.iter().filter_map(|(.., plan)| plan.target).collect();

    for (_, snake, &Heading(way), prowess, mut planned) in snakes {
        let Some(cell) = planned.target else {
            continue;
        };
        let met = board.grid.entity_on(cell);
        let Some(mut it) = met.and_then(|entity| creatures.get_mut(entity).ok()) else {
            continue;
        };
        if !it.creature.is_open_to(way, it.species) {
            continue;
        }
        let play = |creature: &mut _| {
            setting.with_scene(&board.grid, &[], |scene| {
                scene.with_obstacles(&targets, |scene| bite(cell, creature, way, scene))
            })
        };
        let added = prowess.map_or(0, |it| it.bite);
        let (wound, bitten) =
            Wound::inflict(Verb::Bite, added, (it.entity, cell), &mut it.creature, play);
        board.commands.write_message(wound);
        if bitten == Bitten::Died {
            board
                .commands
                .write_message(it.news(Happening::Died(Verb::Bite)));
            if let Some(award) = earners.award_kill(snake, cell, it.species, Verb::Bite) {
                board.commands.write_message(award);
            }
            board.despawn(it.entity, cell);
            // The base rules do the rest: the snake eats this, grows and scores.
            board.spawn(cell, Occupant::Food, Food);
            continue;
        }
        board
            .commands
            .write_message(it.news(Happening::Hurt(Verb::Bite)));
        board.commands.entity(it.entity).remove::<Strike>();
        match bitten {
            Bitten::KnockedBack(to) => {
                it.move_to(to, false, &mut board.grid, setting.run.steps + 1);
            }
            Bitten::Pinned | Bitten::Died => planned.target = None,
        }
    }
}
