//! Input: turns wait in a queue, and each step takes one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Direction, Heading, SnapshotApp, Step};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, Piloting.in_set(Step::Input).before(take_turns));
    app.add_systems(FixedUpdate, take_turns.in_set(Step::Input));
    app.snapshot_component::<TurnQueue>();
}

/// For systems that queue a turn just before each step, as a script and the autopilot do.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piloting;

/// The turns that a snake has been told to make. Every way of steering goes through this.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Enough for any quick manoeuvre, and few enough that mashed keys are soon over.
    const CAPACITY: usize = 3;

    /// Queues a turn, unless it repeats or reverses the last one. Says whether it was queued.
    pub(crate) fn push(&mut self, heading: Heading, turn: Direction) -> bool {
        let last = self.0.back().copied().unwrap_or(heading.0);
        let accepted = turn != last && turn != last.opposite() && self.0.len() < Self::CAPACITY;
        if accepted {
            self.0.push_back(turn);
        }
        accepted
    }

    /// Queues the key that starts a run. It gets its step even if it only goes straight on.
    pub(crate) fn push_first(&mut self, heading: Heading, turn: Direction) -> bool {
        let accepted = turn != heading.0.opposite();
        if accepted {
            self.0 = [turn].into();
        }
        accepted
    }

    /// The turn that the next step will take.
    pub(crate) fn next(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

fn take_turns(mut snakes: Query<(&mut TurnQueue, &mut Heading)>) {
    for (mut turns, mut heading) in &mut snakes {
        if let Some(turn) = turns.0.pop_front() {
            heading.0 = turn;
        }
    }
}
