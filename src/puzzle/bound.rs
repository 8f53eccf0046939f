//! How many moves a win needs at least. The closer this is, the fewer positions a search must try.
//!
//! It must never be too high, or the search could miss the shortest win. So it counts only the way
//! to the food, past nothing but walls: a loop can be closed far from what it squeezes.

use std::collections::VecDeque;

use super::{layout::Layout, position::Position};
use crate::game::{Cell, Gait, Goal, creatures::Lying};

/// The table of tours doubles with each food, so only this many are in it.
const MOST_TOURED: usize = 12;
/// Any distance from here up means that there is no way. A tour's sum of them does not overflow.
const NO_WAY: u32 = u32::MAX / 32;

pub(super) struct Bound {
    /// For each toured food, the moves to it from each cell.
    distances: Vec<Vec<u32>>,
    /// For each set of toured foods, as bits, the moves from each toured food past all of the set.
    tours: Vec<[u32; MOST_TOURED]>,
}

impl Bound {
    pub(super) fn new(layout: &Layout) -> Self {
        let foods = &layout.foods[..layout.foods.len().min(MOST_TOURED)];
        let mut bound = Self {
            distances: foods.iter().map(|&it| distances_to(it, layout)).collect(),
            tours: Vec::new(),
        };
        // Each tour is made of tours of smaller sets, which have smaller numbers.
        for set in 0..(1 << foods.len()) {
            let mut tours = [0; MOST_TOURED];
            for (tour, &food) in tours.iter_mut().zip(foods) {
                *tour = bound.tour(layout.rules.size.index(food), set);
            }
            bound.tours.push(tours);
        }
        bound
    }

    /// At least 1, or `None` if `position` plainly cannot be won.
    pub(super) fn least_moves(&self, position: &Position, layout: &Layout) -> Option<u32> {
        let foods = position.foods_left();
        let meals = meals_needed(position, layout);
        if meals > foods + position.creatures.len() {
            return None;
        }
        let must_eat_every_food =
            meals == foods && (layout.goal == Goal::Clear || position.creatures.is_empty());
        let mut least = meals.max(1) as u32;
        if must_eat_every_food {
            let toured = position.has_food[..self.distances.len()].iter();
            let set = toured.rfold(0, |set, &has_food| (set << 1) | usize::from(has_food));
            least = least.max(self.tour(layout.rules.size.index(position.head()), set));
        }
        (least < NO_WAY).then_some(least)
    }

    /// The fewest moves that lead from the cell with this index past each food in `set`.
    fn tour(&self, from: usize, set: usize) -> u32 {
        let bit = |food: usize| 1_usize << food;
        let foods = (0..self.distances.len()).filter(|&food| (set & bit(food)) != 0);
        let by_way_of = |first: usize| {
            let others = set & !bit(first);
            self.distances[first][from] + self.tours[others][first]
        };
        foods.map(by_way_of).min().unwrap_or(0)
    }
}

fn meals_needed(position: &Position, layout: &Layout) -> usize {
    let length = position.body.len() + position.pending;
    let for_goal = match layout.goal {
        Goal::Foods(foods) => (foods as usize).saturating_sub(position.meals),
        Goal::Length(wanted) => (wanted as usize).saturating_sub(length),
        _ if has_thief(position, layout) => 0,
        _ => position.foods_left(),
    };
    for_goal.min(layout.floor_cells.saturating_sub(length))
}

/// A food that is stolen is cleared too.
fn has_thief(position: &Position, layout: &Layout) -> bool {
    let mut creatures = position.creatures.iter();
    creatures.any(|(_, it)| matches!(layout.species(it).gait, Gait::Fly { .. }))
}

fn distances_to(target: Cell, layout: &Layout) -> Vec<u32> {
    let size = layout.rules.size;
    let mut distances = vec![NO_WAY; size.area()];
    let mut frontier = VecDeque::from([(target, 0)]);
    while let Some((cell, distance)) = frontier.pop_front() {
        let index = size.index(cell);
        if layout.ground[index] == Lying::Nothing && distances[index] == NO_WAY {
            distances[index] = distance;
            frontier.extend(layout.rules.neighbours(cell).map(|it| (it, distance + 1)));
        }
    }
    distances
}
