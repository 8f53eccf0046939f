//! An index of the board's entities, for look-ups in constant time.

use bevy::{ecs::entity::MapEntities, prelude::*};

use super::{Cell, Size};

/// The entity that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// A [`Wall`](super::Wall).
    Wall(Entity),
    /// A [`Food`](super::Food).
    Food(Entity),
    /// A [`Segment`](super::Segment).
    Segment(Entity),
}

#[derive(Clone, Copy, Debug)]
enum Slot {
    /// Empty floor, with its place in the list of free cells.
    Free(u32),
    Taken(Occupant),
    /// An empty cell of the ring round the floor.
    Outside,
}

/// Says what is on each cell, and lists the free ones.
#[derive(Resource, Clone, Debug)]
pub struct Grid {
    size: Size,
    /// The floor and the ring round it, in reading order.
    slots: Vec<Slot>,
    /// Food is placed by its index in this list, so its order is part of every replay.
    free: Vec<Cell>,
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        let slots = vec![Slot::Outside; Size::new(size.width + 2, size.height + 2).area()];
        let mut grid = Self {
            size,
            slots,
            free: Vec::with_capacity(size.area()),
        };
        size.cells().for_each(|cell| grid.vacate(cell));
        grid
    }

    /// What stands on `cell`.
    pub fn get(&self, cell: Cell) -> Option<Occupant> {
        let in_reach =
            (-1..=self.size.width).contains(&cell.x) && (-1..=self.size.height).contains(&cell.y);
        match in_reach.then(|| self.slots[self.index(cell)])? {
            Slot::Taken(occupant) => Some(occupant),
            Slot::Free(_) | Slot::Outside => None,
        }
    }

    /// The floor cells that hold nothing.
    pub fn free_cells(&self) -> &[Cell] {
        &self.free
    }

    /// Puts `occupant` on `cell`, in place of whatever was there.
    pub(super) fn occupy(&mut self, cell: Cell, occupant: Occupant) {
        if let Slot::Free(place) = self.replace(cell, Slot::Taken(occupant)) {
            // Filling the gap with the last cell keeps this constant in time.
            self.free.swap_remove(place as usize);
            if let Some(&moved) = self.free.get(place as usize) {
                self.replace(moved, Slot::Free(place));
            }
        }
    }

    /// Frees a floor cell that was taken.
    pub(super) fn vacate(&mut self, cell: Cell) {
        self.replace(cell, Slot::Free(self.free.len() as u32));
        self.free.push(cell);
    }

    fn replace(&mut self, cell: Cell, slot: Slot) -> Slot {
        let index = self.index(cell);
        std::mem::replace(&mut self.slots[index], slot)
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * (self.size.width + 2) + cell.x + 1) as usize
    }
}

impl MapEntities for Grid {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        for slot in &mut self.slots {
            if let Slot::Taken(
                Occupant::Wall(entity) | Occupant::Food(entity) | Occupant::Segment(entity),
            ) = slot
            {
                entity.map_entities(mapper);
            }
        }
    }
}
