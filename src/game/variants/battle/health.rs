//! Health runs down in every step, and a meal restores it.

use bevy::prelude::*;

use crate::game::{
    board::{Body, Crash, FULL_HEALTH, Grid, Health, SafeArea},
    rules::{Outcome, Rules},
    step::PlannedMove,
};

pub(super) fn give_health(mut commands: Commands, snakes: Query<Entity, With<Body>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Health(FULL_HEALTH));
    }
}

/// This also ends a snake that leaves the board, since Battlesnake does both before any collision.
pub(super) fn spend_health(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut Health, &mut PlannedMove)>,
    safe_area: Option<Single<&SafeArea>>,
    grid: Res<Grid>,
    rules: Res<Rules>,
) {
    for (snake, mut health, mut planned) in &mut snakes {
        let Some(cell) = planned.target else {
            continue;
        };
        let damage = safe_area
            .as_ref()
            .map_or(0, |area| area.damage(cell, &rules));
        health.0 = if grid.is_food(cell) {
            FULL_HEALTH
        } else {
            (health.0 - 1 - damage).max(0)
        };
        let cause = if health.0 == 0 && damage > 0 {
            Outcome::Hazard
        } else if health.0 == 0 {
            Outcome::Starved
        } else if !rules.size.contains(cell) {
            Outcome::Wall
        } else {
            continue;
        };
        planned.target = None;
        commands.entity(snake).insert(Crash::new(cause, cell));
    }
}
