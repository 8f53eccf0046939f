//! An imagined snake that tries out moves anywhere on the board, lanes or not.

use std::collections::VecDeque;

use super::grid::{Grid, Spot};
use super::ways_on;
use crate::autopilot::sight::Sight;
use crate::game::{Cell, Direction, TailRule};

/// A search meets itself about twice a cell on open floor, and never in a dead-end corridor. This
/// many meetings for each cell of the snake mean a space twice its size to turn round in.
const AMPLE_MEETINGS: usize = 4;

/// What lies ahead of a snake, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Room {
    /// It is shut in with this many cells.
    Cramped(usize),
    /// It can catch up with its tail, or has ample space to turn round.
    Open,
}

/// Where a snake's head is, and how it got there.
#[derive(Clone, Copy)]
struct Position {
    cell: Cell,
    heading: Direction,
    /// The tail has left all that was visited up to this time.
    left: u32,
    /// The tail stays put for this many more steps without a meal.
    owed: u32,
}

/// A copy of the snake. Everything else on the board is taken to stand still.
pub(super) struct Scout<'a, S> {
    sight: &'a S,
    grid: Grid,
    has_food: Vec<bool>,
    /// When the head last visited each cell. Time counts steps, and 0 is never.
    visits: Vec<u32>,
    now: u32,
    position: Position,
}

impl<'a, S: Sight> Scout<'a, S> {
    pub fn new(sight: &'a S) -> Self {
        let grid = Grid::of(sight);
        let mut has_food = vec![false; grid.size.area()];
        for spot in sight.food().iter().filter_map(|&cell| grid.spot(cell)) {
            has_food[spot] = true;
        }
        let mut visits = vec![0; grid.size.area()];
        let now = sight.length() as u32;
        for (time, index) in (1..).zip((0..sight.length()).rev()) {
            if let Some(spot) = grid.spot(sight.segment(index)) {
                visits[spot] = time;
            }
        }
        let position = Position {
            cell: sight.segment(0),
            heading: sight.heading(),
            left: 0,
            owed: sight.owed_growth() as u32,
        };
        Self {
            sight,
            grid,
            has_food,
            visits,
            now,
            position,
        }
    }

    /// The room that the snake would have after following `path`, unless that is fatal.
    pub fn room_after(mut self, path: &[Cell]) -> Option<Room> {
        for &cell in path {
            let (spot, position) = self.steps(self.position).find(|(_, to)| to.cell == cell)?;
            self.position = position;
            self.now += 1;
            self.visits[spot] = self.now;
            self.has_food[spot] = false;
        }
        Some(self.room())
    }

    /// A shortest path to the nearest food.
    pub fn path_to_food(&self) -> Option<Vec<Cell>> {
        let mut entered_by = vec![None; self.visits.len()];
        let mut queue = VecDeque::from([self.position]);
        let head = self.grid.spot(self.position.cell)?;
        while let Some(position) = queue.pop_front() {
            for (spot, next) in self.steps(position) {
                if spot != head && entered_by[spot].is_none() {
                    entered_by[spot] = Some(next.heading);
                    if self.has_food[spot] {
                        return Some(self.trace_back(&entered_by, spot));
                    }
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn trace_back(&self, entered_by: &[Option<Direction>], mut spot: Spot) -> Vec<Cell> {
        let mut path = Vec::new();
        while let Some(direction) = entered_by[spot]
            && let cell = self.grid.cell(spot)
            && let Some(previous) = self
                .grid
                .spot(self.sight.neighbour(cell, direction.opposite()))
        {
            path.push(cell);
            spot = previous;
        }
        path.reverse();
        path
    }

    fn room(&self) -> Room {
        let length = (self.now - self.position.left + self.position.owed) as usize;
        let mut is_seen = vec![false; self.visits.len()];
        let mut queue = VecDeque::from([self.position]);
        let (mut cells, mut meetings) = (0, 0);
        while let Some(position) = queue.pop_front() {
            for (spot, next) in self.steps(position) {
                // From a cell that the body has just left, the head can follow the body round.
                let is_body = self.visits[spot] > self.position.left;
                if is_body || meetings > AMPLE_MEETINGS * length {
                    return Room::Open;
                } else if is_seen[spot] {
                    meetings += 1;
                } else {
                    is_seen[spot] = true;
                    cells += 1;
                    queue.push_back(next);
                }
            }
        }
        Room::Cramped(cells)
    }

    fn steps(&self, from: Position) -> impl Iterator<Item = (Spot, Position)> {
        ways_on(from.heading).filter_map(move |direction| self.step(from, direction))
    }

    /// Where one step leads, unless it is fatal.
    fn step(&self, from: Position, heading: Direction) -> Option<(Spot, Position)> {
        let cell = self.sight.neighbour(from.cell, heading);
        let spot = self.grid.spot(cell)?;
        let (left, owed) = match from.owed {
            owed if self.has_food[spot] => (from.left, owed),
            0 => (from.left + 1, 0),
            owed => (from.left, owed - 1),
        };
        let is_free = match (self.visits[spot], self.sight.tail_rule()) {
            (0, _) => !self.sight.is_blocked(cell),
            (visit, TailRule::Free) => visit <= left,
            (visit, TailRule::Solid) => visit <= from.left,
        };
        is_free.then_some((
            spot,
            Position {
                cell,
                heading,
                left,
                owed,
            },
        ))
    }
}
