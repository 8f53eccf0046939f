//! Royale's hazards, which close in from a random side by one row or column at a time.

use bevy::prelude::*;

use crate::game::{
    board::{Run, SafeArea, SnapshotApp},
    extras::Extras,
    rules::Rules,
    step::StepSet,
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(spawn_safe_area)
        .add(StepSet::Upkeep, shrink)
        .snapshot_component::<SafeArea>();
}

fn spawn_safe_area(mut commands: Commands, rules: Res<Rules>, run: Res<Run>) {
    commands.spawn(SafeArea::new(rules.size, run.seed));
}

fn shrink(mut area: Single<&mut SafeArea>, rules: Res<Rules>, run: Res<Run>) {
    if let Some(battle) = rules.battle
        && run.steps.is_multiple_of(battle.steps_per_shrink.into())
    {
        area.shrink();
    }
}
