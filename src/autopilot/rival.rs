//! Computer rivals. They look only one step ahead, and differ in how much they notice.

use std::collections::VecDeque;

use super::planner::ways_on;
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

/// Another snake, as a rival sees it.
struct Opponent {
    length: usize,
    /// The cells that its head can step to.
    reach: Vec<Cell>,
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
            board,
            closing: board.closing(),
        };
        let opponent = |snake: &SnakeItem| Opponent {
            length: snake.body.length(),
            reach: search
                .steps_from(board.segment(snake, 0), snake.heading.0)
                .map(|(_, cell)| cell)
                .collect(),
        };
        let is_careless = self.strength == Strength::Normal && self.random.below(4) == 0;
        let mut noticed = board.snakes();
        noticed.retain(|snake| !is_careless && !snake.has_crashed && snake.seat != board.you.seat);
        let opponents: Vec<_> = noticed.iter().map(opponent).collect();
        let steps = search.steps_from(board.head(), board.last_move());
        let best = steps.max_by_key(|&(_, cell)| {
            let harm = 300 * i32::from(board.contact(cell) == Contact::Harmful);
            let rating = search.rate(cell, board.length(), &opponents, self.strength);
            (rating - harm, self.random.below(1000))
        });
        Some(best.map_or(Move::Straight, |(direction, _)| Move::Steer(direction)))
    }
}

struct Search<'a, 'w> {
    board: &'a BoardView<'w>,
    closing: Option<ClosingArena>,
}

impl Search<'_, '_> {
    /// The steps that do not kill at once.
    fn steps_from(
        &self,
        head: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, Cell)> {
        ways_on(heading)
            .map(move |way| (way, self.board.rules().neighbour(head, way)))
            .filter(|&(_, cell)| self.is_open(cell, 0))
    }

    /// Whether `cell` can be entered `steps` after the coming step.
    fn is_open(&self, cell: Cell, steps: i32) -> bool {
        !self.board.contact(cell).is_solid()
            && self
                .closing
                .is_none_or(|closing| closing.steps_left(cell) > steps as u64)
    }

    /// How good a step onto `cell` looks. A point is about a tenth of a step towards food.
    fn rate(&self, cell: Cell, length: usize, opponents: &[Opponent], strength: Strength) -> i32 {
        let distances = self.board.food().iter().map(|food| food.distance(cell));
        let straight_distance = || distances.min().unwrap_or(0) as i32;
        if strength == Strength::Easy {
            return -straight_distance();
        }
        let alone = self.flood_fill(cell, &[]);
        let cramped = (length as i32 * 3 / 2 + 4 - alone.room).max(0);
        let met = || {
            opponents
                .iter()
                .filter(|opponent| opponent.reach.contains(&cell))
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
        let contested = self.flood_fill(cell, opponents);
        let hemmed_in = (length as i32 * 2 + 8 - contested.room).max(0);
        let hunger = contested
            .steps_to_food
            .map_or(0, |steps| 30 * (20 - steps).max(0));
        caution - 60 * hemmed_in + contested.room - contested.their_room
            + hunger
            + 100 * met().count() as i32
    }

    /// Floods the board from `cell` and from the opponents at once. Each cell goes to whoever is first.
    fn flood_fill(&self, cell: Cell, opponents: &[Opponent]) -> FloodFill {
        let size = self.board.rules().size;
        let mut is_claimed = vec![false; size.area()];
        let theirs = opponents
            .iter()
            .flat_map(|opponent| &opponent.reach)
            .map(|&cell| (cell, 0, false));
        let mut frontier: VecDeque<_> = [(cell, 0, true)].into_iter().chain(theirs).collect();
        let mut fill = FloodFill::default();
        while let Some((cell, steps, is_mine)) = frontier.pop_front()
            && ((fill.room + fill.their_room) as usize) < MOST_CELLS_SEARCHED
        {
            if std::mem::replace(&mut is_claimed[size.index(cell)], true) {
                continue;
            }
            fill.room += i32::from(is_mine);
            fill.their_room += i32::from(!is_mine);
            if is_mine && self.board.is_food(cell) {
                fill.steps_to_food.get_or_insert(steps);
            }
            let onward = Direction::ALL.map(|way| self.board.rules().neighbour(cell, way));
            let open = onward
                .into_iter()
                .filter(|&next| size.contains(next) && !is_claimed[size.index(next)])
                .filter(|&next| self.is_open(next, steps + 1));
            frontier.extend(open.map(|next| (next, steps + 1, is_mine)));
        }
        fill
    }
}
