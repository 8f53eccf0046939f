//! An imagined snake that tries out moves anywhere on the board, lanes or not.

use std::collections::VecDeque;

use super::floor::{CellIndex, Floor};
use super::{is_blocked, owed_growth, ways_on};
use crate::game::{BoardView, Cell, Direction, TailRule};

/// A search meets itself about twice a cell on open floor, and never in a dead-end corridor. This
/// many meetings for each cell of the snake mean a space twice its size to turn round in.
const AMPLE_MEETINGS: usize = 4;

/// What lies ahead of a snake, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Room {
    /// The snake is shut in with this many cells.
    Cramped(usize),
    /// The snake can catch up with its tail, or has ample space to turn round.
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
pub(super) struct Lookahead<'a, 'w> {
    board: &'a BoardView<'w>,
    floor: Floor,
    has_food: Vec<bool>,
    /// When the head last visited each cell. Time counts steps, and 0 is never.
    visits: Vec<u32>,
    now: u32,
    position: Position,
}

impl<'a, 'w> Lookahead<'a, 'w> {
    pub fn new(board: &'a BoardView<'w>) -> Self {
        let floor = Floor::of(board);
        let mut has_food = vec![false; floor.size.area()];
        for index in board.food().iter().filter_map(|&cell| floor.index(cell)) {
            has_food[index] = true;
        }
        let mut visits = vec![0; floor.size.area()];
        let now = board.length() as u32;
        for (time, index) in (1..).zip((0..board.length()).rev()) {
            if let Some(index) = floor.index(board.segment(&board.you, index)) {
                visits[index] = time;
            }
        }
        let position = Position {
            cell: board.head(),
            heading: board.last_move(),
            left: 0,
            owed: owed_growth(board) as u32,
        };
        Self {
            board,
            floor,
            has_food,
            visits,
            now,
            position,
        }
    }

    /// The room that the snake would have after following `path`, unless that is fatal.
    pub fn room_after(mut self, path: &[Cell]) -> Option<Room> {
        for &cell in path {
            let (index, position) = self.steps(self.position).find(|(_, to)| to.cell == cell)?;
            self.position = position;
            self.now += 1;
            self.visits[index] = self.now;
            self.has_food[index] = false;
        }
        Some(self.room())
    }

    /// A shortest path to the nearest food.
    pub fn path_to_food(&self) -> Option<Vec<Cell>> {
        let mut entered_by = vec![None; self.visits.len()];
        let mut queue = VecDeque::from([self.position]);
        let head = self.floor.index(self.position.cell)?;
        while let Some(position) = queue.pop_front() {
            for (index, next) in self.steps(position) {
                if index != head && entered_by[index].is_none() {
                    entered_by[index] = Some(next.heading);
                    if self.has_food[index] {
                        return Some(self.trace_back(&entered_by, index));
                    }
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn trace_back(&self, entered_by: &[Option<Direction>], mut index: CellIndex) -> Vec<Cell> {
        let mut path = Vec::new();
        while let Some(direction) = entered_by[index]
            && let cell = self.floor.cell(index)
            && let Some(previous) = self
                .floor
                .index(self.board.rules().neighbour(cell, direction.opposite()))
        {
            path.push(cell);
            index = previous;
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
            for (index, next) in self.steps(position) {
                // From a cell that the body has just left, the head can follow the body round.
                let is_body = self.visits[index] > self.position.left;
                if is_body || meetings > AMPLE_MEETINGS * length {
                    return Room::Open;
                } else if is_seen[index] {
                    meetings += 1;
                } else {
                    is_seen[index] = true;
                    cells += 1;
                    queue.push_back(next);
                }
            }
        }
        Room::Cramped(cells)
    }

    fn steps(&self, from: Position) -> impl Iterator<Item = (CellIndex, Position)> {
        ways_on(from.heading).filter_map(move |direction| self.step(from, direction))
    }

    /// Where one step leads, unless it is fatal.
    fn step(&self, from: Position, heading: Direction) -> Option<(CellIndex, Position)> {
        let cell = self.board.rules().neighbour(from.cell, heading);
        let index = self.floor.index(cell)?;
        let (left, owed) = match from.owed {
            owed if self.has_food[index] => (from.left, owed),
            0 => (from.left + 1, 0),
            owed => (from.left, owed - 1),
        };
        let is_free = match (self.visits[index], self.board.rules().tail) {
            (0, _) => !is_blocked(self.board, cell),
            (visit, TailRule::Free) => visit <= left,
            (visit, TailRule::Solid) => visit <= from.left,
        };
        is_free.then_some((
            index,
            Position {
                cell,
                heading,
                left,
                owed,
            },
        ))
    }
}
