//! What things on the board are to a snake. Collision, twists and pilots all ask here.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{Grid, SnapshotApp};
use crate::game::{cell::Cell, rules::Outcome};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Contact>()
        .snapshot_component::<Passage>();
}

/// What happens to a snake that steps onto a thing. Every entity with a [`Cell`] has one.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Contact {
    /// Nothing happens: the cell is empty, or holds a part of a snake that can be crossed.
    Clear,
    /// The snake picks it up, and gains by that.
    Edible,
    /// The snake picks it up or knocks it away, and loses by that.
    Harmful,
    /// The snake crashes, with this outcome.
    Solid(Outcome),
}

impl Contact {
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Solid(_))
    }
}

/// A way through: a head that enters this entity comes out on the cell of the other.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Passage(#[entities] pub(crate) Entity);

/// Answers what is on a cell, in constant time.
#[derive(SystemParam)]
pub(crate) struct Contacts<'w, 's> {
    pub(crate) grid: Res<'w, Grid>,
    things: Query<'w, 's, (&'static Contact, Option<&'static Passage>)>,
    pub(crate) cells: Query<'w, 's, &'static Cell>,
}

impl Contacts<'_, '_> {
    pub(crate) fn at(&self, cell: Cell) -> Contact {
        if self.grid.is_free(cell) || self.grid.can_cross(cell) {
            return Contact::Clear;
        }
        match self.thing_on(cell) {
            Some((&contact, _)) => contact,
            // A cell that is neither free nor taken is off the floor.
            None => Contact::Solid(Outcome::Wall),
        }
    }

    /// Where a head that enters `cell` comes out, if a [`Passage`] is there.
    pub(crate) fn exit(&self, cell: Cell) -> Option<Cell> {
        let (_, passage) = self.thing_on(cell)?;
        self.cells.get(passage?.0).ok().copied()
    }

    #[inline]
    fn thing_on(&self, cell: Cell) -> Option<(&Contact, Option<&Passage>)> {
        self.things.get(self.grid.entity_on(cell)?).ok()
    }
}
