//! Food has a shell, which is open on one side.

use super::{locks, prelude::*};

/// A shell never turns under the nose of a head that is this near.
const HOLDS_WITHIN: u32 = 2;
const CRACKED: &str = "crack";

pub(super) const INFO: TwistInfo = TwistInfo {
    clashes: &[locks::PORTAL_CLASH],
    sounds: &[CRACKED],
    ..TwistInfo::new("shell", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .require(locks::build)
        .add_set_up(turn_shells)
        .add(Step::Scoring, sound_meals(CRACKED))
        .add(Step::Upkeep, turn_shells)
        .snapshot_component::<Shell>();
}

/// The way that a head must be going to bite the food.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Shell(pub(super) Direction);

/// Gives each food a shell that can be got into. One with no such side has no shell.
fn turn_shells(
    mut commands: Commands,
    food: Query<(Entity, &Cell, Option<&Shell>), With<Food>>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    mut random: ResMut<TwistRandom>,
) {
    let is_open = |cell| grid.is_free(cell) || matches!(grid.get(cell), Some(Occupant::Segment(_)));
    let can_enter = |food: Cell, way: Direction| {
        let door = rules.neighbour(food, way.opposite());
        let mut approaches = way
            .opposite()
            .ways_on()
            .map(|back| rules.neighbour(door, back));
        !grid.is_crowded() && is_open(door) && approaches.any(is_open)
    };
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
