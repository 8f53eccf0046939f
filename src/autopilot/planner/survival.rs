//! Play for when a win is not certain: eat if there is a way out afterwards, else keep room.

use std::cmp::Reverse;

use super::{
    floor::Floor,
    lookahead::{Lookahead, Room},
};
use crate::{autopilot::terrain::Terrain, game::Cell};

/// How long a hungry snake stays at one level of caution, in steps for each cell of the board.
const PATIENCE: usize = 2;

/// What stops the snake from circling for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caution {
    /// Eats only if there is a way out afterwards.
    Careful,
    /// Eats whatever it can reach.
    Reckless,
    /// Can reach no food, so ends the run.
    GivenUp,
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
    pub(super) fn step(
        &mut self,
        terrain: &Terrain,
        suggest: impl FnOnce() -> Option<Vec<Cell>>,
    ) -> Cell {
        let board = terrain.board;
        let floor = Floor::of(board);
        let head = board.head();
        self.now += 1;
        self.visits.resize(floor.size.area(), 0);
        if let Some(index) = floor.index(head) {
            self.visits[index] = self.now;
        }
        let caution = self.caution(floor);
        let is_good = |path: &Vec<Cell>| is_worth_taking(terrain, path, caution);
        let rest_of_path = self.path.iter().skip(1).copied().collect();
        self.path = Some(rest_of_path)
            .filter(is_good)
            .or_else(|| suggest().filter(is_good))
            .or_else(|| Lookahead::new(terrain).path_to_aim().filter(is_good))
            .unwrap_or_else(|| vec![self.roomiest_step(terrain, caution)]);
        let step = self.path.first().copied().unwrap_or(head);
        if board.food().is_empty() || terrain.is_food(step) {
            self.fed_at = self.now;
        }
        step
    }

    pub(super) fn path(&self) -> &[Cell] {
        &self.path
    }

    fn caution(&self, floor: Floor) -> Caution {
        match (self.now - self.fed_at) / (PATIENCE * floor.size.area()) {
            0 => Caution::Careful,
            1 => Caution::Reckless,
            _ => Caution::GivenUp,
        }
    }

    /// The step that keeps the most room. Among equals it is the cell longest unvisited, so that
    /// the body keeps changing shape and a safe way to the food may turn up.
    fn roomiest_step(&self, terrain: &Terrain, caution: Caution) -> Cell {
        let board = terrain.board;
        let floor = Floor::of(board);
        let rank = |&(way, cell): &(_, Cell)| {
            let room = Lookahead::new(terrain).room_after(&[cell]);
            let ends_run = caution == Caution::GivenUp && room.is_none();
            let visit = floor.index(cell).map(|index| self.visits[index]);
            // With no good step left, a toadstool or a knock is better than a crash.
            let is_fatal = terrain.is_fatal(cell, way);
            let is_preferred = if caution == Caution::GivenUp {
                is_fatal
            } else {
                !is_fatal
            };
            // The highest wins, and each part counts for more than all that follow it.
            (ends_run, room, is_preferred, Reverse(visit))
        };
        let best = terrain
            .steps(board.head(), board.last_move())
            .max_by_key(rank);
        best.map_or(board.head(), |(_, cell)| cell)
    }
}

fn is_worth_taking(terrain: &Terrain, path: &[Cell], caution: Caution) -> bool {
    let mut lookahead = Lookahead::new(terrain);
    lookahead.follow(path).is_some()
        && lookahead.is_on_aim()
        && (caution != Caution::Careful || lookahead.room() == Room::Open)
}
