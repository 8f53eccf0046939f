//! Health runs down in every step, and a meal restores it.

use bevy::prelude::*;

use super::SafeArea;
use crate::game::{Body, Crash, Grid, Outcome, PlannedMove, Rules};

pub(crate) const FULL_HEALTH: i32 = 100;

/// A snake dies when this reaches 0.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Health(pub(crate) i32);

pub(super) fn give_health(mut commands: Commands, snakes: Query<Entity, With<Body>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Health(FULL_HEALTH));
    }
}

/// Also ends a snake that leaves the board, since the rules do both before any collision.
pub(super) fn spend_health(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut Health, &mut PlannedMove)>,
    safe_area: Query<&SafeArea>,
    grid: Res<Grid>,
    rules: Res<Rules>,
) {
    for (snake, mut health, mut planned) in &mut snakes {
        let Some(cell) = planned.target else {
            continue;
        };
        let damage = safe_area.iter().map(|it| it.damage(cell, &rules)).max();
        health.0 = match grid.is_food(cell) {
            true => FULL_HEALTH,
            false => (health.0 - 1 - damage.unwrap_or(0)).max(0),
        };
        let cause = match (health.0, damage) {
            (0, Some(1..)) => Outcome::Hazard,
            (0, _) => Outcome::Starved,
            _ if !rules.size.contains(cell) => Outcome::Wall,
            _ => continue,
        };
        planned.target = None;
        commands.entity(snake).insert(Crash::new(cause, cell));
    }
}
