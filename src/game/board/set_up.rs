//! The schedule that lays out a new board.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        SetUpBoard,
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
    app.edit_schedule(SetUpBoard, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// Runs once for each new board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SetUpBoard;

/// The parts of [`SetUpBoard`], in order. Each takes cells that the later ones must avoid.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SetUp {
    Walls,
    Snakes,
    BeforeFood,
    Food,
    Extras,
    Last,
}

/// Marks every entity of a board. They all go when the next board is laid out.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct OnBoard;

pub(crate) fn board_entities(world: &mut World) -> Vec<Entity> {
    world
        .query_filtered::<Entity, With<OnBoard>>()
        .iter(world)
        .collect()
}
