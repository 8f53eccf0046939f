//! The settings of a Battlesnake game. Its systems are in `game/variants/battle`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{InvalidRules, Mode, Rules, Seat};
use crate::game::cell::{Cell, Edges, Size};

/// A step in the window lasts this long, unless a bot takes longer.
const STEP_MS: u32 = 180;

/// The settings of a Battlesnake game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Battle {
    pub(crate) game_type: GameType,
    pub(crate) map: Map,
    pub(crate) snakes: usize,
    /// The chance of a new food in each step, in per cent.
    pub(crate) food_chance: u8,
    pub(crate) minimum_food: u16,
    pub(crate) hazard_damage: u8,
    pub(crate) steps_per_shrink: u32,
    #[serde(default)]
    pub(crate) start_colours: StartColours,
}

/// Where the snakes start, on the floor seen as a chessboard. Heads on different colours can never meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StartColours {
    /// The colours fall as they may. Replays that do not say otherwise were played so.
    #[default]
    Any,
    /// Every snake starts on the colour of the first.
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameType {
    /// The last snake alive wins
    Standard,
    /// The game lasts until every snake has died
    Solo,
    /// The edges wrap round
    Wrapped,
    /// Hazards close in from the sides
    Royale,
    /// There is no food, and snakes grow on every turn
    Constrictor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Map {
    /// An open floor
    Standard,
    /// Hazards close in from the sides, in any type of game
    Royale,
}

impl Battle {
    /// Every turn's request lists the whole board, so a battle's is smaller than other games' may be.
    pub(crate) const SIDES: RangeInclusive<i32> = 5..=64;
    pub(super) const START_LENGTH: usize = 3;

    pub(crate) fn rules(self, size: Size) -> Rules {
        let classic = Mode::Classic.rules();
        Rules {
            size,
            edges: match self.game_type {
                GameType::Wrapped => Edges::Wrap,
                _ => Edges::Walls,
            },
            // The seed decides where the snakes really start.
            snake: vec![Cell::new(1, 1)],
            pace: classic.pace.fixed_at(STEP_MS),
            battle: Some(self),
            ..classic
        }
    }

    pub(super) fn validate(self, rules: &Rules) -> Result<(), InvalidRules> {
        let Size { width, height } = rules.size;
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(InvalidRules::BattleSize(rules.size));
        }
        let is_valid = (1..=Seat::MOST).contains(&self.snakes)
            && self.food_chance <= 100
            && self.steps_per_shrink > 0
            && *rules == self.rules(rules.size);
        if !is_valid {
            return Err(InvalidRules::Battle);
        }
        Ok(())
    }

    /// The game is over when no more than this many snakes are alive.
    pub(crate) fn survivors(self) -> usize {
        let is_alone = self.game_type == GameType::Solo || self.snakes <= 1;
        if is_alone { 0 } else { 1 }
    }

    pub(crate) fn has_hazards(self) -> bool {
        self.game_type == GameType::Royale || self.map == Map::Royale
    }

    /// The cell where the first food lies, and that the snakes start out towards.
    pub(crate) fn centre(size: Size) -> Cell {
        Cell::new((size.width - 1) / 2, (size.height - 1) / 2)
    }

    pub(crate) fn is_constrictor(self) -> bool {
        self.game_type == GameType::Constrictor
    }
}
