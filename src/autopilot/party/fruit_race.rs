//! What a rival adds to its rating of a step in a Fruit race: it gets round other heads, keeps out of coils,
//! and goes a little out of its way for a charm. Dropped fruit needs nothing, since it is food like any other.

use crate::game::{
    BoardView, Cell, Strength,
    party::fruit_race::{Grip, SIDES_TO_STEAL},
};

// These are in the units of `rating`, where a step towards food is worth 10 to 30.
/// A step that gets round one more side of a head.
const SIDE_GAINED: i32 = 45;
/// Each step towards the nearest open side of a head that is held on all but one.
const STEP_TO_CLOSE: i32 = 35;
/// A step into another snake's coil.
const CAUGHT: i32 = 90;
/// Each step towards a charm that is no further off than [`CHARM_SEEN`].
const STEP_TO_CHARM: i32 = 35;

const CHARM_SEEN: u32 = 7;
/// A head that is further off than this is left alone.
const HEAD_SEEN: u32 = 8;

/// Another snake, as far as the race cares.
struct Other {
    cells: Vec<Cell>,
    /// Where its head is if it goes straight on.
    next: Cell,
    /// It cannot be robbed, but its coil can still rob.
    has_bubble: bool,
}

pub(in crate::autopilot) struct RaceTactics<'a, 'w> {
    board: &'a BoardView<'w>,
    own: Vec<Cell>,
    others: Vec<Other>,
    charm: Option<Cell>,
    strength: Strength,
}

impl<'a, 'w> RaceTactics<'a, 'w> {
    /// Other games have none. Nor has an Easy rival, which thinks only of the nearest thing to take.
    pub(in crate::autopilot) fn of(board: &'a BoardView<'w>, strength: Strength) -> Option<Self> {
        let rules = board.rules();
        if rules.fruit_race().is_none() || strength == Strength::Easy {
            return None;
        }
        let mut others = Vec::new();
        for snake in board.snakes() {
            if !snake.has_crashed && snake.seat != board.you.seat {
                let cells = board.cells_of(&snake);
                let next = rules.neighbour(cells[0], snake.heading.0);
                others.push(Other {
                    cells,
                    next,
                    has_bubble: snake.has_bubble,
                });
            }
        }
        let distance = |cell: &Cell| cell.distance(board.head());
        let aims = board.aims().into_iter().map(|aim| aim.cell);
        let charms = aims.filter(|cell| !board.is_food(*cell) && distance(cell) <= CHARM_SEEN);
        Some(Self {
            board,
            own: board.cells_of(&board.you),
            others,
            charm: charms.min_by_key(|cell| (distance(cell), *cell)),
            strength,
        })
    }

    /// What to add to the rating of a step onto `cell`.
    pub(in crate::autopilot) fn rate(&self, cell: Cell) -> i32 {
        let to_charm = self.charm.map_or(0, |it| it.distance(cell));
        let mut rating = -STEP_TO_CHARM * to_charm as i32;
        for other in &self.others {
            if !other.has_bubble && other.next.distance(self.board.head()) <= HEAD_SEEN {
                rating += self.rate_attack(cell, other.next);
            }
            // A Normal rival does not see a coil coming, so that a newcomer can catch one.
            let is_wary = self.strength != Strength::Normal;
            if is_wary && self.grip(cell, &other.cells, None).sides().count() >= SIDES_TO_STEAL {
                rating -= CAUGHT;
            }
        }
        rating
    }

    fn rate_attack(&self, cell: Cell, prey: Cell) -> i32 {
        let before = self.grip(prey, &self.own, None);
        let held = before.sides().count();
        if held == 0 || held >= SIDES_TO_STEAL {
            return 0;
        }
        let gained = self.grip(prey, &self.own, Some(cell)).sides().count() - held;
        let mut rating = SIDE_GAINED * gained as i32;
        if held + 1 == SIDES_TO_STEAL {
            let open = before.open_cells(self.board.rules());
            let steps = open.map(|it| it.distance(cell)).min().unwrap_or(0);
            rating -= STEP_TO_CLOSE * steps as i32;
        }
        rating
    }

    /// The grip on `head` of a snake that lies on `body`, and is about to step onto `next`.
    fn grip(&self, head: Cell, body: &[Cell], next: Option<Cell>) -> Grip {
        let grid = &self.board.contacts().grid;
        Grip::on(head, self.board.rules(), grid, |cell| {
            next == Some(cell) || (grid.is_segment(cell) && body.contains(&cell))
        })
    }
}
