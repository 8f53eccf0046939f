//! The messages, as JSON has them. Whatever a bot can play without is optional.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Direction, Size};

/// The body of `/start`, `/move` and `/end`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Request {
    #[serde(default)]
    pub(super) game: GameDetails,
    #[serde(default)]
    pub(super) turn: u64,
    pub(super) board: Board,
    pub(super) you: Snake,
}

impl Request {
    pub(super) fn is_for_living_snake(&self) -> bool {
        self.board
            .snakes
            .iter()
            .any(|snake| snake.id == self.you.id)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct GameDetails {
    pub(super) id: String,
    pub(super) ruleset: Ruleset,
    pub(super) map: String,
    /// The milliseconds that a bot has for a move, the round trip included.
    pub(super) timeout: u32,
    pub(super) source: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ruleset {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) settings: Settings,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    pub(super) food_spawn_chance: i32,
    pub(super) minimum_food: i32,
    pub(super) hazard_damage_per_turn: i32,
    pub(super) royale: Royale,
    // These three mean nothing now, but old bots refuse a request without them.
    pub(super) hazard_map: String,
    pub(super) hazard_map_author: String,
    pub(super) squad: Squad,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Royale {
    pub(super) shrink_every_n_turns: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) height: i32,
    pub(super) width: i32,
    /// Dead snakes are left out.
    pub(super) snakes: Vec<Snake>,
    #[serde(default)]
    pub(super) food: Vec<Point>,
    #[serde(default)]
    pub(super) hazards: Vec<Point>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Snake {
    pub(super) id: String,
    pub(super) health: i32,
    /// The head comes first. Growth that is owed is stacked on the tail's cell.
    pub(super) body: Vec<Point>,
    #[serde(flatten, skip_deserializing)]
    pub(super) details: SnakeDetails,
}

/// What our own bot has no use for. Engines differ on the types of some fields, so none is read.
#[derive(Clone, Default, Serialize)]
pub(super) struct SnakeDetails {
    pub(super) name: String,
    pub(super) head: Point,
    pub(super) length: usize,
    pub(super) latency: String,
    pub(super) shout: String,
    pub(super) squad: String,
    pub(super) customizations: Customizations,
}

/// A bot's looks, from its answer to `GET /`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Customizations {
    pub(super) color: String,
    pub(super) head: String,
    pub(super) tail: String,
}

/// A [`Cell`], but with (0, 0) at the bottom left.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Point {
    x: i32,
    y: i32,
}

impl Point {
    pub(super) fn of(cell: Cell, size: Size) -> Self {
        Self {
            x: cell.x,
            y: size.height - 1 - cell.y,
        }
    }

    /// The point's cell, unless it is off the board.
    pub(super) fn cell(self, size: Size) -> Option<Cell> {
        let is_on_board = size.contains(Cell::new(self.x, self.y));
        is_on_board.then(|| Cell::new(self.x, size.height - 1 - self.y))
    }
}

/// The answer to `/move`. The official engine ignores the case of keys, and some bots rely on that.
#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    #[serde(rename = "move", alias = "Move")]
    pub(super) way: Direction,
    #[serde(alias = "Shout", skip_serializing_if = "Option::is_none")]
    pub(super) shout: Option<String>,
}

/// The last line of the output file.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameResult {
    pub(super) winner_id: String,
    pub(super) winner_name: String,
    pub(super) is_draw: bool,
}
