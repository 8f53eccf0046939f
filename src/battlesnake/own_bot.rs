//! The Expert as a Battlesnake bot: it turns a request into the Expert's model of a board, and asks for a move.

use std::{
    iter,
    time::{Duration, Instant},
};

use super::protocol::{Point, Reply, Request, Snake};
use crate::{
    autopilot::expert::{Aim, ENDLESS, MOST_SNAKES, Model, Question, Ruleset, Style},
    game::{Cell, Direction, Edges, FULL_HEALTH, Size},
};

const LONGEST_SIDE: i32 = 64;
/// The protocol's time limit, for a request that names none.
const USUAL_TIMEOUT_MS: u32 = 500;

/// An error says what is wrong with the request.
pub(super) fn choose_move(request: &Request, arrived: Instant) -> Result<Reply, String> {
    let question = Question {
        model: model_of(request)?,
        candidates: Direction::ALL.into(),
        aim: Aim::Advantage,
        style: Style::PLAIN,
    };
    let timeout_ms = match request.game.timeout {
        0 => USUAL_TIMEOUT_MS,
        timeout_ms => timeout_ms,
    };
    // Only a busy machine reaches this deadline, which leaves half the time for the way back.
    let deadline = arrived + Duration::from_millis(timeout_ms.into()) / 2;
    Ok(Reply {
        way: question.answer(Some(deadline)).unwrap_or(Direction::Up),
        shout: None,
    })
}

fn model_of(request: &Request) -> Result<Model, String> {
    let Request {
        game, board, you, ..
    } = request;
    let sides = 1..=LONGEST_SIDE;
    if !sides.contains(&board.width) || !sides.contains(&board.height) {
        return Err(format!("a board is 1 to {LONGEST_SIDE} cells a side"));
    }
    let others = board.snakes.iter().filter(|snake| snake.id != you.id);
    if others.clone().count() >= MOST_SNAKES {
        return Err(format!("a game has {MOST_SNAKES} snakes at most"));
    }
    // Names such as `wrapped_constrictor` combine two types of game.
    let is_wrapped = game.ruleset.name.contains("wrapped");
    let is_constrictor = game.ruleset.name.contains("constrictor");

    let size = Size::new(board.width, board.height);
    let edges = if is_wrapped {
        Edges::Wrap
    } else {
        Edges::Walls
    };
    let neighbour = |cell, way| size.neighbour(cell, way, edges);
    let mut model = Model::new(size, Ruleset::Battlesnake, neighbour);
    let on_board = |point: &Point| point.cell(size);
    for cell in board.food.iter().filter_map(on_board) {
        if let Some(tile) = model.tile_mut(cell) {
            tile.has_food = true;
        }
    }
    let damage = game.ruleset.settings.hazard_damage_per_turn;
    // A hazard that is listed twice does its damage twice.
    for cell in board.hazards.iter().filter_map(on_board) {
        if let Some(tile) = model.tile_mut(cell) {
            tile.damage += damage.clamp(-FULL_HEALTH, FULL_HEALTH);
        }
    }
    for snake in iter::once(you).chain(others) {
        let Some(body) = cells_of(snake, size) else {
            return Err("every snake needs a body, all of it on the board".into());
        };
        let heading = heading_of(&body, size, edges);
        if is_constrictor {
            model.add_snake(&body, heading, ENDLESS, ENDLESS);
        } else {
            let pending = (snake.body.len() - body.len()) as i32;
            model.add_snake(&body, heading, pending, snake.health.clamp(0, FULL_HEALTH));
        }
    }
    Ok(model)
}

/// A snake's cells, without the growth that is stacked on its tail. It must have some, all on the board.
fn cells_of(snake: &Snake, size: Size) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for point in &snake.body {
        cells.push(point.cell(size)?);
    }
    cells.dedup();
    (!cells.is_empty()).then_some(cells)
}

/// The way from the neck to the head. A snake that is still stacked on its start has none.
fn heading_of(body: &[Cell], size: Size, edges: Edges) -> Option<Direction> {
    let &[head, neck, ..] = body else {
        return None;
    };
    Direction::ALL
        .into_iter()
        .find(|&way| size.neighbour(neck, way, edges) == head)
}
