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
pub(crate) struct TurnQueue {
    turns: VecDeque<Direction>,
    /// The way back, while the snake is standing still and may be facing some other way.
    neck: Option<Direction>,
}

impl TurnQueue {
    /// Enough for any quick manoeuvre, and few enough that mashed keys are soon over.
    const CAPACITY: usize = 3;

    /// Queues a turn, unless it repeats or reverses the last one. Says whether it was queued.
    pub(crate) fn push(&mut self, heading: Heading, turn: Direction) -> bool {
        let last = self.turns.back().copied().unwrap_or(heading.0);
        let back = self
            .neck
            .filter(|_| self.turns.is_empty())
            .unwrap_or(last.opposite());
        let accepted = turn != last && turn != back && self.turns.len() < Self::CAPACITY;
        if accepted {
            self.turns.push_back(turn);
        }
        accepted
    }

    /// Queues the key that starts a run. It gets its step even if it only goes straight on.
    pub(crate) fn push_first(&mut self, heading: Heading, turn: Direction) -> bool {
        let accepted = turn != heading.0.opposite();
        if accepted {
            self.turns = [turn].into();
        }
        accepted
    }

    /// The turn that the next step will take.
    pub(crate) fn next(&self) -> Option<Direction> {
        self.turns.front().copied()
    }

    /// The way the snake last went. One that is being held may be facing some other way.
    pub(crate) fn last_moved(&self, heading: Heading) -> Heading {
        self.neck.map_or(heading, |neck| Heading(neck.opposite()))
    }

    /// Tells the queue that the snake has not moved since it went `last_moved`.
    pub(super) fn hold(&mut self, last_moved: Direction) {
        self.neck = Some(last_moved.opposite());
        if self.next() == self.neck {
            self.clear();
        }
    }

    pub(crate) fn clear(&mut self) {
        self.turns.clear();
    }
}

fn take_turns(mut snakes: Query<(&mut TurnQueue, &mut Heading)>) {
    for (mut queue, mut heading) in &mut snakes {
        queue.neck = None;
        if let Some(turn) = queue.turns.pop_front() {
            heading.0 = turn;
        }
    }
}
