//! The Expert rival, which searches ahead on a model of the board. `docs/code/autopilot.md` explains the method.

mod model;
mod search;
mod territory;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub(crate) use self::{
    model::{ENDLESS, MOST_SNAKES, Model, Ruleset},
    search::{Aim, Style},
};
use super::terrain::Terrain;
use crate::game::{BoardView, Cell, Direction, SnakeDataItem};

/// All that the Expert needs to choose a move. It borrows nothing, so another thread can answer it.
pub(crate) struct Question {
    pub(crate) model: Model,
    /// The moves to choose from, the most promising first.
    pub(crate) candidates: Vec<Direction>,
    pub(crate) aim: Aim,
    pub(crate) style: Style,
}

impl Question {
    pub(super) fn new(terrain: &Terrain, candidates: Vec<Direction>) -> Self {
        let rules = terrain.board.rules();
        // The model knows no twists, creatures, ground or goals, so there it only rules out the moves that lose.
        let is_plain = rules.twists.is_empty() && !rules.has_verbs() && !terrain.has_special_ground;
        let is_modelled = is_plain && (rules.has_several_snakes() || rules.is_party());
        Self {
            model: model_of(terrain),
            candidates,
            aim: if is_modelled {
                Aim::Advantage
            } else {
                Aim::Safety
            },
            style: Style::PLAIN,
        }
    }

    /// With no `deadline`, the same question always gets the same answer.
    pub(crate) fn answer(self, deadline: Option<Instant>) -> Option<Direction> {
        search::best_move(self.model, &self.candidates, self.aim, self.style, deadline)
    }
}

fn model_of(terrain: &Terrain) -> Model {
    let board = terrain.board;
    let rules = board.rules();
    let ruleset = match rules.battle {
        Some(_) => Ruleset::Battlesnake,
        None => Ruleset::Party(rules.tail),
    };
    let mut model = Model::new(rules.size, ruleset, |cell, way| {
        let ahead = rules.neighbour(cell, way);
        board.contacts().exit(ahead).unwrap_or(ahead)
    });
    for cell in rules.size.cells() {
        let Some(tile) = model.tile_mut(cell) else {
            continue;
        };
        let is_shut = board.contact(cell).is_solid() || terrain.is_doomed(cell, 0);
        tile.open_for = if is_shut { 0 } else { lifetime(board, cell) };
        tile.has_food = board.is_food(cell);
        tile.damage = board.safe_area().map_or(0, |it| it.damage(cell, rules));
    }
    let mut snakes = board.snakes();
    snakes.retain(|snake| !snake.has_crashed);
    // The model searches for its first snake.
    snakes.sort_by_key(|snake| snake.seat != board.you.seat);
    for snake in &snakes {
        add_snake(&mut model, snake, board);
    }
    model
}

fn add_snake(model: &mut Model, snake: &SnakeDataItem, board: &BoardView) {
    let battle = board.rules().battle;
    let body = board.cells_of(snake);
    // A body is solid too, but the model knows when it will have moved on.
    for &cell in &body {
        if let Some(tile) = model.tile_mut(cell) {
            tile.open_for = lifetime(board, cell);
        }
    }
    let may_reverse = battle.is_some() && body.len() == 1;
    let heading = if may_reverse {
        None
    } else {
        Some(snake.last_move.0)
    };
    if battle.is_some_and(|battle| battle.is_constrictor()) {
        model.add_snake(&body, heading, ENDLESS, ENDLESS);
    } else {
        let health = snake.health.map_or(ENDLESS, |health| health.0);
        model.add_snake(&body, heading, snake.pending.0 as i32, health);
    }
}

/// The steps until the closing walls have taken `cell`.
fn lifetime(board: &BoardView, cell: Cell) -> i32 {
    match board.closing() {
        Some(closing) => closing.steps_left(cell) as i32,
        None => ENDLESS,
    }
}
