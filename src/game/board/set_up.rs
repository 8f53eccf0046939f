//! The schedule that lays out a new board.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        SetUpRun,
        (
            SetUp::Walls,
            SetUp::Snakes,
            SetUp::BeforeFood,
            SetUp::Food,
            SetUp::Extras,
            SetUp::Last,
        )
            .chain(),
    );
    app.edit_schedule(SetUpRun, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// Runs once for each new board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SetUpRun;

/// The parts of [`SetUpRun`], in order. Each takes cells that the later ones must avoid.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SetUp {
    Walls,
    Snakes,
    BeforeFood,
    Food,
    Extras,
    Last,
}

/// Marks every entity that goes when the next board is laid out.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct PartOfRun;

pub(crate) fn run_entities(world: &mut World) -> Vec<Entity> {
    world
        .query_filtered::<Entity, With<PartOfRun>>()
        .iter(world)
        .collect()
}
