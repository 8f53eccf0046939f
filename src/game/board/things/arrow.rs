//! An arrow on the floor, which steers a head that crosses it.

use bevy::prelude::*;

use crate::game::{
    board::{Contacts, OnBoard},
    cell::{Cell, Direction},
    rules::Rules,
};

/// An arrow is painted on the floor, so it does not take up its cell.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Arrow"), OnBoard)]
pub(crate) struct Arrow {
    pub(crate) cell: Cell,
    pub(crate) way: Direction,
    /// It is gone once this step has been played.
    pub(crate) last_step: u64,
}

impl Arrow {
    /// The way that this arrow sends a head which came `heading`. It never sends one back, or into something solid.
    pub(crate) fn steers(
        &self,
        heading: Direction,
        contacts: &Contacts,
        rules: &Rules,
    ) -> Option<Direction> {
        let is_open = !contacts.at(rules.neighbour(self.cell, self.way)).is_solid();
        (is_open && self.way != heading.opposite()).then_some(self.way)
    }
}
