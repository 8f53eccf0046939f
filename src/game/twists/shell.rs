//! Food has a shell, which is open on one side.

use bevy::prelude::*;

use super::{TwistInfo, locks, random::TwistRandom, sounds::sound_with_each_meal};
use crate::game::{
    board::{Food, Grid, Heads, Shell, SnapshotApp},
    cell::{Cell, Direction},
    extras::Extras,
    rules::{Rules, Twist},
    step::StepSet,
};

/// A shell never turns under the nose of a head that is this near.
const HOLDS_WITHIN: u32 = 2;
const CRACKED: &str = "crack";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[CRACKED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(locks::build)
        .add_set_up(turn_shells)
        .add(StepSet::Scoring, sound_with_each_meal(CRACKED))
        .add(StepSet::Upkeep, turn_shells)
        .snapshot_component::<Shell>();
}

/// Gives each food a shell that can be got into. One with no such side has no shell.
fn turn_shells(
    mut commands: Commands,
    food: Query<(Entity, &Cell, Option<&Shell>), With<Food>>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut random: ResMut<TwistRandom>,
) {
    let can_enter = |food, way| can_enter(food, way, &grid, &rules);
    let mut to_turn: Vec<_> = food
        .iter()
        .filter(|&(_, &cell, shell)| {
            heads.distance(cell) > HOLDS_WITHIN && shell.is_none_or(|it| !can_enter(cell, it.0))
        })
        .collect();
    to_turn.sort_by_key(|&(_, cell, _)| cell);
    for (food, &cell, _) in to_turn {
        let ways: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|&way| can_enter(cell, way))
            .collect();
        match random.of(Twist::Shell).pick(&ways) {
            Some(&way) => commands.entity(food).insert(Shell(way)),
            None => commands.entity(food).remove::<Shell>(),
        };
    }
}

/// Whether a head could come to the cell before `food`, and then bite it going `way`.
fn can_enter(food: Cell, way: Direction, grid: &Grid, rules: &Rules) -> bool {
    // A snake will move on, so its cells count as open.
    let is_open = |cell| grid.is_free(cell) || grid.is_segment(cell);
    let door = rules.neighbour(food, way.opposite());
    let mut ways_from_door = way.opposite().ways_on();
    !grid.is_crowded()
        && is_open(door)
        && ways_from_door.any(|back| is_open(rules.neighbour(door, back)))
}
