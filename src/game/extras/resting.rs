//! A snake that stays where it is for a few steps, so that its player can find the head.

use bevy::prelude::*;

use crate::game::{
    board::{Grid, SnapshotApp, Speed},
    cell::{Cell, Direction},
    extras::Extras,
    rules::Rules,
    step::{PlannedMove, StepSet},
};

/// A snake that has been stopped looks this many steps along each way, to find the clearest.
pub(crate) const LOOKS_AHEAD: usize = 8;

pub(crate) fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Movement, rest)
        .snapshot_component::<Resting>();
}

/// The steps for which a snake still stays where it is.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Resting(pub(crate) u8);

impl Resting {
    pub(crate) fn for_ms(milliseconds: u32, speed: &Speed) -> Self {
        let steps = milliseconds.div_ceil(speed.step_ms());
        Self(u8::try_from(steps).unwrap_or(u8::MAX))
    }
}

/// The way from `head` that is clear for longest, unless every way is blocked.
pub(crate) fn clearest_way(head: Cell, grid: &Grid, rules: &Rules) -> Option<Direction> {
    clearest_of(Direction::ALL.into_iter(), head, grid, rules)
}

/// The same, among only these `ways`.
pub(crate) fn clearest_of(
    ways: impl Iterator<Item = Direction>,
    head: Cell,
    grid: &Grid,
    rules: &Rules,
) -> Option<Direction> {
    let clear_steps = |&way: &Direction| {
        let line = rules.cells_ahead(head, way).take(LOOKS_AHEAD);
        line.take_while(|&cell| grid.is_free(cell) || grid.is_food(cell))
            .count()
    };
    ways.filter(|way| clear_steps(way) > 0)
        .max_by_key(clear_steps)
}

fn rest(mut snakes: Query<(&mut Resting, &mut PlannedMove)>) {
    for (mut resting, mut planned) in &mut snakes {
        if resting.0 > 0 {
            resting.0 -= 1;
            planned.target = None;
        }
    }
}
