//! A crate, which a head pushes before it.

use bevy::prelude::*;

use crate::game::{
    board::Grid,
    cell::{Cell, Direction},
};

/// Opens the cage round a food once it has been pushed onto its mark.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Crate {
    #[entities]
    pub(crate) food: Entity,
    pub(crate) mark: Cell,
    /// The step of its arrival, or of its latest push.
    pub(crate) touched: u64,
}

impl Crate {
    /// The pushes that would bring this crate nearer to its mark from `cell`, and not break it.
    pub(crate) fn good_pushes(&self, cell: Cell, grid: &Grid) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| {
            let next = cell.towards(way);
            let is_nearer = next.distance(self.mark) < cell.distance(self.mark);
            next == self.mark || (is_nearer && grid.is_free(next))
        })
    }
}
