//! Play for when a win is not certain: eat if there is a way out afterwards, else keep room.

use std::cmp::Reverse;

use super::grid::Grid;
use super::scout::{Room, Scout};
use super::ways_on;
use crate::autopilot::sight::Sight;
use crate::game::Cell;

/// How long a hungry snake stays in one mood, in steps for each cell of the board.
const PATIENCE: usize = 2;

/// What stops the snake from circling for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    /// Eats only if there is a way out afterwards.
    Careful,
    /// Eats whatever it can reach.
    Reckless,
    /// Can reach no food, so ends the run.
    Resigned,
}

/// Steers a snake on any board, with no promise of a win.
#[derive(Clone, Default)]
pub(super) struct Survival {
    /// The last step chosen, and those that are to follow.
    path: Vec<Cell>,
    /// The number of steps taken.
    now: usize,
    /// When the snake last ate, or had nothing to eat.
    fed_at: usize,
    /// When the head last visited each cell.
    visits: Vec<usize>,
}

impl Survival {
    /// The cell to step on next. `suggest` may offer a path to prefer to the shortest one.
    pub fn step(
        &mut self,
        sight: &impl Sight,
        suggest: impl FnOnce() -> Option<Vec<Cell>>,
    ) -> Cell {
        let grid = Grid::of(sight);
        let head = sight.segment(0);
        self.now += 1;
        self.visits.resize(grid.size.area(), 0);
        if let Some(spot) = grid.spot(head) {
            self.visits[spot] = self.now;
        }
        let mood = self.mood(grid);
        let is_good = |path: &Vec<Cell>| is_worth_taking(sight, path, mood);
        let rest_of_path = self.path.iter().skip(1).copied().collect();
        self.path = Some(rest_of_path)
            .filter(is_good)
            .or_else(|| suggest().filter(is_good))
            .or_else(|| Scout::new(sight).path_to_food().filter(is_good))
            .unwrap_or_else(|| vec![self.bide_time(sight, mood)]);
        let step = self.path.first().copied().unwrap_or(head);
        if sight.food().is_empty() || sight.food().contains(&step) {
            self.fed_at = self.now;
        }
        step
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    fn mood(&self, grid: Grid) -> Mood {
        match (self.now - self.fed_at) / (PATIENCE * grid.size.area()) {
            0 => Mood::Careful,
            1 => Mood::Reckless,
            _ => Mood::Resigned,
        }
    }

    /// The step that keeps the most room. Among equals it is the cell longest unvisited, so that
    /// the body keeps changing shape and a safe way to the food may turn up.
    fn bide_time(&self, sight: &impl Sight, mood: Mood) -> Cell {
        let grid = Grid::of(sight);
        let towards = |direction| sight.neighbour(sight.segment(0), direction);
        let rank = |&cell: &Cell| {
            let room = Scout::new(sight).room_after(&[cell]);
            let ends_run = mood == Mood::Resigned && room.is_none();
            let visit = grid.spot(cell).map(|spot| self.visits[spot]);
            (ends_run, room, Reverse(visit))
        };
        ways_on(sight.heading())
            .map(towards)
            .max_by_key(rank)
            .unwrap_or(towards(sight.heading()))
    }
}

fn is_worth_taking(sight: &impl Sight, path: &[Cell], mood: Mood) -> bool {
    let ends_on_food = path.last().is_some_and(|cell| sight.food().contains(cell));
    let is_enough = |room| room == Room::Open || mood != Mood::Careful;
    ends_on_food && Scout::new(sight).room_after(path).is_some_and(is_enough)
}
