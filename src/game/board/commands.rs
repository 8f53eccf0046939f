//! Puts things on the board, moves them and takes them off, changing entities and grid together.
//!
//! Use this rather than `Commands`: a food that is not in the grid cannot be eaten. A system that
//! changes a `Cell` in place, as `step/growth.rs` does, must change the grid itself.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Body, Contact, Grid, Heading, Hop, Item, LastMove, Occupant, OnBoard, PendingGrowth, PlaySound,
    Segment,
};
use crate::game::{
    cell::{Cell, Direction},
    rules::{Rules, Seat, Start},
};

/// Spawns entities on cells, keeping the [`Grid`] in step with them.
#[derive(SystemParam)]
pub(crate) struct BoardCommands<'w, 's> {
    pub(crate) grid: ResMut<'w, Grid>,
    pub(crate) commands: Commands<'w, 's>,
}

impl BoardCommands<'_, '_> {
    pub(crate) fn spawn(
        &mut self,
        cell: Cell,
        kind: fn(Entity) -> Occupant,
        bundle: impl Bundle,
    ) -> Entity {
        let entity = self.commands.spawn((OnBoard, cell, bundle)).id();
        self.grid.occupy(cell, kind(entity));
        entity
    }

    /// Puts an item on a free cell, with the twist's own components in `bundle`.
    pub(crate) fn spawn_item(&mut self, cell: Cell, item: Item, bundle: impl Bundle) {
        let kind = match item.contact {
            Contact::Solid(_) => Occupant::Obstacle,
            _ => Occupant::Item,
        };
        let name = Name::new(item.picture);
        self.spawn(cell, kind, (name, item, item.contact, bundle));
    }

    /// Spawns a snake and its segments.
    pub(crate) fn spawn_snake(
        &mut self,
        start: &Start,
        seat: Seat,
        rules: &Rules,
    ) -> EntityCommands<'_> {
        let mut entered = start.heading;
        let mut segments = VecDeque::new();
        for (index, &cell) in start.cells.iter().enumerate() {
            // The tail has no cell behind it, so it faces as the segment in front of it does.
            if let Some(&behind) = start.cells.get(index + 1) {
                entered = rules.direction_between(behind, cell).unwrap_or(entered);
            }
            segments.push_back(self.spawn(cell, Occupant::Segment, Segment { entered, seat }));
        }
        self.commands.spawn((
            seat,
            Body(segments),
            Heading(start.heading),
            LastMove(start.heading),
            PendingGrowth(start.pending),
        ))
    }

    pub(crate) fn despawn(&mut self, entity: Entity, cell: Cell) {
        self.commands.entity(entity).despawn();
        self.grid.remove(cell, entity);
    }

    /// Moves the food or item on `from` to the free cell `to`.
    pub(crate) fn shift(&mut self, from: Cell, to: Cell) {
        if let Some(occupant) = self.grid.get(from) {
            self.grid.vacate(from);
            self.grid.occupy(to, occupant);
            self.commands.entity(occupant.entity()).insert(to);
        }
    }

    /// Shifts a food or an item to a neighbouring cell, to which it is seen to glide in that `step`.
    pub(crate) fn hop(&mut self, from: Cell, to: Cell, direction: Direction, step: u64) {
        if let Some(occupant) = self.grid.get(from) {
            let hop = Hop { direction, step };
            self.commands.entity(occupant.entity()).insert(hop);
        }
        self.shift(from, to);
    }

    /// Despawns all but the first `kept` segments. Returns the cell of the first one lost.
    pub(crate) fn cut_tail(
        &mut self,
        body: &mut Body,
        kept: usize,
        cells: &Query<&Cell>,
    ) -> Result<Cell> {
        let first = *cells.get(body.0[kept])?;
        for segment in body.0.drain(kept..) {
            self.despawn(segment, *cells.get(segment)?);
        }
        Ok(first)
    }

    pub(crate) fn play(&mut self, sound: &'static str) {
        self.commands.write_message(PlaySound(sound));
    }

    /// Despawns in the order of the cells, because the order in which cells are freed decides where food goes.
    pub(crate) fn despawn_all(&mut self, pieces: impl IntoIterator<Item = (Entity, Cell)>) {
        let mut pieces = Vec::from_iter(pieces);
        pieces.sort_by_key(|&(_, cell)| cell);
        for (entity, cell) in pieces {
            self.despawn(entity, cell);
        }
    }
}
