//! The food runs away, though more slowly than a snake.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{Food, Grid, Heads, Hop, Occupant, Run, Segment},
    cell::{Cell, Direction},
    extras::Extras,
    rules::{Rules, Twist},
    step::StepSet,
};

const STEPS_PER_HOP: u64 = 3;
/// A food flees from a head that is this near, and otherwise wanders.
const FLEES_WITHIN: u32 = 6;
/// A head this near scares a food stiff, so that a well-aimed bite never misses.
const FREEZES_WITHIN: u32 = 2;

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras.add(
        StepSet::Upkeep,
        hop.run_if(|run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_HOP)),
    );
}

/// There may be thousands of foods, so the loop allocates nothing and reuses each [`Hop`].
fn hop(
    mut commands: Commands,
    mut food: Query<(&mut Cell, Entity, Option<&mut Hop>), (With<Food>, Without<Segment>)>,
    heads: Heads,
    mut grid: ResMut<Grid>,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let grid = &mut *grid;
    let random = random.of(Twist::Runaway);
    let heads: Vec<_> = heads.cells().collect();
    let safety = |cell: Cell| {
        let nearest = heads.iter().map(|head| head.distance(cell)).min();
        nearest.unwrap_or(0).min(FLEES_WITHIN)
    };
    let mut food: Vec<_> = food.iter_mut().collect();
    food.sort_unstable_by_key(|(cell, ..)| **cell);
    let mut safest_hops = Vec::new();
    for (cell, entity, last_hop) in &mut food {
        let from = **cell;
        if safety(from) <= FREEZES_WITHIN {
            continue;
        }
        safest_hops.clear();
        let mut best = 0;
        for way in Direction::ALL {
            let next = rules.neighbour(from, way);
            if !grid.is_free(next) {
                continue;
            }
            let safety = safety(next);
            if safety > best {
                best = safety;
                safest_hops.clear();
            }
            if safety == best {
                safest_hops.push((way, next));
            }
        }
        let Some(&(direction, next)) = random.pick(&safest_hops) else {
            continue;
        };
        grid.vacate(from);
        grid.occupy(next, Occupant::Food(*entity));
        **cell = next;
        let hop = Hop {
            direction,
            step: run.steps,
        };
        if let Some(last_hop) = last_hop {
            **last_hop = hop;
        } else {
            commands.entity(*entity).insert(hop);
        }
    }
}
