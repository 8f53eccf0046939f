//! Rates a step by the food, the room and the other heads that lie beyond it.

use std::collections::VecDeque;

use super::terrain::Terrain;
use crate::game::{BoardView, Cell, ClosingWalls, Contact, Direction, Strength};

/// The most cells that one look covers, which bounds a rival's time on the largest level.
const MOST_CELLS_SEARCHED: usize = 1200;

/// A direction, and the cell that it leads to.
type Step = (Direction, Cell);

/// Another snake, as a rival sees it.
pub(super) struct Opponent {
    pub(super) length: usize,
    /// The steps that its head can take.
    pub(super) reach: Vec<Step>,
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
    }

    /// Whether `cell` can be entered `steps` after the coming step.
    fn is_open(&self, (way, cell): Step, steps: i32) -> bool {
        !self.terrain.contact(cell, way).is_solid()
            && !self.terrain.is_doomed(cell, steps as u32)
            && self
                .closing
                .is_none_or(|closing| closing.steps_left(cell) > steps as u64)
    }

    /// How good a step onto `cell` looks. A point is about a tenth of a step towards food.
    pub(super) fn rate(
        &self,
        step @ (way, cell): Step,
        length: usize,
        opponents: &[Opponent],
        strength: Strength,
    ) -> i32 {
        // An aim that is open on one side is approached by the cell on that side.
        let distances = self.terrain.aims.iter().map(|aim| match aim.way {
            Some(side) if (side, aim.cell) != (way, cell) => {
                1 + aim.cell.towards(side.opposite()).distance(cell)
            }
            _ => aim.cell.distance(cell),
        });
        let straight_distance = || distances.min().unwrap_or(0) as i32;
        if strength == Strength::Easy {
            return -straight_distance();
        }
        let alone = self.flood_fill(step, &[]);
        let cramped = (length as i32 * 3 / 2 + 4 - alone.room).max(0);
        let met = || {
            opponents
                .iter()
                .filter(|opponent| opponent.reach.iter().any(|it| it.1 == cell))
        };
        let is_risky = met().any(|opponent| opponent.length >= length);
        let is_closing = self
            .closing
            .is_some_and(|closing| closing.steps_left(cell) < 6);
        let caution = -400 * cramped - 2000 * i32::from(is_risky) - 500 * i32::from(is_closing);
        if strength == Strength::Normal {
            let far = || 50 + straight_distance();
            return caution - 10 * alone.steps_to_food.unwrap_or_else(far);
        }
        let contested = self.flood_fill(step, opponents);
        let hemmed_in = (length as i32 * 2 + 8 - contested.room).max(0);
        let hunger = contested
            .steps_to_food
            .map_or(0, |steps| 30 * (20 - steps).max(0));
        caution - 60 * hemmed_in + contested.room - contested.their_room
            + hunger
            + 100 * met().count() as i32
    }

    /// Floods the board from `step` and from the opponents at once. Each cell goes to whoever is first.
    fn flood_fill(&self, step: Step, opponents: &[Opponent]) -> FloodFill {
        let size = self.terrain.board.rules().size;
        let mut is_claimed = vec![false; size.area()];
        let theirs = opponents
            .iter()
            .flat_map(|opponent| &opponent.reach)
            .map(|&step| (step, 0, false));
        let mut frontier: VecDeque<_> = [(step, 0, true)].into_iter().chain(theirs).collect();
        let mut fill = FloodFill::default();
        while let Some(((way, cell), steps, is_mine)) = frontier.pop_front()
            && ((fill.room + fill.their_room) as usize) < MOST_CELLS_SEARCHED
        {
            if std::mem::replace(&mut is_claimed[size.index(cell)], true) {
                continue;
            }
            fill.room += i32::from(is_mine);
            fill.their_room += i32::from(!is_mine);
            if is_mine && self.terrain.is_aim(cell, way) {
                fill.steps_to_food.get_or_insert(steps);
            }
            let open = (self.terrain.steps(cell, way))
                .filter(|&(_, next)| size.contains(next) && !is_claimed[size.index(next)])
                .filter(|&(way, next)| self.terrain.contact(next, way) != Contact::Harmful)
                .filter(|&next| self.is_open(next, steps + 1));
            frontier.extend(open.map(|next| (next, steps + 1, is_mine)));
        }
        fill
    }
}
