//! Drives the snake along the lanes from one food to the next: the play that cannot lose.

use super::grid::Spot;
use super::lanes::Lanes;
use super::route::Route;
use super::trail::{Choice, Fit, Trail};
use crate::autopilot::sight::Sight;
use crate::game::Cell;

/// A snake of one cell is planned for as two, with a neck, because it cannot reverse either.
const MIN_LENGTH: usize = 2;

/// Steers a snake whose trail is sound, and keeps it so.
#[derive(Clone)]
pub(super) struct Driver {
    trail: Trail,
    route: Option<Route>,
    /// The length that `route` was planned for.
    length: usize,
}

impl Driver {
    pub fn new(trail: Trail) -> Self {
        let length = trail.length();
        Self {
            trail,
            route: None,
            length,
        }
    }

    /// Whether the snake is where this driver left it.
    pub fn is_in_step(&self, lanes: &Lanes, sight: &impl Sight) -> bool {
        lanes.spot(sight.segment(0)) == Some(self.trail.head())
            && sight.length() <= self.trail.length()
    }

    /// The cell to step on next.
    pub fn step(&mut self, lanes: &Lanes, sight: &impl Sight) -> Cell {
        let food = sight.food();
        let length = sight.length().max(MIN_LENGTH);
        self.trail.trim(length);
        let goal = self.route.as_ref().and_then(|route| route.steps().back());
        let goal_is_food = goal.is_some_and(|&goal| food.contains(&lanes.cell(goal, food)));
        if length != self.length || !goal_is_food {
            self.length = length;
            self.route = plan(lanes, &self.trail, food);
        }
        let planned = self
            .route
            .as_mut()
            .and_then(|route| route.advance(lanes, &self.trail));
        // With no food on the board, any safe step will do.
        let step = planned.unwrap_or_else(|| match self.trail.choice(lanes) {
            Choice::Forced(only) => only,
            Choice::Fork(exits) => exits.cross,
        });
        self.trail.grow(lanes, step);
        lanes.cell(step, food)
    }

    /// The last step chosen, and the rest of the route.
    pub fn path(&self, lanes: &Lanes, food: &[Cell]) -> Vec<Cell> {
        let rest = self.route.iter().flat_map(Route::steps).copied();
        let spots = [self.trail.head()].into_iter().chain(rest);
        spots.map(|spot| lanes.cell(spot, food)).collect()
    }
}

/// Turns the lanes to suit the snake's last step, and sees how its body lies on them.
pub(super) fn fit(lanes: &mut Lanes, sight: &impl Sight) -> Fit {
    let mut cells: Vec<Cell> = (0..sight.length())
        .rev()
        .map(|index| sight.segment(index))
        .collect();
    if let [head] = cells[..] {
        let back = sight.heading().opposite();
        cells.insert(0, lanes.grid.neighbour(head, back));
    }
    let body = spots(lanes, &cells);
    if let [.., neck, head] = body[..] {
        lanes.align(neck, head);
    }
    Trail::retrace(lanes, &body)
}

/// A way to the food that may bring a stray snake back onto the lanes. It may also be fatal.
pub(super) fn way_back(lanes: &Lanes, trail: &Trail, food: &[Cell]) -> Option<Vec<Cell>> {
    let route = plan(lanes, trail, food)?;
    let cell = |&spot| lanes.cell(spot, food);
    Some(route.steps().iter().map(cell).collect())
}

fn plan(lanes: &Lanes, trail: &Trail, food: &[Cell]) -> Option<Route> {
    Route::new(lanes, trail, &spots(lanes, food))
}

fn spots(lanes: &Lanes, cells: &[Cell]) -> Vec<Spot> {
    cells.iter().filter_map(|&cell| lanes.spot(cell)).collect()
}
