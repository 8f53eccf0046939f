//! Everything that can differ between two games of Snake, as plain data. No system lives here.

mod battle;
mod battle_starts;
mod boss;
mod boss_tricks;
mod cards;
mod errors;
pub(crate) mod expedition;
pub(crate) mod goal;
mod level;
mod level_checks;
mod maze;
mod mirror;
mod modes;
mod outcome;
mod pace;
mod party;
mod rank;
mod seat;
mod species;
mod starts;
mod step_values;
mod twist;
mod validation;
mod wave_pace;

use std::{collections::BTreeSet, iter, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    battle::{Battle, GameType, Map, StartColours},
    boss::{BossPhase, BossRules, BossShape, Weakness},
    boss_tricks::{BossAttack, Charge, Slither, Stalk, Sting, Trick},
    cards::{Card, Gift, Perk},
    errors::InvalidRules,
    goal::{Goal, Strength},
    level::{LevelPlan, LevelRules, Tempo},
    maze::{Maze, MazeError, Tile},
    pace::PaceDriver,
    party::{BeetleRules, FruitRace, LastSnake, PartyKind, PartyRules, RaceCharm, Teams, Together},
    rank::Rank,
    species::{Attack, Gait, Side, Species},
    starts::Start,
    step_values::{EndRule, GrowthTiming, MeetingLength, Reversal, SwappingHeads},
    wave_pace::WavePace,
};
pub use self::{
    errors::RulesError, modes::Mode, outcome::Outcome, pace::Pace, seat::Seat, twist::Twist,
};
use crate::game::cell::{Cell, Direction, Edges, Size};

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
    #[serde(rename = "charm_expedition")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) expedition: Option<expedition::ExpeditionRules>,
    /// The same for the expedition with cards, which only stored runs have.
    #[serde(rename = "expedition")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) card_expedition: Option<Rank>,
    /// A Battlesnake game has these settings, and no other rules of its own but its size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) battle: Option<Battle>,
    /// The way that a party is played. Without it, several snakes play the first release's Last snake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) party: Option<Box<PartyRules>>,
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

impl Rules {
    pub(crate) const SIDES: RangeInclusive<i32> = 4..=256;
    pub(crate) const FOODS: RangeInclusive<usize> = 1..=4096;

    /// Whether a floor may have this size.
    pub(crate) fn allows(size: Size) -> bool {
        Self::SIDES.contains(&size.width) && Self::SIDES.contains(&size.height)
    }

    /// How many snakes play.
    pub fn snakes(&self) -> usize {
        if let Some(level) = &self.level {
            level.snakes
        } else if let Some(battle) = self.battle {
            battle.snakes
        } else {
            1
        }
    }

    pub(crate) fn has_several_snakes(&self) -> bool {
        self.snakes() > 1
    }

    /// Whether this is a round of a match, or a battle. A level with rivals to outlast is one player's game.
    pub(crate) fn is_party(&self) -> bool {
        let is_plain_round = self.has_several_snakes() && self.rivals().is_none();
        self.party.is_some() || self.battle.is_some() || is_plain_round
    }

    /// Where a step from `cell` leads.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        match self.maze() {
            Some(maze) => maze.neighbour(cell, direction),
            None => self.size.neighbour(cell, direction, self.edges),
        }
    }

    /// Where each of the four steps from `cell` leads.
    pub(crate) fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        Direction::ALL.map(|way| self.neighbour(cell, way))
    }

    /// The endless line of cells that lies straight on from `cell`, which is not one of them.
    pub(crate) fn cells_ahead(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        iter::successors(Some(cell), move |&cell| Some(self.neighbour(cell, way))).skip(1)
    }

    /// The step that leads from one cell to the other, if they are neighbours.
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.neighbour(from, direction) == to)
    }
}
