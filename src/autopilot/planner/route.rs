//! A safe way to the food, and the search for a better one.

use std::collections::VecDeque;

use super::{
    distances::FoodDistances,
    floor::CellIndex,
    lanes::Lanes,
    trail::{Choice, Trail},
    walk::{Detour, Guide, Turn, Walk},
};

/// How many forks in a row a detour takes the same way.
const DETOUR_FORKS: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];
/// The time between the soonest possible meal and the planned one is cut into this many parts.
const ARRIVAL_GUESSES: u32 = 8;
/// A guess is given up when the food is this much further off by it than by the planned route.
const MAX_EXTRA_DISTANCE: u32 = 2;
/// A walk is given up when it is this many steps longer than the route that it would replace.
const MAX_EXTRA_STEPS: usize = 30;

/// The best walk to the food found so far.
#[derive(Clone)]
pub(super) struct Route {
    food: Vec<CellIndex>,
    guide: Guide,
    best: Walk,
}

impl Route {
    /// A safe trail always has a route, if there is any food.
    pub(super) fn new(lanes: &Lanes, trail: &Trail, food: Vec<CellIndex>) -> Option<Self> {
        let guide = Guide {
            distances: FoodDistances::new(lanes, trail, &food),
            ignored: 0,
        };
        let limit = lanes.floor.size.area();
        let best = Walk::new(lanes, trail, &guide, &mut Detour::none(), limit)?;
        Some(Self { food, guide, best })
    }

    pub(super) fn steps(&self) -> &VecDeque<CellIndex> {
        &self.best.steps
    }

    /// The snake does not grow on its way, so the rule need only hold for the body that it will have
    /// at the meal. That depends on when it arrives, so several times are tried.
    pub(super) fn try_shortcuts(&mut self, lanes: &Lanes, trail: &Trail) {
        let latest = self.best.steps.len() as u32;
        let distance = |&food: &CellIndex| lanes.floor.distance(trail.head(), food);
        let soonest = self.food.iter().map(distance).fold(latest, u32::min);
        let stride = (latest - soonest).div_ceil(ARRIVAL_GUESSES).max(1);
        for arrival in (soonest..=latest).rev().step_by(stride as usize) {
            let ignored = trail.left_at_meal(arrival);
            let mut expected = trail.clone();
            expected.ignore(ignored);
            let distances = FoodDistances::arriving_at(arrival, lanes, &expected, &self.food);
            if distances.steps_from(trail.head()) > latest + MAX_EXTRA_DISTANCE {
                continue;
            }
            let guide = Guide { distances, ignored };
            let gains_by_staying = try_detours(&mut self.best, Turn::Stay, lanes, trail, &guide);
            let gains_by_crossing = try_detours(&mut self.best, Turn::Cross, lanes, trail, &guide);
            if gains_by_staying || gains_by_crossing {
                self.guide = guide;
            }
        }
    }

    /// Takes the next step off the route, after weighing the other way if the head is at a fork.
    pub(super) fn advance(&mut self, lanes: &Lanes, trail: &mut Trail) -> Option<CellIndex> {
        if let Choice::Fork(exits) = trail.choice_ignoring(lanes, self.guide.ignored) {
            let stays = self.best.steps.front() == Some(&exits.stay);
            let other = if stays { Turn::Cross } else { Turn::Stay };
            try_detours(&mut self.best, other, lanes, trail, &self.guide);
        }
        let step = self.best.steps.pop_front()?;
        // Until a step relies on the tail having gone, an earlier meal stays possible.
        if !trail.choice(lanes).allows(step) {
            trail.ignore(self.guide.ignored);
        }
        Some(step)
    }
}

/// Replaces `best` with any cheaper walk that starts with a run of `turn`, and says whether it did.
/// The cost only ever falls, so the snake cannot put off eating for ever.
fn try_detours(best: &mut Walk, turn: Turn, lanes: &Lanes, trail: &Trail, guide: &Guide) -> bool {
    let mut has_gained = false;
    for forks_left in DETOUR_FORKS {
        let mut detour = Detour { turn, forks_left };
        let limit = best.steps.len() + MAX_EXTRA_STEPS;
        if let Some(walk) = Walk::new(lanes, trail, guide, &mut detour, limit)
            && walk.cost(trail.length()) < best.cost(trail.length())
        {
            *best = walk;
            has_gained = true;
        }
        // The walk ended within the detour, so a longer detour would be the same walk.
        if detour.forks_left > 0 {
            break;
        }
    }
    has_gained
}
