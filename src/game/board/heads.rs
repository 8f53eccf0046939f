//! Where the heads are, for whatever must keep a fair distance from them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Body, Crash, Heading, Segment};
use crate::game::{cell::Cell, rules::Rules};

/// A new hazard is unfair on this many cells straight ahead of a head.
const CELLS_AHEAD: usize = 4;

/// The heads of the living snakes.
#[derive(SystemParam)]
pub(crate) struct Heads<'w, 's> {
    snakes: Query<'w, 's, (&'static Body, &'static Heading), Without<Crash>>,
    cells: Query<'w, 's, &'static Cell, With<Segment>>,
}

impl Heads<'_, '_> {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        let heads = self.snakes.iter().map(|(body, _)| body.head());
        self.cells.iter_many(heads).copied()
    }

    /// The steps from `cell` to the nearest head, with nothing in the way.
    pub(crate) fn distance(&self, cell: Cell) -> u32 {
        self.cells()
            .map(|head| head.distance(cell))
            .min()
            .unwrap_or(u32::MAX)
    }

    /// Where a new hazard would be unfair: two steps any way from a head, and four straight on.
    pub(crate) fn surroundings(&self, rules: &Rules) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (head, (_, heading)) in self.cells().zip(&self.snakes) {
            cells.push(head);
            for neighbour in rules.neighbours(head) {
                cells.push(neighbour);
                cells.extend(rules.neighbours(neighbour));
            }
            cells.extend(rules.cells_ahead(head, heading.0).take(CELLS_AHEAD));
        }
        cells
    }
}
