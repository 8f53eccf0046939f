//! Computer rivals. They look only one step ahead, and differ in how much they notice.

use std::collections::VecDeque;

use super::terrain::Terrain;
use crate::game::{
    BoardView, Cell, ClosingArena, Contact, Controller, Direction, Move, RandomStream, Seat,
    SnakeItem, Strength,
};

/// The most cells that one look covers, which bounds a rival's time on the largest level.
const MOST_CELLS_SEARCHED: usize = 1200;

/// The controller of a computer rival.
#[derive(Clone)]
pub(crate) struct Rival {
    strength: Strength,
    /// This breaks ties, so that no direction, and so no seat, is favoured.
    random: RandomStream,
}

impl Rival {
    pub(crate) fn new(strength: Strength, seed: u64, seat: Seat) -> Self {
        Self {
            strength,
            random: RandomStream::new(seed, &format!("rival {}", seat.0)),
        }
    }
}

/// A direction, and the cell that it leads to.
type Step = (Direction, Cell);

/// Another snake, as a rival sees it.
struct Opponent {
    length: usize,
    /// The steps that its head can take.
    reach: Vec<Step>,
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

impl Controller for Rival {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        let search = Search {
            terrain: Terrain::of(board),
            closing: board.closing(),
        };
        let opponent = |snake: &SnakeItem| Opponent {
            length: snake.body.length(),
            reach: search
                .steps_from(board.segment(snake, 0), snake.heading.0)
                .collect(),
        };
        let is_careless = self.strength == Strength::Normal && self.random.below(4) == 0;
        let mut noticed = board.snakes();
        noticed.retain(|snake| !is_careless && !snake.has_crashed && snake.seat != board.you.seat);
        let opponents: Vec<_> = noticed.iter().map(opponent).collect();
        let steps = search.steps_from(board.head(), board.last_move());
        let best = steps.max_by_key(|&(way, cell)| {
            let harm = 300 * i32::from(search.terrain.contact(cell, way) == Contact::Harmful);
            let rating = search.rate((way, cell), board.length(), &opponents, self.strength);
            (rating - harm, self.random.below(1000))
        });
        Some(best.map_or(Move::Straight, |(direction, _)| Move::Steer(direction)))
    }
}

struct Search<'a, 'w> {
    terrain: Terrain<'a, 'w>,
    closing: Option<ClosingArena>,
}

impl Search<'_, '_> {
    /// The steps that do not kill at once.
    fn steps_from(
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
    fn rate(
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
