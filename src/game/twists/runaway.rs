//! The food runs away, though more slowly than a snake.

use bevy::prelude::*;

use super::{Twist, TwistDice};
use crate::game::{Cell, Direction, Food, Grid, Occupant, Rules, Run, Segment, Step, snake::Heads};

const STEPS_PER_HOP: u64 = 3;
/// A food flees from a head that is this near, and otherwise wanders.
const FLEES_WITHIN: u32 = 6;
/// A head this near scares it stiff, so that a well-aimed bite never misses.
const FREEZES_WITHIN: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    Twist::Runaway.add(
        app,
        Step::Difficulty,
        hop.run_if(|run: Option<Res<Run>>| {
            run.is_some_and(|run| run.steps.is_multiple_of(STEPS_PER_HOP))
        }),
    );
}

/// A food's latest move. It is only for drawing.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) direction: Direction,
    pub(crate) step: u64,
}

fn hop(
    mut commands: Commands,
    mut food: Query<(&mut Cell, Entity), (With<Food>, Without<Segment>)>,
    heads: Heads,
    mut grid: ResMut<Grid>,
    mut dice: ResMut<TwistDice>,
    (rules, run): (Res<Rules>, Res<Run>),
) {
    let safety = |cell: Cell| {
        heads
            .cells()
            .map(|head| head.distance(cell))
            .min()
            .unwrap_or(0)
            .min(FLEES_WITHIN)
    };
    let mut food: Vec<_> = food
        .iter_mut()
        .filter(|(cell, _)| safety(**cell) > FREEZES_WITHIN)
        .collect();
    food.sort_by_key(|(cell, _)| **cell);
    for (mut cell, entity) in food {
        let mut ways = Direction::ALL
            .map(|way| (way, rules.neighbour(*cell, way)))
            .to_vec();
        ways.retain(|&(_, next)| grid.is_free(next));
        let safest = ways.iter().map(|&(_, next)| safety(next)).max();
        ways.retain(|&(_, next)| Some(safety(next)) == safest);
        if let Some(&(direction, next)) = dice.of(Twist::Runaway).pick(&ways) {
            grid.vacate(*cell);
            grid.occupy(next, Occupant::Food(entity));
            *cell = next;
            commands.entity(entity).insert(Hop {
                direction,
                step: run.steps,
            });
        }
    }
}
