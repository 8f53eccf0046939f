//! Why a set of rules cannot be played.

use super::{MazeError, Twist};
use crate::game::cell::Size;

/// Why a set of rules cannot be played.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(#[from] pub(crate) InvalidRules);

#[derive(Debug, thiserror::Error)]
pub(crate) enum InvalidRules {
    #[error("a board is 4 to 256 cells a side, not {0}")]
    Size(Size),
    #[error("a board holds 1 to 4096 foods, not {0}")]
    Foods(usize),
    #[error("the start length on this board is 1 to {longest}, not {length}")]
    StartLength { length: usize, longest: usize },
    #[error("the snake must be one unbroken line on the floor, with room left for food")]
    Snake,
    #[error("steps and notches last 1 to 10000 ms, and the start lies between fastest and slowest")]
    Pace,
    #[error("a food is worth 1 to 10000 points, not {0}")]
    Points(u32),
    #[error("the twists {} and {} cannot be mixed: {reason}", .pair[0].name(), .pair[1].name())]
    Clash {
        pair: [Twist; 2],
        reason: &'static str,
    },
    #[error("the twist {} is for one snake only: {reason}", .twist.name())]
    Unfit { twist: Twist, reason: &'static str },
    #[error(transparent)]
    Maze(#[from] MazeError),
    #[error("this level cannot take {snakes} snakes; the most is {starts}")]
    Snakes { snakes: usize, starts: usize },
    #[error("the size, edges and snake must be the level's own, and its goal at least 1")]
    Level,
    #[error("a level with rivals to outlast needs two starts or more")]
    NoRivals,
    #[error(
        "the twist mirror needs a board that is the same upside down, with room for a second start"
    )]
    NoMirrorImage,
    #[error("an expedition has a rank from 1 to 6, and no other rules of its own")]
    Expedition,
    #[error("a Battlesnake board is 5 to 64 cells a side, not {0}")]
    BattleSize(Size),
    #[error(
        "a Battlesnake game has 1 to 6 snakes, settings within their limits, and no other rules of its own"
    )]
    Battle,
}
