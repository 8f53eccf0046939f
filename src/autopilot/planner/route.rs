//! A safe way to the food, and the search for a better one.

use std::collections::VecDeque;

use super::distances::FoodDistances;
use super::floor::CellIndex;
use super::lanes::{Lanes, Pair};
use super::trail::{Choice, Trail};

/// How many forks in a row a detour takes the same way.
const DETOUR_FORKS: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];
/// A detour is given up when it is this many steps longer than the route that it would replace.
const MAX_EXTRA_STEPS: usize = 30;
/// The steps that it is worth taking to keep one loop free for a whole length of the snake.
const STEPS_PER_LOOP: u64 = 2;

/// A run of like turns. It follows one side of the body, and so packs the snake tight.
#[derive(Clone, Copy)]
enum Detour {
    None,
    Stay { forks: usize },
    Cross { forks: usize },
}

impl Detour {
    /// The exit to take at a fork, given the number of forks already passed.
    fn exit(self, exits: Pair, passed: usize) -> Option<CellIndex> {
        match self {
            Self::Stay { forks } if passed < forks => Some(exits.stay),
            Self::Cross { forks } if passed < forks => Some(exits.cross),
            _ => None,
        }
    }
}

/// Steps that end on food, and what they leave behind.
#[derive(Clone)]
struct Walk {
    steps: VecDeque<CellIndex>,
    obstruction: u64,
}

impl Walk {
    /// Takes `detour` and then follows `distances`, for at most `limit` steps.
    fn new(
        lanes: &Lanes,
        trail: &Trail,
        distances: &FoodDistances,
        detour: Detour,
        limit: usize,
    ) -> Option<Self> {
        let length = trail.length();
        let mut trail = trail.clone();
        let mut steps = VecDeque::new();
        let mut forks = 0;
        while steps.len() < limit {
            let step = match trail.choice(lanes) {
                Choice::Forced(only) => only,
                Choice::Fork(exits) => {
                    let turn = detour.exit(exits, forks);
                    forks += 1;
                    turn.unwrap_or_else(|| distances.better(lanes, exits))
                }
            };
            trail.grow(lanes, step);
            steps.push_back(step);
            if distances.is_food(step) {
                trail.trim(length + 1);
                let obstruction = trail.obstruction();
                return Some(Self { steps, obstruction });
            }
            // The imagined tail never passes the start of the walk. So the walk visits no cell
            // twice, and must meet the food however badly it is guided.
            trail.trim(length.max(steps.len()));
        }
        None
    }

    /// The steps plus the price of the obstruction, times `length` to keep to whole numbers.
    fn cost(&self, length: usize) -> u64 {
        self.steps.len() as u64 * length as u64 + STEPS_PER_LOOP * self.obstruction
    }
}

/// The best walk to the food found so far.
#[derive(Clone)]
pub(super) struct Route {
    distances: FoodDistances,
    best: Walk,
}

impl Route {
    /// A safe trail always has a route, if there is any food.
    pub fn new(lanes: &Lanes, trail: &Trail, food: &[CellIndex]) -> Option<Self> {
        let distances = FoodDistances::new(lanes, trail, food);
        let best = Walk::new(
            lanes,
            trail,
            &distances,
            Detour::None,
            lanes.floor.size.area(),
        )?;
        Some(Self { distances, best })
    }

    pub fn steps(&self) -> &VecDeque<CellIndex> {
        &self.best.steps
    }

    /// Takes the next step off the route, after weighing the other way if the head is at a fork.
    pub fn advance(&mut self, lanes: &Lanes, trail: &Trail) -> Option<CellIndex> {
        if let Choice::Fork(exits) = trail.choice(lanes) {
            let stays = self.best.steps.front() == Some(&exits.stay);
            for forks in DETOUR_FORKS {
                let detour = if stays {
                    Detour::Cross { forks }
                } else {
                    Detour::Stay { forks }
                };
                self.consider(lanes, trail, detour);
            }
        }
        self.best.steps.pop_front()
    }

    /// The cost only ever falls, so the snake cannot put off eating for ever.
    fn consider(&mut self, lanes: &Lanes, trail: &Trail, detour: Detour) {
        let limit = self.best.steps.len() + MAX_EXTRA_STEPS;
        if let Some(walk) = Walk::new(lanes, trail, &self.distances, detour, limit)
            && walk.cost(trail.length()) < self.best.cost(trail.length())
        {
            self.best = walk;
        }
    }
}
