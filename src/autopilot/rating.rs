//! Rates a step by the food, the room and the other heads that lie beyond it.

use std::collections::VecDeque;

use super::terrain::Terrain;
use crate::game::{BoardView, Cell, ClosingWalls, Contact, Direction, Strength};

/// The most cells that one look covers, which bounds a rival's time on the largest level.
pub(super) const MOST_CELLS_SEARCHED: usize = 1200;

// These say what things add to a rating, or take off it.
/// Each step to the nearest food, for a Normal rival.
const STEP_TO_FOOD: i32 = 10;
/// Each cell by which the room beyond a step falls short of what the snake needs.
const MISSING_CELL: i32 = 400;
/// A cell that a head which is no shorter could take too.
const RISKY: i32 = 2000;
/// A cell that the closing walls will take within [`CLOSES_SOON`] steps.
const CLOSING: i32 = 500;
/// For a Hard rival, each cell by which the room that it gets to first falls short.
const MISSING_OWN_CELL: i32 = 60;
/// For a Hard rival, each step by which a food that it gets to first is nearer than [`FAR_FOOD`].
const NEAR_FOOD: i32 = 30;
/// For a Hard rival, each head that the step could meet.
const MEETING: i32 = 100;

const CLOSES_SOON: u64 = 6;
const FAR_FOOD: i32 = 20;
/// Food that cannot be reached counts as this many steps further off than it lies.
const UNREACHED_FOOD: i32 = 50;

/// A direction, and the cell that it leads to.
pub(super) type Step = (Direction, Cell);

/// Another snake, as a rival sees it.
pub(super) struct Opponent {
    pub(super) length: usize,
    /// The steps that its head can take.
    pub(super) reach: Vec<Step>,
}

impl Opponent {
    fn can_reach(&self, cell: Cell) -> bool {
        self.reach.iter().any(|&(_, reached)| reached == cell)
    }
}

/// What lies beyond one step.
#[derive(Default)]
struct FloodFill {
    /// The cells that the rival would get to first.
    room: i32,
    /// The cells that its opponents would get to first.
    their_room: i32,
    steps_to_food: Option<i32>,
}

pub(super) struct Rater<'a, 'w> {
    pub(super) terrain: Terrain<'a, 'w>,
    closing: Option<ClosingWalls>,
}

impl<'a, 'w> Rater<'a, 'w> {
    pub(super) fn new(board: &'a BoardView<'w>) -> Self {
        Self {
            terrain: Terrain::of(board),
            closing: board.closing(),
        }
    }

    /// The steps that do not kill at once.
    pub(super) fn steps_from(
        &self,
        head: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, Cell)> {
        self.terrain
            .steps(head, heading)
            .filter(|&step| self.is_open(step, 0))
            .filter(|&(way, cell)| !self.terrain.slides_to_a_crash(cell, way))
    }

    /// Whether `cell` can be entered `steps` after the coming step.
    fn is_open(&self, (way, cell): Step, steps: i32) -> bool {
        !self.terrain.contact(cell, way).is_solid() && self.lasts(cell, steps as u32)
    }

    /// Whether no blow, creature or closing wall will have taken `cell`, `steps` after the coming step.
    pub(super) fn lasts(&self, cell: Cell, steps: u32) -> bool {
        !self.terrain.is_doomed(cell, steps)
            && self
                .closing
                .is_none_or(|closing| closing.steps_left(cell) > u64::from(steps))
    }

    /// How good `step` looks to a snake of this `length` and `strength`.
    pub(super) fn rate(
        &self,
        step: Step,
        length: usize,
        opponents: &[Opponent],
        strength: Strength,
    ) -> i32 {
        if strength == Strength::Easy {
            return -self.straight_distance(step);
        }
        let (_, cell) = step;
        let alone = self.flood_fill(step, &[]);
        let met = || opponents.iter().filter(|opponent| opponent.can_reach(cell));

        let room_needed = length as i32 * 3 / 2 + 4;
        let mut rating = -MISSING_CELL * (room_needed - alone.room).max(0);
        if met().any(|opponent| opponent.length >= length) {
            rating -= RISKY;
        }
        if self
            .closing
            .is_some_and(|closing| closing.steps_left(cell) < CLOSES_SOON)
        {
            rating -= CLOSING;
        }
        if strength == Strength::Normal {
            let unreached = || UNREACHED_FOOD + self.straight_distance(step);
            return rating - STEP_TO_FOOD * alone.steps_to_food.unwrap_or_else(unreached);
        }

        let contested = self.flood_fill(step, opponents);
        let own_room_needed = length as i32 * 2 + 8;
        rating -= MISSING_OWN_CELL * (own_room_needed - contested.room).max(0);
        rating += contested.room - contested.their_room;
        if let Some(steps) = contested.steps_to_food {
            rating += NEAR_FOOD * (FAR_FOOD - steps).max(0);
        }
        rating + MEETING * met().count() as i32
    }

    /// The steps from the end of `step` to the nearest aim, with nothing in the way.
    fn straight_distance(&self, (way, cell): Step) -> i32 {
        let distances = self.terrain.aims.iter().map(|aim| match aim.way {
            // An aim that is open on one side is approached by the cell on that side.
            Some(side) if side != way || aim.cell != cell => {
                1 + aim.cell.towards(side.opposite()).distance(cell)
            }
            _ => aim.cell.distance(cell),
        });
        distances.min().unwrap_or(0) as i32
    }

    /// Floods the board from `step` and from the opponents at once. Each cell goes to whoever is first.
    fn flood_fill(&self, step: Step, opponents: &[Opponent]) -> FloodFill {
        let size = self.terrain.board.rules().size;
        let mut is_claimed = vec![false; size.area()];
        // Each step comes with the number of steps before it, and whether it is the rival's own.
        let theirs = opponents
            .iter()
            .flat_map(|opponent| &opponent.reach)
            .map(|&step| (step, 0, false));
        let mut frontier: VecDeque<_> = [(step, 0, true)].into_iter().chain(theirs).collect();
        let mut fill = FloodFill::default();
        while let Some(((way, cell), steps, is_mine)) = frontier.pop_front()
            && ((fill.room + fill.their_room) as usize) < MOST_CELLS_SEARCHED
        {
            if is_claimed[size.index(cell)] {
                continue;
            }
            is_claimed[size.index(cell)] = true;
            if is_mine {
                fill.room += 1;
                if self.terrain.is_aim(cell, way) {
                    fill.steps_to_food.get_or_insert(steps);
                }
            } else {
                fill.their_room += 1;
            }
            let open = self
                .terrain
                .steps(cell, way)
                .filter(|&(_, next)| size.contains(next) && !is_claimed[size.index(next)])
                .filter(|&(way, next)| self.terrain.contact(next, way) != Contact::Harmful)
                .filter(|&next| self.is_open(next, steps + 1));
            frontier.extend(open.map(|next| (next, steps + 1, is_mine)));
        }
        fill
    }
}
