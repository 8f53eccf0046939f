//! Everything that can differ between two games of Snake.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battle, Cell, Direction, Edges, LevelRules, MazeError, Rank, Size, Twist, twists};

/// The rules of a run. Systems read these values and never ask which mode they came from.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The floor.
    pub size: Size,
    /// What lies beyond the floor.
    pub edges: Edges,
    /// The snake at the start, head first.
    pub snake: Vec<Cell>,
    /// The way it faces at the start.
    pub heading: Direction,
    /// How fast it moves.
    pub pace: Pace,
    /// What a food is worth at the starting speed.
    pub points: u32,
    /// Whether the head may follow right behind the tail.
    pub tail: TailRule,
    /// How many foods the board holds.
    pub foods: usize,
    /// The changes to the base rules.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub twists: BTreeSet<Twist>,
    /// On a level, the size, edges, snake and heading above are those that it implies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<LevelRules>,
    /// An expedition makes its own rules for each stage, and those have this too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) expedition: Option<Rank>,
    /// A Battlesnake game has these settings, and no other rules of its own but its size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) battle: Option<Battle>,
}

/// What happens when the head enters the cell that the tail leaves in the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum TailRule {
    /// The head may enter the cell that the tail is leaving
    Free,
    /// Entering that cell is fatal
    Solid,
}

/// The length of a step, and the notches by which it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub(crate) start_ms: u32,
    pub(crate) notch_ms: u32,
    pub(crate) fastest_ms: u32,
    pub(crate) slowest_ms: u32,
    pub(crate) driver: PaceDriver,
}

impl Pace {
    /// The same with one speed, which no key changes.
    pub(crate) fn fixed_at(self, step_ms: u32) -> Self {
        Self {
            start_ms: step_ms,
            fastest_ms: step_ms,
            slowest_ms: step_ms,
            ..self
        }
    }
}

/// What moves the speed from notch to notch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PaceDriver {
    /// The player's speed keys, which also change what a food is worth.
    Keys,
    /// Each meal is one notch faster.
    Meals,
}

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

impl Rules {
    pub(crate) const SIDES: RangeInclusive<i32> = 4..=256;
    pub(crate) const FOODS: RangeInclusive<usize> = 1..=4096;
    const STEP_MS: RangeInclusive<u32> = 1..=10_000;
    const POINTS: RangeInclusive<u32> = 1..=10_000;

    /// Lays the snake straight on a floor of `size`, heading right from the centre.
    /// With no `length` it keeps its own, shortened to fit.
    pub(crate) fn centred(self, size: Size, length: Option<usize>) -> Result<Self, InvalidRules> {
        check_size(size)?;
        let head = Cell::new(size.width / 2, size.height / 2);
        let longest = head.x as usize + 1;
        let length = length.unwrap_or(self.snake.len().min(longest));
        if !(1..=longest).contains(&length) {
            return Err(InvalidRules::StartLength { length, longest });
        }
        let heading = Direction::Right;
        Ok(Self {
            size,
            snake: straight_snake(head, length),
            heading,
            ..self
        })
    }

    /// Checks rules that came from a player or a file. The systems rely on all of this.
    pub(crate) fn validate(&self) -> Result<(), InvalidRules> {
        if let Some(battle) = self.battle {
            return battle.validate(self);
        }
        check_size(self.size)?;
        if self
            .expedition
            .is_some_and(|rank| !Rank::ALL.contains(&rank) || *self != rank.rules())
        {
            return Err(InvalidRules::Expedition);
        }
        if !Self::FOODS.contains(&self.foods) {
            return Err(InvalidRules::Foods(self.foods));
        }
        if !Self::POINTS.contains(&self.points) {
            return Err(InvalidRules::Points(self.points));
        }
        let pace = self.pace;
        let in_range = [pace.notch_ms, pace.fastest_ms, pace.slowest_ms]
            .iter()
            .all(|ms| Self::STEP_MS.contains(ms));
        if !in_range || !(pace.fastest_ms..=pace.slowest_ms).contains(&pace.start_ms) {
            return Err(InvalidRules::Pace);
        }
        match &self.level {
            Some(level) => level.validate(self)?,
            None if !self.snake_is_whole() => return Err(InvalidRules::Snake),
            None => {}
        }
        self.twists.iter().try_for_each(|&twist| self.admits(twist))
    }

    /// Whether `twist` can be played with these rules and their other twists.
    pub(crate) fn admits(&self, twist: Twist) -> Result<(), InvalidRules> {
        if let Some(reason) = twist.info().solo_only.filter(|_| self.has_several_snakes()) {
            return Err(InvalidRules::Unfit { twist, reason });
        }
        if twist == Twist::Mirror && !twists::has_mirror_image(self) {
            return Err(InvalidRules::NoMirrorImage);
        }
        let clash = |&other: &Twist| {
            Some(InvalidRules::Clash {
                pair: [twist, other],
                reason: twist.clash_with(other)?,
            })
        };
        self.twists.iter().find_map(clash).map_or(Ok(()), Err)
    }

    pub(crate) fn allows(size: Size) -> bool {
        Self::SIDES.contains(&size.width) && Self::SIDES.contains(&size.height)
    }

    /// Where a step from `cell` leads.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        match self.maze() {
            Some(maze) => maze.neighbour(cell, direction),
            None => self.size.neighbour(cell, direction, self.edges),
        }
    }

    /// The step that leads from one cell to the other, if they are neighbours.
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.neighbour(from, direction) == to)
    }

    fn snake_is_whole(&self) -> bool {
        let snake = &self.snake;
        (1..self.size.area()).contains(&snake.len())
            && snake.iter().all(|&cell| self.size.contains(cell))
            && snake.iter().collect::<BTreeSet<_>>().len() == snake.len()
            && snake
                .windows(2)
                .all(|pair| self.direction_between(pair[1], pair[0]).is_some())
    }
}

fn check_size(size: Size) -> Result<(), InvalidRules> {
    Rules::allows(size)
        .then_some(())
        .ok_or(InvalidRules::Size(size))
}

/// A snake that trails to the left of its head.
pub(super) fn straight_snake(head: Cell, length: usize) -> Vec<Cell> {
    (0..length as i32)
        .map(|back| Cell::new(head.x - back, head.y))
        .collect()
}
