//! Why a set of rules cannot be played. These are plain data, and `text/rule_errors.rs` has their words.

use super::{MazeError, Twist};
use crate::game::cell::Size;

/// Why a set of rules cannot be played.
#[derive(Debug)]
pub struct RulesError(pub(crate) InvalidRules);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InvalidRules {
    Size(Size),
    Foods(usize),
    StartLength {
        length: usize,
        longest: usize,
    },
    /// The snake has a gap, leaves the floor or fills it.
    Snake,
    Pace,
    Points(u32),
    Clash {
        twist: Twist,
        other: Twist,
    },
    /// The twist is for one snake, and there are several.
    SoloOnly(Twist),
    Maze(MazeError),
    /// The level has too few starts.
    Snakes {
        snakes: usize,
        starts: usize,
    },
    /// The rules disagree with their level.
    Level,
    NoRivals,
    /// The goal is `clear`, and the level has no creature, lantern or placed food.
    NothingToClear,
    TooManyCreatures,
    /// A boss lacks its one mark or room to stand there, or a mark lacks a boss.
    BossMark,
    /// A puzzle has a twist, a boss, or a goal that moves cannot reach.
    Puzzle,
    NoMirrorImage,
    /// The twin of the twist `mirror` could not follow a snake that a heart has saved.
    MirrorWithHearts,
    Expedition,
    /// An expedition's kit is missing, or beyond the limits.
    Kit,
    BattleSize(Size),
    Battle,
    /// The rules of a party are beyond the limits, or do not suit its level.
    Party,
}

impl From<InvalidRules> for RulesError {
    fn from(error: InvalidRules) -> Self {
        Self(error)
    }
}

impl From<MazeError> for InvalidRules {
    fn from(error: MazeError) -> Self {
        Self::Maze(error)
    }
}
