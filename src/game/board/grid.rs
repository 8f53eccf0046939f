//! An index of the board's entities, for look-ups in constant time.

use std::collections::BTreeMap;

use bevy::{ecs::entity::MapEntities, prelude::*};

use crate::game::{
    cell::{Cell, Size},
    rules::Rules,
};

/// With fewer free cells than this, twists get out of the way, so that the board can be filled.
pub(crate) const ROOM_KEPT: usize = 8;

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
    /// Something of a twist's that a snake picks up by stepping on it.
    Item(Entity),
    /// A creature, or anything else that is solid but may go.
    Obstacle(Entity),
}

impl Occupant {
    pub(crate) fn entity(mut self) -> Entity {
        *self.entity_mut()
    }

    fn entity_mut(&mut self) -> &mut Entity {
        let (Self::Wall(entity)
        | Self::Food(entity)
        | Self::Segment(entity)
        | Self::Item(entity)
        | Self::Obstacle(entity)) = self;
        entity
    }
}

#[derive(Clone, Copy, Debug)]
enum CellState {
    /// Empty floor, with its place in the list of free cells.
    Free(u32),
    Taken(Occupant),
    /// Empty, but not floor: a tunnel, a sealed-off cell, or the ring round a wrapping board.
    Outside,
}

/// Says what is on each cell, and lists the free ones.
#[derive(Resource, Clone, Debug)]
pub struct Grid {
    size: Size,
    /// The floor and the ring round it, in reading order.
    cells: Vec<CellState>,
    /// Food is placed by its index in this list, so its order is part of every replay.
    free: Vec<Cell>,
    /// For each cell, how many gaps and bridges let a head cross a snake there. It is empty until the first.
    crossings: Vec<u32>,
    /// The segments that lie under the one on top, the lowest first.
    covered: BTreeMap<Cell, Vec<Entity>>,
    /// The ice that a boss has left, with the steps until each cell melts.
    frost: BTreeMap<Cell, u8>,
}

impl Grid {
    pub(crate) fn new(rules: &Rules) -> Self {
        let size = rules.size;
        let reach = rules.maze().map(|maze| maze.reach(rules.snakes()));
        let cells = vec![CellState::Outside; Size::new(size.width + 2, size.height + 2).area()];
        let mut grid = Self {
            size,
            cells,
            free: Vec::with_capacity(size.area()),
            crossings: Vec::new(),
            covered: BTreeMap::new(),
            frost: BTreeMap::new(),
        };
        for cell in size.cells() {
            if reach.as_ref().is_none_or(|reach| reach[size.index(cell)]) {
                grid.vacate(cell);
            }
        }
        grid
    }

    /// What stands on `cell`.
    pub fn get(&self, cell: Cell) -> Option<Occupant> {
        let is_floor_or_ring =
            (-1..=self.size.width).contains(&cell.x) && (-1..=self.size.height).contains(&cell.y);
        if !is_floor_or_ring {
            return None;
        }
        match self.cells[self.index(cell)] {
            CellState::Taken(occupant) => Some(occupant),
            CellState::Free(_) | CellState::Outside => None,
        }
    }

    /// The entity that stands on `cell`, whatever its kind.
    pub(crate) fn entity_on(&self, cell: Cell) -> Option<Entity> {
        self.get(cell).map(Occupant::entity)
    }

    pub(crate) fn obstacle_on(&self, cell: Cell) -> Option<Entity> {
        match self.get(cell)? {
            Occupant::Obstacle(entity) => Some(entity),
            _ => None,
        }
    }

    pub(crate) fn is_segment(&self, cell: Cell) -> bool {
        matches!(self.get(cell), Some(Occupant::Segment(_)))
    }

    pub(crate) fn is_food(&self, cell: Cell) -> bool {
        matches!(self.get(cell), Some(Occupant::Food(_)))
    }

    #[inline]
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && matches!(self.cells[self.index(cell)], CellState::Free(_))
    }

    /// Whether `cell` is floor, whatever lies on it.
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.size.contains(cell)
            && !matches!(
                self.cells[self.index(cell)],
                CellState::Outside | CellState::Taken(Occupant::Wall(_))
            )
    }

    /// Whether `cell` is floor with no wall or segment on it, which is all that the coil rule asks.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.is_floor(cell) && !self.is_segment(cell)
    }

    /// The floor cells that hold nothing.
    pub fn free_cells(&self) -> &[Cell] {
        &self.free
    }

    pub(crate) fn is_crowded(&self) -> bool {
        self.free.len() < ROOM_KEPT
    }

    /// Whether `cell` has floor on all eight sides, so that blocking it seals nothing off and makes no dead end.
    pub(crate) fn stands_clear(&self, cell: Cell, rules: &Rules) -> bool {
        cell.square(1)
            .all(|near| self.is_floor(rules.size.wrap(near, rules.edges)))
    }

    /// Whether `cell` is ice now, be that the level's own or a boss's.
    pub(crate) fn is_ice(&self, cell: Cell, rules: &Rules) -> bool {
        rules.is_ice(cell) || self.frost.contains_key(&cell)
    }

    /// The ice that a boss has left, with the steps until each cell melts.
    pub fn frost(&self) -> &BTreeMap<Cell, u8> {
        &self.frost
    }

    pub(crate) fn freeze(&mut self, cell: Cell, steps: u8) {
        self.frost.insert(cell, steps);
    }

    pub(crate) fn melt_a_little(&mut self) {
        self.frost.retain(|_, steps_left| {
            *steps_left -= 1;
            *steps_left > 0
        });
    }

    pub(crate) fn thaw(&mut self, cell: Cell) {
        self.frost.remove(&cell);
    }

    pub(crate) fn thaw_all(&mut self) {
        self.frost.clear();
    }

    /// Whether a snake that lies on `cell` leaves a gap there.
    pub(crate) fn is_crossing(&self, cell: Cell) -> bool {
        !self.crossings.is_empty()
            && self.size.contains(cell)
            && self.crossings[self.size.index(cell)] > 0
    }

    /// Whether a head may pass over the segment on `cell`. A gap has room for one.
    pub(crate) fn can_cross(&self, cell: Cell) -> bool {
        self.is_crossing(cell) && self.is_segment(cell) && !self.covered.contains_key(&cell)
    }

    /// Whether one segment lies over another on `cell`.
    pub(crate) fn is_crossed(&self, cell: Cell) -> bool {
        self.covered.contains_key(&cell)
    }

    pub(crate) fn add_crossing(&mut self, cell: Cell) {
        self.crossings.resize(self.size.area(), 0);
        self.crossings[self.size.index(cell)] += 1;
    }

    pub(crate) fn remove_crossing(&mut self, cell: Cell) {
        self.crossings[self.size.index(cell)] -= 1;
    }

    /// Remembers the segment on `cell`, before a head is put on top of it.
    pub(crate) fn cover(&mut self, cell: Cell, segment: Entity) {
        self.covered.entry(cell).or_default().push(segment);
    }

    /// Takes `entity` off `cell`, which is then free unless another segment lies there.
    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell, entity: Entity) {
        let Some(mut under) = self.covered.remove(&cell) else {
            self.vacate(cell);
            return;
        };
        if under.contains(&entity) {
            under.retain(|&other| other != entity);
        } else if let Some(next) = under.pop() {
            self.occupy(cell, Occupant::Segment(next));
        }
        if !under.is_empty() {
            self.covered.insert(cell, under);
        }
    }

    /// Puts `occupant` on `cell`, in place of whatever was there.
    pub(crate) fn occupy(&mut self, cell: Cell, occupant: Occupant) {
        if let CellState::Free(place) = self.replace(cell, CellState::Taken(occupant)) {
            // Filling the gap with the last cell keeps this constant in time.
            self.free.swap_remove(place as usize);
            if let Some(&moved) = self.free.get(place as usize) {
                self.replace(moved, CellState::Free(place));
            }
        }
    }

    /// Frees a floor cell that was taken.
    pub(crate) fn vacate(&mut self, cell: Cell) {
        self.replace(cell, CellState::Free(self.free.len() as u32));
        self.free.push(cell);
    }

    fn replace(&mut self, cell: Cell, state: CellState) -> CellState {
        let index = self.index(cell);
        std::mem::replace(&mut self.cells[index], state)
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * (self.size.width + 2) + cell.x + 1) as usize
    }
}

impl MapEntities for Grid {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        for state in &mut self.cells {
            if let CellState::Taken(occupant) = state {
                occupant.entity_mut().map_entities(mapper);
            }
        }
        for under in self.covered.values_mut() {
            under.map_entities(mapper);
        }
    }
}
