//! A snake: one entity that owns its segments, its turns and its score.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Direction, Occupant, Rules, Score, SnapshotApp, Stride, TurnQueue,
    board::Board,
    run::{PartOfRun, SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpRun, spawn_snake.in_set(SetUp::Snakes));
    app.snapshot_component::<Body>()
        .snapshot_component::<Segment>()
        .snapshot_component::<Heading>()
        .snapshot_component::<PlayerOne>();
}

/// A snake's [`Segment`]s, head first. It is never empty.
#[derive(Component, Clone, Debug)]
#[require(PartOfRun, TurnQueue, Stride, Score)]
pub struct Body(#[entities] pub(super) VecDeque<Entity>);

impl Body {
    /// The segment in front.
    pub fn head(&self) -> Entity {
        self.0[0]
    }

    /// The segment at the back.
    pub fn tail(&self) -> Entity {
        self.0[self.length() - 1]
    }

    /// The number of segments.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// Every segment, head first.
    pub fn segments(&self) -> &VecDeque<Entity> {
        &self.0
    }
}

/// One cell of a snake.
#[derive(Component, Clone, Copy, Debug)]
pub struct Segment {
    /// The way the head was going when it entered this cell.
    pub(crate) entered: Direction,
}

/// The way a snake is going.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(crate) Direction);

/// The snake that the HUD, the trace and the score tables describe.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct PlayerOne;

fn spawn_snake(mut board: Board, rules: Res<Rules>) {
    let mut entered = rules.heading;
    let mut segments = VecDeque::new();
    for (index, &cell) in rules.snake.iter().enumerate() {
        let behind = rules.snake.get(index + 1);
        entered = behind
            .and_then(|&from| rules.direction_between(from, cell))
            .unwrap_or(entered);
        segments.push_back(board.spawn(cell, Occupant::Segment, Segment { entered }));
    }
    board
        .commands
        .spawn((PlayerOne, Body(segments), Heading(rules.heading)));
}
