//! One imagined way to the food, and what it costs.

use std::collections::VecDeque;

use super::{
    distances::FoodDistances,
    floor::CellIndex,
    lanes::{Lanes, Pair},
    trail::{Choice, Time, Trail},
};

/// The steps that it is worth taking to keep one loop free for a whole length of the snake.
const STEPS_PER_LOOP: u64 = 2;

/// One of the two exits of a fork.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Stay,
    Cross,
}

/// A run of like turns. It follows one side of the body, and so packs the snake tight.
pub(super) struct Detour {
    pub(super) turn: Turn,
    pub(super) forks_left: usize,
}

impl Detour {
    pub(super) fn none() -> Self {
        Self {
            turn: Turn::Stay,
            forks_left: 0,
        }
    }

    /// The exit to take at the next fork, unless the detour is over.
    fn take_exit(&mut self, exits: Pair) -> Option<CellIndex> {
        self.forks_left = self.forks_left.checked_sub(1)?;
        Some(match self.turn {
            Turn::Stay => exits.stay,
            Turn::Cross => exits.cross,
        })
    }
}

/// What a walk steers by.
#[derive(Clone)]
pub(super) struct Guide {
    pub(super) distances: FoodDistances,
    /// The body up to this time is expected to have gone by the meal, so the rule ignores it.
    pub(super) ignored: Time,
}

/// Steps that end on food, and what they leave behind.
#[derive(Clone)]
pub(super) struct Walk {
    pub(super) steps: VecDeque<CellIndex>,
    obstruction: u64,
}

impl Walk {
    /// Takes `detour` and then follows `guide`, for at most `limit` steps.
    ///
    /// It fails if it runs into the part of the body that is ignored, or eats before that has gone.
    pub(super) fn new(
        lanes: &Lanes,
        trail: &Trail,
        guide: &Guide,
        detour: &mut Detour,
        limit: usize,
    ) -> Option<Self> {
        let length = trail.length();
        let mut trail = trail.clone();
        trail.ignore(guide.ignored);
        let mut steps = VecDeque::with_capacity(limit);
        while steps.len() < limit {
            let step = match trail.choice(lanes) {
                Choice::Forced(only) => only,
                Choice::Fork(exits) => detour
                    .take_exit(exits)
                    .unwrap_or_else(|| guide.distances.better(lanes, exits)),
            };
            if !trail.is_free(step) && !trail.ignores_nothing() {
                return None;
            }
            trail.grow(lanes, step);
            steps.push_back(step);
            if guide.distances.is_food(step) {
                trail.trim(length + 1);
                let obstruction = trail.obstruction();
                return trail
                    .ignores_nothing()
                    .then_some(Self { steps, obstruction });
            }
            // The imagined tail never passes the start of the walk. So the walk visits no cell
            // twice, and must meet the food however badly it is guided.
            trail.trim(length.max(steps.len()));
        }
        None
    }

    /// The steps plus the price of the obstruction, times `length` to keep to whole numbers.
    pub(super) fn cost(&self, length: usize) -> u64 {
        self.steps.len() as u64 * length as u64 + STEPS_PER_LOOP * self.obstruction
    }
}
