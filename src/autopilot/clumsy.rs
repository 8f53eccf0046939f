//! A pilot with a person's limits, which measures how hard a game is. `docs/levels.md` has its results.

use std::collections::VecDeque;

use super::planner::ways_on;
use crate::game::{
    BoardView, Cell, Contact, Controller, Direction, Move, Outcome, RandomStream, Twist,
};

/// Of 1,000 turns at Arcade's speed, this many come a step late.
const LATE_TURNS: u32 = 7;
/// The same for a turn that comes straight after another.
const LATE_DOUBLE_TURNS: u32 = 30;
const ARCADE_STEP_MS: u32 = 135;
/// It knows the walls, but plans its way round anything else only this many steps ahead.
const SIGHT: u32 = 10;
/// It takes any space of this many cells for a way out.
const LOOK_AHEAD: usize = 30;

#[derive(Clone)]
pub(crate) struct Clumsy {
    random: RandomStream,
    has_just_turned: bool,
}

impl Clumsy {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            random: RandomStream::new(seed, "clumsy"),
            has_just_turned: false,
        }
    }
}

impl Controller for Clumsy {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        // It mostly goes straight on, but not always the same way, or one seed would be one route.
        let favourite = Direction::ALL
            .get(self.random.below(12))
            .copied()
            .unwrap_or(board.last_move());
        let (wanted, rules) = (choose(board, favourite), board.rules());
        let late = if self.has_just_turned {
            LATE_DOUBLE_TURNS
        } else {
            LATE_TURNS
        };
        // In fog there is less time to see a turn coming.
        let haste = 1 + u32::from(rules.twists.contains(&Twist::Fog));
        let is_late = self.random.below(1000)
            < (late * haste * ARCADE_STEP_MS / rules.pace.start_ms) as usize;
        self.has_just_turned = wanted != board.last_move() && !is_late;
        Some(Move::Steer(if self.has_just_turned {
            wanted
        } else {
            board.last_move()
        }))
    }
}

/// The first step of the shortest way to something to eat, of those that look safe.
/// Of equal ways, it takes the `favourite`.
fn choose(board: &BoardView, favourite: Direction) -> Direction {
    let (rules, snakes) = (board.rules(), board.snakes());
    let others = snakes
        .iter()
        .filter(|it| !it.has_crashed && it.seat != board.you.seat);
    let other_heads: Vec<_> = others.map(|snake| board.segment(snake, 0)).collect();
    let rate = |way: Direction| {
        let cell = rules.neighbour(board.head(), way);
        let room = reachable(board, cell, u32::MAX).take(LOOK_AHEAD).count();
        let food =
            reachable(board, cell, SIGHT).find(|&(cell, _)| board.contact(cell) == Contact::Edible);
        let is_contested = other_heads.iter().any(|head| head.distance(cell) <= 1);
        let steps_to_food = food.map_or(u32::MAX, |(_, steps)| steps);
        (
            board.contact(cell).is_solid(),
            LOOK_AHEAD - room,
            is_contested,
            steps_to_food,
            way != favourite,
        )
    };
    ways_on(board.last_move())
        .min_by_key(|&way| rate(way))
        .unwrap_or(favourite)
}

/// The cells that can be reached from `start`, the nearest first, each with its steps.
/// Beyond `sight` steps, only walls are in the way.
fn reachable(board: &BoardView, start: Cell, sight: u32) -> impl Iterator<Item = (Cell, u32)> {
    let (rules, closing) = (board.rules(), board.closing());
    let is_open = move |cell: Cell, steps: u32| match board.contact(cell) {
        Contact::Solid(Outcome::Wall) => false,
        _ if closing.is_some_and(|it| it.steps_left(cell) <= u64::from(SIGHT)) => false,
        Contact::Solid(_) | Contact::Harmful => steps >= sight && cell != board.head(),
        _ => true,
    };
    let mut is_seen = vec![false; rules.size.area()];
    let mut frontier = VecDeque::from([(start, 0)]);
    std::iter::from_fn(move || {
        while let Some((cell, steps)) = frontier.pop_front() {
            if is_open(cell, steps)
                && !std::mem::replace(&mut is_seen[rules.size.index(cell)], true)
            {
                frontier.extend(Direction::ALL.map(|way| (rules.neighbour(cell, way), steps + 1)));
                return Some((cell, steps));
            }
        }
        None
    })
}
