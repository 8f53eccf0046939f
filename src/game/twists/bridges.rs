//! Each meal leaves a bridge, where a head may cross a snake.

use bevy::prelude::*;

use super::{TwistInfo, sounds::sound_crossings};
use crate::game::{
    board::{BoardCommands, Heads, OnBoard, SnapshotApp},
    cell::Cell,
    extras::Extras,
    rules::Rules,
    step::{Ate, StepSet},
};

/// A new bridge takes the place of the oldest.
const MOST_BRIDGES: usize = 12;
const CROSSED: &str = "bridge";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[CROSSED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_last(StepSet::Collision, sound_crossings(CROSSED))
        .add(StepSet::Upkeep, (build_bridges, despawn_oldest).chain())
        .snapshot_component::<Bridge>();
}

/// A bridge is part of the floor, so it does not take up its cell.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(Name::new("Bridge"), OnBoard)]
pub(crate) struct Bridge {
    /// The step in which it was built. This field comes first, so that bridges sort by age.
    built: u64,
    pub(crate) cell: Cell,
}

fn build_bridges(mut board: BoardCommands, mut meals: MessageReader<Ate>) {
    for &Ate { cell, step, .. } in meals.read() {
        board.grid.add_crossing(cell);
        board.commands.spawn(Bridge { built: step, cell });
    }
}

/// A bridge never goes from under a snake, or from just ahead of one.
fn despawn_oldest(
    mut board: BoardCommands,
    bridges: Query<(Entity, &Bridge)>,
    heads: Heads,
    rules: Res<Rules>,
) {
    let spare = bridges.count().saturating_sub(MOST_BRIDGES);
    for (entity, bridge) in bridges.iter().sort::<&Bridge>().take(spare) {
        let is_in_use = board.grid.is_segment(bridge.cell);
        if !is_in_use && !heads.surroundings(&rules).contains(&bridge.cell) {
            board.grid.remove_crossing(bridge.cell);
            board.commands.entity(entity).despawn();
        }
    }
}
