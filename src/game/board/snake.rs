//! A snake: one entity that owns its segments, its controller and its score.

use std::collections::VecDeque;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{Contact, Crash, OnBoard, SnapshotApp};
use crate::game::{
    cell::Direction,
    rules::{Outcome, Rules, Seat, TailRule},
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Body>()
        .snapshot_component::<Segment>()
        .snapshot_component::<Seat>()
        .snapshot_component::<Heading>()
        .snapshot_component::<LastMove>()
        .snapshot_component::<Shedding>()
        .snapshot_component::<PendingGrowth>()
        .snapshot_component::<Health>()
        .snapshot_component::<Crash>()
        .snapshot_component::<PlayerOne>();
}

/// A snake's [`Segment`]s, head first. It is never empty.
#[derive(Component, Reflect, Clone, Debug)]
#[require(Name::new("Snake"), OnBoard)]
pub struct Body(#[entities] pub(crate) VecDeque<Entity>);

impl Body {
    /// The segment in front.
    pub fn head(&self) -> Entity {
        self.0[0]
    }

    /// The segment at the back.
    pub(crate) fn tail(&self) -> Entity {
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

/// One cell of a snake. Its `Contact` is what it is to its own snake.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Segment"), Contact::Solid(Outcome::OwnBody))]
pub struct Segment {
    /// The way the head was going when it entered this cell.
    pub(crate) entered: Direction,
    pub(crate) seat: Seat,
}

/// The way that a snake is facing.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(crate) Direction);

/// The way that a snake last went, which it cannot reverse. A blocked snake may face another way.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct LastMove(pub(crate) Direction);

/// For this many more moves the tail leaves something solid behind, and so frees no cell.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Shedding(pub(crate) usize);

/// The segments that a snake will gain without eating.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct PendingGrowth(pub(crate) usize);

/// Under rules that have health, a snake dies when this reaches 0.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Health(pub(crate) i32);

pub(crate) const FULL_HEALTH: i32 = 100;

/// What a snake has earned.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The score itself.
    pub points: u64,
    /// The number of foods eaten.
    pub meals: u32,
}

/// In a party, a snake that has just started or come back cannot die.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Bubble {
    pub(crate) steps_left: u32,
}

/// The snake in seat 0, which the HUD, the trace and the score tables describe.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct PlayerOne;

/// The components of a snake that most systems want, for use in a `Query`. It is no component itself:
/// a snake is any entity with a [`Body`]. Bevy derives `SnakeDataItem`, which is what the query gives.
#[derive(QueryData)]
pub(crate) struct SnakeData {
    pub(crate) entity: Entity,
    pub(crate) seat: &'static Seat,
    pub(crate) body: &'static Body,
    pub(crate) heading: &'static Heading,
    pub(crate) last_move: &'static LastMove,
    pub(crate) pending: &'static PendingGrowth,
    pub(crate) shedding: Option<&'static Shedding>,
    pub(crate) health: Option<&'static Health>,
    pub(crate) has_crashed: Has<Crash>,
    pub(crate) has_bubble: Has<Bubble>,
}

impl SnakeDataItem<'_, '_> {
    /// The tail, if a head may take its cell in a step with no meal.
    pub(crate) fn free_tail(&self, rules: &Rules) -> Option<Entity> {
        (rules.tail == TailRule::Free && self.pending.0 == 0).then(|| self.body.tail())
    }
}
