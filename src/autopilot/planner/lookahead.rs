//! An imagined snake that tries out moves anywhere on the board, lanes or not.

use std::collections::VecDeque;

use super::floor::{CellIndex, Floor};
use crate::{
    autopilot::terrain::Terrain,
    game::{Cell, Contact, Direction, TailRule, Twist, twists::LONGEST_SKIN},
};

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
    /// The steps that it took to get here.
    steps: u32,
    skin: Skin,
    is_on_aim: bool,
}

/// The visits that stay behind as old skin: those after one time, and up to another.
#[derive(Clone, Copy)]
struct Skin {
    after: u32,
    up_to: u32,
}

impl Skin {
    fn covers(self, visit: u32) -> bool {
        self.after < visit && visit <= self.up_to
    }
}

/// A copy of the snake. Everything else on the board is taken to stand still.
pub(super) struct Lookahead<'a, 'w> {
    terrain: &'a Terrain<'a, 'w>,
    floor: Floor,
    /// When the head last visited each cell. Time counts steps, and 0 is never.
    visits: Vec<u32>,
    now: u32,
    position: Position,
}

impl<'a, 'w> Lookahead<'a, 'w> {
    pub(super) fn new(terrain: &'a Terrain<'a, 'w>) -> Self {
        let board = terrain.board;
        let floor = Floor::of(board);
        let position = Position {
            cell: board.head(),
            heading: board.last_move(),
            left: 0,
            owed: board.you.pending.0 as u32,
            steps: 0,
            skin: Skin {
                after: 0,
                up_to: board.you.shedding.map_or(0, |shedding| shedding.0 as u32),
            },
            is_on_aim: false,
        };
        let mut new = Self {
            terrain,
            floor,
            visits: vec![0; floor.size.area()],
            now: 0,
            position,
        };
        for index in (0..board.length()).rev() {
            new.visit(board.segment(&board.you, index));
        }
        new
    }

    /// A mirrored snake is in the way just as the snake's own body is, so its cell is visited too.
    fn visit(&mut self, cell: Cell) {
        self.now += 1;
        for cell in [cell, self.terrain.twin(cell)] {
            if let Some(index) = self.floor.index(cell) {
                self.visits[index] = self.now;
            }
        }
    }

    /// Takes the snake along `path`, unless that is fatal.
    pub(super) fn follow(&mut self, path: &[Cell]) -> Option<()> {
        for &cell in path {
            let (_, position) = self.steps(self.position).find(|(_, to)| to.cell == cell)?;
            self.position = position;
            self.visit(cell);
        }
        Some(())
    }

    pub(super) fn is_on_aim(&self) -> bool {
        self.position.is_on_aim
    }

    /// The room that the snake would have after following `path`, unless that is fatal.
    pub(super) fn room_after(mut self, path: &[Cell]) -> Option<Room> {
        self.follow(path).map(|()| self.room())
    }

    /// A shortest path to the nearest food, or to whatever must come before it.
    pub(super) fn path_to_aim(&self) -> Option<Vec<Cell>> {
        let mut came_from = vec![None; self.visits.len()];
        let head = self.floor.index(self.position.cell)?;
        let mut queue = VecDeque::from([(head, self.position)]);
        while let Some((from, position)) = queue.pop_front() {
            for (index, next) in self.steps(position) {
                if index != head && came_from[index].is_none() {
                    came_from[index] = Some(from);
                    if next.is_on_aim {
                        return Some(self.path_back(index, &came_from));
                    }
                    queue.push_back((index, next));
                }
            }
        }
        None
    }

    /// The cells that lead to `end`. Only the head came from nowhere, and it is left out.
    fn path_back(&self, end: CellIndex, came_from: &[Option<CellIndex>]) -> Vec<Cell> {
        let mut path = Vec::new();
        let mut index = end;
        while let Some(before) = came_from[index] {
            path.push(self.floor.cell(index));
            index = before;
        }
        path.reverse();
        path
    }

    pub(super) fn room(&self) -> Room {
        let length = (self.now - self.position.left + self.position.owed) as usize;
        let mut is_seen = vec![false; self.visits.len()];
        let mut queue = VecDeque::from([self.position]);
        let mut cells = 0;
        let mut meetings = 0;
        while let Some(position) = queue.pop_front() {
            for (index, next) in self.steps(position) {
                // From a cell that the body has just left, the head can follow the body round.
                let is_body = (self.position.left + 1..=next.left).contains(&self.visits[index]);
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
        let steps = self.terrain.steps(from.cell, from.heading);
        steps.filter_map(move |(heading, cell)| self.step(from, heading, cell))
    }

    /// Where one step leads, unless it is fatal.
    fn step(
        &self,
        from: Position,
        heading: Direction,
        cell: Cell,
    ) -> Option<(CellIndex, Position)> {
        let terrain = self.terrain;
        let rules = terrain.board.rules();
        let index = self.floor.index(cell)?;
        let visit = self.visits[index];
        let is_on_aim = visit == 0 && terrain.is_aim(cell, heading);
        let mut to = Position {
            cell,
            heading,
            steps: from.steps + 1,
            is_on_aim,
            ..from
        };
        if is_on_aim && terrain.is_food(cell) {
            if rules.twists.contains(&Twist::Shed) {
                let length = self.now + from.steps - self.position.steps - from.left;
                to.skin = Skin {
                    after: from.left,
                    up_to: from.left + length.min(LONGEST_SKIN as u32),
                };
            }
        } else if from.owed > 0 {
            to.owed -= 1;
        } else {
            to.left += 1;
        }
        let left_in_time = match rules.tail {
            TailRule::Free => to.left,
            TailRule::Solid => from.left,
        };
        let is_free = if visit == 0 {
            matches!(
                terrain.contact(cell, heading),
                Contact::Clear | Contact::Edible
            )
        } else {
            let is_left = visit <= left_in_time && !terrain.sinks(cell);
            !from.skin.covers(visit) && (is_left || self.can_cross(cell, visit))
        };
        (is_free && !terrain.is_doomed(cell, from.steps)).then_some((index, to))
    }

    /// Whether the body leaves a gap on `cell`. Only the body as it lies now is trusted to.
    fn can_cross(&self, cell: Cell, visit: u32) -> bool {
        let board = self.terrain.board;
        let is_open = |cell| board.contact(cell) == Contact::Clear;
        visit < board.length() as u32 && is_open(cell) && is_open(self.terrain.twin(cell))
    }
}
