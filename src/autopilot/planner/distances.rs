//! Distances to the food along the lanes, which allow for the tail moving on.

use std::collections::VecDeque;

use super::{
    floor::CellIndex,
    lanes::{Lanes, Pair},
    trail::Trail,
};

const UNREACHED: u32 = u32::MAX;

/// Each cell's distance to the nearest food. It is an estimate: safety never rests on it.
#[derive(Clone)]
pub(super) struct FoodDistances {
    distances: Vec<u32>,
}

impl FoodDistances {
    pub(super) fn new(lanes: &Lanes, trail: &Trail, food: &[CellIndex]) -> Self {
        // The ways that are open now say how long the trip may take, and so which others will open.
        let trip = Self::arriving_at(0, lanes, trail, food).steps_from(trail.head());
        Self::arriving_at(trip, lanes, trail, food)
    }

    /// Searches back from the food, by the ways that are open in time to eat at step `arrival`.
    pub(super) fn arriving_at(
        arrival: u32,
        lanes: &Lanes,
        trail: &Trail,
        food: &[CellIndex],
    ) -> Self {
        let mut distances = vec![UNREACHED; lanes.floor.size.area()];
        for &index in food {
            distances[index] = 0;
        }
        let mut queue = VecDeque::with_capacity(distances.len());
        queue.extend(food.iter().copied());
        while let Some(to) = queue.pop_front() {
            let distance = distances[to] + 1;
            let time = arrival.saturating_sub(distance);
            let Pair { stay, cross } = lanes.entries(to);
            for from in [stay, cross] {
                if distances[from] == UNREACHED && trail.opening(lanes, from, to) <= time {
                    distances[from] = distance;
                    queue.push_back(from);
                }
            }
        }
        Self { distances }
    }

    pub(super) fn steps_from(&self, index: CellIndex) -> u32 {
        self.distances[index]
    }

    pub(super) fn is_food(&self, index: CellIndex) -> bool {
        self.distances[index] == 0
    }

    /// The exit nearer to the food, or else to the edge, which leaves the middle open.
    pub(super) fn better(&self, lanes: &Lanes, exits: Pair) -> CellIndex {
        let Pair { stay, cross } = exits;
        let order = self.distances[cross]
            .cmp(&self.distances[stay])
            .then_with(|| lanes.floor.depth(cross).cmp(&lanes.floor.depth(stay)));
        if order.is_lt() { cross } else { stay }
    }
}
