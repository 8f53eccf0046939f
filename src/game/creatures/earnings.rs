//! What a creature is worth, and who gets the points.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    board::{PlayerOne, Speed, Verb},
    cell::Cell,
    rules::Species,
    steering::Steering,
    step::Awarded,
};

/// A coil gives no length, and is worth this many foods in its place.
const COIL_WORTH: i64 = 3;

#[derive(SystemParam)]
pub(crate) struct Earners<'w, 's> {
    steered: Query<'w, 's, (), With<Steering>>,
    player_one: Single<'w, 's, Entity, With<PlayerOne>>,
    speed: Res<'w, Speed>,
}

impl Earners<'_, '_> {
    /// The points of so many `foods`.
    pub(crate) fn award(&self, snake: Entity, cell: Cell, foods: i64) -> Awarded {
        Awarded {
            // The twin of the twist `mirror` has no score of its own.
            snake: if self.steered.contains(snake) {
                snake
            } else {
                *self.player_one
            },
            cell,
            points: foods * i64::from(self.speed.food_points()),
        }
    }

    /// A tough creature is worth a food more for each further point of health.
    /// One that is bitten is also a meal, which is scored as any other.
    pub(super) fn award_kill(
        &self,
        snake: Entity,
        cell: Cell,
        species: &Species,
        verb: Verb,
    ) -> Option<Awarded> {
        let for_toughness = i64::from(species.health) - 1;
        let foods = match verb {
            Verb::Bite | Verb::Charm => for_toughness,
            Verb::Coil => for_toughness + COIL_WORTH,
        };
        (foods > 0).then(|| self.award(snake, cell, foods))
    }
}
