//! Alpha-beta search over simultaneous moves, one step deeper at a time until its effort is spent.
//!
//! It takes the rivals to know its move before they choose theirs, so it never relies on a guess.

use std::{cmp::Reverse, collections::VecDeque, time::Instant};

use super::{
    model::{MOST_SNAKES, Model},
    territory::{self, Territory},
};
use crate::game::Direction;

const WIN: i32 = 1 << 28;
/// Dying with the last rival is better than dying alone, and worse than any life.
const DRAW: i32 = -WIN / 2;
const DEEPEST: i32 = 40;
/// A position costs a look at every cell, so a larger board gets fewer positions.
const CELLS_LOOKED_AT: usize = 2_000_000;

/// On a board with fewer cells than this, a position costs no less.
const FEWEST_CELLS: usize = 100;
/// Reading the clock is slow, so it is read once for this many positions.
const POSITIONS_PER_CLOCK_READING: usize = 64;
/// No position is worth this much, or as little as its negative.
const BEYOND_ALL: i32 = 2 * WIN;

/// What a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The best position.
    Advantage,
    /// The first of the candidates that does not lose, or one that wins.
    Safety,
}

/// How a character colours a search.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// What is added to the value of each first move, in the order of [`Direction::ALL`].
    pub(crate) likings: [i32; 4],
    /// The percentage of the full number of positions that is looked at.
    pub(crate) effort: usize,
}

impl Style {
    pub(crate) const PLAIN: Self = Self {
        likings: [0; 4],
        effort: 100,
    };
}

/// No liking changes what a certain end is worth.
fn with_liking(value: i32, liking: i32) -> i32 {
    if value.abs() >= DRAW.abs() {
        value
    } else {
        value + liking
    }
}

/// The best of `candidates` for snake 0. Of equals it takes the earliest.
pub(super) fn best_move(
    model: Model,
    candidates: &[Direction],
    aim: Aim,
    style: Style,
    deadline: Option<Instant>,
) -> Option<Direction> {
    let is_open = |way: &Direction| model.open_ways(0).any(|open| open == *way);
    let mut ways: Vec<_> = candidates.iter().copied().filter(is_open).collect();
    let mut best = ways.first().or(candidates.first()).copied();
    if ways.len() <= 1 {
        return best;
    }
    let mut search = Search::new(model, aim, style.effort, deadline);
    for depth in 1..=DEEPEST {
        let mut alpha = -BEYOND_ALL;
        let mut found = 0;
        for (nth, &way) in ways.iter().enumerate() {
            let liking = style.likings[way as usize];
            let to_beat = with_liking(alpha, -liking);
            let Some(value) = search.reply(&mut [way; MOST_SNAKES], 1, depth, to_beat, BEYOND_ALL)
            else {
                // The last depth's best was tried first, so only a better one has replaced it.
                return if aim == Aim::Advantage && nth > 0 {
                    Some(ways[found])
                } else {
                    best
                };
            };
            if value > to_beat {
                alpha = with_liking(value, liking);
                found = nth;
            }
        }
        best = Some(ways[found]);
        if alpha.abs() >= DRAW.abs() {
            // The end is certain, so looking further changes nothing.
            break;
        }
        if aim == Aim::Advantage {
            // The best so far is tried first at the next depth.
            ways[..=found].rotate_right(1);
        }
    }
    best
}

struct Search {
    model: Model,
    territory: Territory,
    aim: Aim,
    positions_left: usize,
    deadline: Option<Instant>,
    /// Every move of this rival is tried. The others' are only where they touch snake 0.
    nearest: usize,
    /// For snake 0 and for its rivals, how often each move from each cell has been the best.
    merits: Vec<[[u32; 4]; 2]>,
}

impl Search {
    fn new(model: Model, aim: Aim, effort: usize, deadline: Option<Instant>) -> Self {
        Self {
            territory: Territory::new(&model),
            aim,
            positions_left: CELLS_LOOKED_AT / 100 * effort
                / model.tiles.len().clamp(FEWEST_CELLS, territory::MOST_CELLS),
            deadline,
            nearest: nearest_rival(&model),
            merits: vec![[[0; 4]; 2]; model.tiles.len()],
            model,
        }
    }

    /// The value of the position, looking `depth` steps on. `None` means that the effort is spent.
    fn value(&mut self, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        let is_late = |deadline| {
            self.positions_left
                .is_multiple_of(POSITIONS_PER_CLOCK_READING)
                && Instant::now() > deadline
        };
        if self.deadline.is_some_and(is_late) {
            return None;
        }
        let snakes = &self.model.snakes;
        let steps = self.model.steps;
        let has_outlived_all = snakes.len() > 1 && snakes[1..].iter().all(|it| !it.is_alive);
        match (snakes[0].is_alive, has_outlived_all) {
            (true, true) => return Some(WIN - steps),
            (false, true) => return Some(DRAW),
            (false, false) => return Some(steps - WIN),
            (true, false) => {}
        }
        if depth == 0 {
            return Some(match self.aim {
                Aim::Safety => 0,
                Aim::Advantage => self.territory.rate(&self.model),
            });
        }
        let (ways, count) = self.ways(0);
        let mut best = None;
        for &way in &ways[..count] {
            let value = self.reply(&mut [way; MOST_SNAKES], 1, depth, alpha, beta)?;
            if value > alpha {
                alpha = value;
                best = Some(way);
            }
            if alpha >= beta {
                break;
            }
        }
        self.note_best(0, best, depth);
        Some(alpha)
    }

    /// The value after the worst that the rivals from `rival` on can add to `moves`.
    fn reply(
        &mut self,
        moves: &mut [Direction; MOST_SNAKES],
        rival: usize,
        depth: i32,
        alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        if rival == self.model.snakes.len() {
            self.model.play(moves);
            let value = self.value(depth - 1, alpha, beta);
            self.model.undo();
            return value;
        }
        let (mut ways, mut count) = self.ways(rival);
        if rival != self.nearest || !self.model.snakes[rival].is_alive {
            let target = self.model.ahead(0, moves[0]);
            let meeting = ways[..count]
                .iter()
                .find(|&&way| self.model.ahead(rival, way) == target);
            // The rival may go for snake 0's head, or go its own way.
            match meeting {
                Some(&way) if way != ways[0] => {
                    ways[1] = way;
                    count = 2;
                }
                Some(_) => count = count.min(2),
                None => count = 1,
            }
        }
        let mut best = None;
        for &way in &ways[..count] {
            moves[rival] = way;
            let value = self.reply(moves, rival + 1, depth, alpha, beta)?;
            if value < beta {
                beta = value;
                best = Some(way);
            }
            if alpha >= beta {
                break;
            }
        }
        self.note_best(rival, best, depth);
        Some(beta)
    }

    /// The moves worth trying, the most promising first, and their number. A doomed snake has one too.
    fn ways(&self, snake: usize) -> ([Direction; 4], usize) {
        let mut ways = [self.model.straight_on(snake); 4];
        let mut count = 0;
        for way in self.model.open_ways(snake) {
            ways[count] = way;
            count += 1;
        }
        let merits = self.merits[self.model.snakes[snake].head as usize][snake.min(1)];
        ways[..count].sort_by_key(|&way| Reverse(merits[way as usize]));
        (ways, count.max(1))
    }

    /// Trying good moves first is what lets alpha-beta skip the rest.
    fn note_best(&mut self, snake: usize, best: Option<Direction>, depth: i32) {
        if let Some(way) = best {
            let head = self.model.snakes[snake].head as usize;
            self.merits[head][snake.min(1)][way as usize] += (depth * depth) as u32;
        }
    }
}

/// The rival whose head is the fewest steps from snake 0's, through any bodies.
fn nearest_rival(model: &Model) -> usize {
    let mut is_seen = vec![false; model.tiles.len()];
    let mut queue = VecDeque::from([model.snakes[0].head]);
    while let Some(cell) = queue.pop_front() {
        let tile = &model.tiles[cell as usize];
        let visitor = usize::from(tile.visitor);
        if visitor != 0 && model.snakes[visitor].head == cell {
            return visitor;
        }
        if tile.open_for <= 0 {
            continue;
        }
        for next in tile.exits {
            if !is_seen[next as usize] {
                is_seen[next as usize] = true;
                queue.push_back(next);
            }
        }
    }
    // No rival can be reached, so any will do.
    1
}
