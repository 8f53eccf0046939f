//! The ways in which a run can end.

use bevy::prelude::Reflect;
use serde::{Deserialize, Serialize};

/// How a run ended.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake hit a wall.
    Wall,
    /// The snake bit itself.
    #[serde(rename = "self")]
    OwnBody,
    /// The snake covers the floor, reached the goal, or is the last one alive.
    Won,
    /// The player gave up.
    Quit,
    /// The snake ran into another.
    Rival,
    /// The clock ran out.
    Time,
    /// A snake of length 1 ate a bad fruit.
    Poison,
    /// The snake hit a mine, or its head was in a blast.
    Mine,
    /// The hunter caught the snake.
    Hunter,
    /// A boss struck the snake's head.
    Boss,
    /// In a Battlesnake game, the snake met a head that was no shorter.
    #[serde(rename = "head-on")]
    HeadOn,
    /// In a Battlesnake game, the snake's health ran out.
    Starved,
    /// In a Battlesnake game, the snake's health ran out on a hazard.
    Hazard,
    /// The snake ran into a creature's guarded side, or was in the way of its attack.
    Creature,
    /// The snake fell into a pit in the quicksand.
    Pit,
    /// The snake ran into a lantern.
    Lantern,
}
