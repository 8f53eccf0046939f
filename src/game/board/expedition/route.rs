//! A world's map, and the way that has been taken across it.

use std::ops::Range;

use crate::game::rules::{Twist, expedition::StopKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// The rows of stops, from the start. The last is the boss alone. No two ways between rows cross.
    pub(crate) rows: Vec<Vec<Stop>>,
    /// The stop that has been chosen in each row so far.
    pub(crate) taken: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub(crate) kind: StopKind,
    /// Only an odd place has one.
    pub(crate) twist: Option<Twist>,
    /// The stops of the next row that it leads to.
    pub(crate) leads_to: Range<usize>,
}

impl Route {
    /// The stop that the snake is at. There is none before a world's first fork.
    pub(crate) fn stop(&self) -> Option<&Stop> {
        let &place = self.taken.last()?;
        Some(&self.rows[self.taken.len() - 1][place])
    }

    pub(crate) fn is_at(&self, kind: StopKind) -> bool {
        self.stop().is_some_and(|stop| stop.kind == kind)
    }

    /// The row that a fork chooses from. It is empty at the boss.
    pub(crate) fn next_row(&self) -> &[Stop] {
        self.rows.get(self.taken.len()).map_or(&[], Vec::as_slice)
    }

    /// The places in that row that can be reached.
    pub(crate) fn ways_on(&self) -> Range<usize> {
        match self.stop() {
            Some(stop) => stop.leads_to.clone(),
            None => 0..self.next_row().len(),
        }
    }
}
