//! Chooses the autopilot's moves. `docs/autopilot.md` explains the method.

mod driver;
mod grid;
mod guide;
mod lanes;
mod route;
mod scout;
mod survival;
mod tiling;
mod trail;

use self::{driver::Driver, grid::Grid, lanes::Lanes, survival::Survival, trail::Fit};
use super::sight::Sight;
use crate::game::{Cell, Direction, TailRule};

/// Plans for one snake. Start a fresh one when the snake takes any step but the one asked for.
#[derive(Clone, Default)]
pub(super) struct Planner {
    /// Laid out when first needed.
    lanes: Option<Lanes>,
    /// Present while a win is certain.
    driver: Option<Driver>,
    survival: Survival,
}

impl Planner {
    /// The way to go. Call it once before each step.
    pub(super) fn steer(&mut self, sight: &impl Sight) -> Direction {
        let step = if sight.is_plain() {
            self.step_on_plain_board(sight)
        } else {
            self.driver = None;
            self.survival.step(sight, || None)
        };
        // Portals can make two ways lead to one cell, and one of them may be the way back.
        ways_on(sight.heading())
            .find(|&direction| sight.neighbour(sight.segment(0), direction) == step)
            .unwrap_or(sight.heading())
    }

    /// The cells that it means to visit, starting with the one that the last `steer` chose.
    pub(super) fn path(&self, sight: &impl Sight) -> Vec<Cell> {
        let mut path = match (&self.driver, &self.lanes) {
            (Some(driver), Some(lanes)) => driver.path(lanes, sight.food()),
            _ => self.survival.path().to_vec(),
        };
        // A doomed snake's last step may be into the outer wall.
        path.retain(|&cell| sight.size().contains(cell));
        path
    }

    fn step_on_plain_board(&mut self, sight: &impl Sight) -> Cell {
        let lanes = self
            .lanes
            .get_or_insert_with(|| Lanes::new(Grid::of(sight)));
        if let Some(driver) = &mut self.driver
            && driver.is_in_step(lanes, sight)
        {
            let step = driver.step(lanes, sight);
            return last_food_instead_of(step, sight).unwrap_or(step);
        }
        match driver::fit(lanes, sight) {
            Fit::Sound(trail) => {
                self.survival = Survival::default();
                self.driver.insert(Driver::new(trail)).step(lanes, sight)
            }
            Fit::Astray(trail) => {
                self.driver = None;
                self.survival
                    .step(sight, || driver::way_back(lanes, &trail, sight.food()))
            }
        }
    }
}

/// On a board with no cycle through every cell, the lanes can lead past the last food into a solid tail.
fn last_food_instead_of(step: Cell, sight: &impl Sight) -> Option<Cell> {
    let is_fatal = sight.tail_rule() == TailRule::Solid && sight.is_blocked(step);
    ways_on(sight.heading())
        .filter(|_| is_fatal)
        .map(|way| sight.neighbour(sight.segment(0), way))
        .find(|cell| sight.food().contains(cell))
}

/// Every direction but a reversal.
fn ways_on(heading: Direction) -> impl Iterator<Item = Direction> {
    Direction::ALL
        .into_iter()
        .filter(move |&direction| direction != heading.opposite())
}
