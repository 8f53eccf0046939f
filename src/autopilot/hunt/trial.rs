//! Imagines the snake's steps towards one quarry, and says whether they use a verb on it.

use std::collections::{BTreeSet, VecDeque};

use super::quarry::{Next, Quarry};
use crate::{
    autopilot::terrain::Terrain,
    game::{
        Cell, Contact, Direction, TailRule,
        creatures::{CHARGE_CELLS_PER_STEP, squeezed_floor},
    },
};

/// A charger is baited from no nearer than this, which leaves time to get out of its lane.
const NEAREST_BAIT: usize = 3;
/// A loop is looked for while the head is this near to the quarry, and in the first steps of any way.
const COILS_WITHIN: u32 = 4;
const FIRST_STEPS: usize = 2;

/// The snake and the quarry after some imagined steps.
#[derive(Clone)]
pub(super) struct Position {
    pub(super) steps: Vec<(Direction, Cell)>,
    pub(super) head: Cell,
    pub(super) heading: Direction,
    /// The tail has left all that was visited up to this time.
    left: usize,
    /// The tail stays put for this many more steps without a meal.
    owed: usize,
    /// Where the quarry is, until it charges off.
    pub(super) quarry: Option<Cell>,
}

/// The board as it stands. Only the snake and its quarry are imagined to move.
pub(super) struct Trial<'a, 'w> {
    pub(super) terrain: &'a Terrain<'a, 'w>,
    pub(super) quarry: &'a Quarry<'a>,
    /// When the head visited each cell of the body. Time counts steps from the tail's 1, and 0 is never.
    visits: Vec<usize>,
    /// The cells that another snake's head could take in the coming step.
    contested: Vec<Cell>,
}

impl<'a, 'w> Trial<'a, 'w> {
    pub(super) fn new(terrain: &'a Terrain<'a, 'w>, quarry: &'a Quarry<'a>) -> Self {
        let board = terrain.board;
        let rules = board.rules();
        let mut visits = vec![0; rules.size.area()];
        for (index, &cell) in board.cells_of(&board.you).iter().rev().enumerate() {
            visits[rules.size.index(cell)] = index + 1;
        }
        let snakes = board.snakes();
        let others = snakes
            .iter()
            .filter(|it| !it.has_crashed && it.seat != board.you.seat);
        let contested = others.flat_map(|snake| rules.neighbours(board.segment(snake, 0)));
        Self {
            terrain,
            quarry,
            visits,
            contested: contested.collect(),
        }
    }

    pub(super) fn start(&self) -> Position {
        let board = self.terrain.board;
        Position {
            steps: Vec::new(),
            head: board.head(),
            heading: board.last_move(),
            left: 0,
            owed: board.you.pending.0,
            quarry: Some(self.quarry.cell),
        }
    }

    /// When the head was last on `cell`, which must be on the board.
    fn visit(&self, position: &Position, cell: Cell) -> usize {
        let board = self.terrain.board;
        match position.steps.iter().rposition(|step| step.1 == cell) {
            Some(index) => board.length() + index + 1,
            None => self.visits[board.rules().size.index(cell)],
        }
    }

    /// Whether `cell` is floor with no wall or segment on it, as the coil rule asks.
    pub(super) fn is_open(&self, position: &Position, cell: Cell) -> bool {
        let grid = &self.terrain.board.contacts().grid;
        grid.is_floor(cell)
            && match self.visit(position, cell) {
                0 => !grid.is_segment(cell),
                visit => visit <= position.left,
            }
    }

    /// Where the quarry is once it has had its turn after the last step of `position`.
    fn quarry_after(&self, position: &Position) -> Option<Cell> {
        let steps = position.steps.len();
        match self.quarry.next {
            Next::Step { to, after, .. } if after == steps && self.is_open(position, to) => {
                Some(to)
            }
            Next::Charge { after, .. } if after == steps => None,
            _ => position.quarry,
        }
    }

    /// The position after one more step, unless that is a risk.
    pub(super) fn step(&self, from: &Position, step: (Direction, Cell)) -> Option<Position> {
        let (way, cell) = step;
        let board = self.terrain.board;
        if !board.rules().size.contains(cell) {
            return None;
        }
        let before = from.steps.len();
        let quarry = self.quarry_after(from);
        let is_bite = quarry == Some(cell);
        let (left, owed) = if is_bite || (board.is_food(cell) && self.visit(from, cell) == 0) {
            (from.left, from.owed)
        } else if from.owed > 0 {
            (from.left, from.owed - 1)
        } else {
            (from.left + 1, 0)
        };
        let has_stepped = quarry.is_some_and(|it| it != self.quarry.cell);
        let is_safe = if is_bite {
            let twin = self.terrain.twin(cell);
            self.quarry.is_open_to(way, before + 1, has_stepped)
                && !self.terrain.is_struck(cell, before as u32)
                && (twin == cell || !board.contact(twin).is_solid())
        } else {
            let left_in_time = match board.rules().tail {
                TailRule::Free => left,
                TailRule::Solid => from.left,
            };
            let is_vacated = has_stepped && cell == self.quarry.cell;
            let is_vacated = is_vacated && self.visit(from, cell) == 0;
            is_vacated || self.can_enter(from, step, left_in_time, before)
        };
        if !is_safe || (before == 0 && self.contested.contains(&cell)) {
            return None;
        }
        Some(Position {
            steps: [&from.steps[..], &[step]].concat(),
            head: cell,
            heading: way,
            left,
            owed,
            quarry,
        })
    }

    /// Whether `step` is safe after `before` others, with the tail gone from all visited up to `left`.
    fn can_enter(
        &self,
        position: &Position,
        (way, cell): (Direction, Cell),
        left: usize,
        before: usize,
    ) -> bool {
        let terrain = self.terrain;
        let board = terrain.board;
        let is_free = match self.visit(position, cell) {
            0 => matches!(terrain.contact(cell, way), Contact::Clear | Contact::Edible),
            visit => visit <= left && !terrain.sinks(cell) && board.you.shedding.is_none(),
        };
        let is_closed = board
            .closing()
            .is_some_and(|it| it.steps_left(cell) <= before as u64);
        is_free && !is_closed && !terrain.is_doomed(cell, before as u32)
    }

    /// Whether the last step of `position` bites the quarry.
    pub(super) fn bites(&self, position: &Position) -> bool {
        position.quarry == Some(position.head)
    }

    /// Whether the last step of `position` bites, baits, blocks or coils the quarry.
    pub(super) fn uses_a_verb(&self, position: &Position) -> bool {
        !position.steps.is_empty()
            && (self.bites(position)
                || self.baits(position)
                || self.blocks(position)
                || self.coils(position))
    }

    /// The head crosses a charger's line of sight, so that the body will lie across its lane.
    fn baits(&self, position: &Position) -> bool {
        let (Some(sight), Some(charger)) = (self.quarry.sight(), position.quarry) else {
            return false;
        };
        let rules = self.terrain.board.rules();
        let sides = [position.heading.left(), position.heading.right()];
        sides.into_iter().any(|way| {
            let line = rules.cells_ahead(position.head, way).take(sight);
            let mut in_sight = line.take_while(|&cell| self.is_open(position, cell));
            let between = in_sight.position(|cell| cell == charger);
            between.is_some_and(|cells| cells + 1 >= NEAREST_BAIT)
        })
    }

    /// The charge is about to run into the body, or into a wall.
    fn blocks(&self, position: &Position) -> bool {
        let Next::Charge { lane, after } = &self.quarry.next else {
            return false;
        };
        let Some(steps_run) = position.steps.len().checked_sub(*after) else {
            return false;
        };
        let run_now = lane.chunks(CHARGE_CELLS_PER_STEP).nth(steps_run);
        run_now.is_some_and(|cells| cells.iter().any(|&cell| !self.is_open(position, cell)))
    }

    fn coils(&self, position: &Position) -> bool {
        let Some(quarry) = position.quarry else {
            return false;
        };
        let is_likely =
            position.steps.len() <= FIRST_STEPS || position.head.distance(quarry) <= COILS_WITHIN;
        let rules = self.terrain.board.rules();
        let is_open = |cell| self.is_open(position, cell);
        is_likely
            && self.quarry.can_be_coiled(self.terrain.board)
            && squeezed_floor(position.head, rules, is_open).contains(&quarry)
    }

    /// Whether the snake can go on from `position` to `room` cells, or to half of a smaller floor.
    pub(super) fn has_room(&self, position: &Position, room: usize) -> bool {
        let board = self.terrain.board;
        let room = room.min(board.contacts().grid.free_cells().len() / 2);
        let mut seen = BTreeSet::new();
        let mut frontier = VecDeque::from([(position.head, position.heading, 0_usize)]);
        while let Some((from, heading, steps)) = frontier.pop_front() {
            let left = position.left + steps.saturating_sub(position.owed);
            let before = position.steps.len() + steps;
            for (way, cell) in self.terrain.steps(from, heading) {
                if board.rules().size.contains(cell)
                    && !seen.contains(&cell)
                    && self.can_enter(position, (way, cell), left, before)
                {
                    seen.insert(cell);
                    frontier.push_back((cell, way, steps + 1));
                }
            }
            if seen.len() > room {
                return true;
            }
        }
        false
    }
}
