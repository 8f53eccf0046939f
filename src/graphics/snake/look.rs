//! All of a snake's components that decide how it looks.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    correction::Correction, expression::Expression, meals::RecentMeals, unrolling::Unrolling,
};
use crate::game::{
    Direction, Eliminated, PlannedMove, SnakeData, Steering, TurnQueue, UnconfirmedCrash,
};

#[derive(QueryData)]
pub(super) struct SnakeLook {
    pub(super) snake: SnakeData,
    pub(super) planned: &'static PlannedMove,
    steering: Option<&'static Steering>,
    pub(super) meals: &'static RecentMeals,
    pub(super) expression: &'static Expression,
    pub(super) correction: Option<&'static Correction>,
    is_unrolling: Has<Unrolling>,
    cleared: Option<&'static Eliminated>,
    is_crash_unconfirmed: Has<UnconfirmedCrash>,
}

impl SnakeLookItem<'_, '_> {
    /// Online, a snake looks alive until the host has confirmed its crash.
    pub(super) fn is_eliminated(&self) -> bool {
        self.cleared.is_some() && !self.is_crash_unconfirmed
    }

    /// The way that the head points. A fallen snake's keys no longer turn it.
    pub(super) fn facing(&self) -> Direction {
        self.cleared.map_or(self.snake.heading.0, |it| it.facing)
    }

    /// How many cells of it lie in a coil, when so many are `drawn` along its path.
    pub(super) fn rolled_up(&self, drawn: usize) -> usize {
        if self.is_unrolling && !self.is_eliminated() {
            (self.snake.body.length() + self.snake.pending.0).saturating_sub(drawn)
        } else {
            0
        }
    }

    /// The turn that the player has pressed, and that the next step will take.
    pub(super) fn queued_turn(&self) -> Option<Direction> {
        if self.snake.has_crashed {
            return None;
        }
        self.steering?
            .get::<TurnQueue>()?
            .peek(*self.snake.last_move)
    }
}
