//! The three ways to play a party, as the rules hold them.

mod dealing;
mod fruit_race;
mod last_snake;
mod together;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub(crate) use self::{
    fruit_race::{FruitRace, RaceCharm},
    last_snake::{BeetleRules, LastSnake, Teams},
    together::Together,
};
use super::{InvalidRules, Rules, Seat};

/// A way to play a party. The comments are the text of `--help`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PartyKind {
    /// The last snake alive wins the round
    LastSnake,
    /// The most fruit in two minutes wins, and a fallen snake comes back
    #[default]
    FruitRace,
    /// Everyone fights the creatures and the bosses, with shared hearts
    Together,
}

impl PartyKind {
    /// How many snakes can play it.
    pub(crate) fn snakes(self) -> RangeInclusive<usize> {
        match self {
            Self::LastSnake | Self::FruitRace => 2..=Seat::MOST,
            Self::Together => 1..=Together::MOST_SNAKES,
        }
    }
}

/// A way to play, with all the numbers and creatures that it is played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PartyRules {
    LastSnake(LastSnake),
    FruitRace(FruitRace),
    Together(Together),
}

impl PartyRules {
    pub(crate) fn kind(&self) -> PartyKind {
        match self {
            Self::LastSnake(_) => PartyKind::LastSnake,
            Self::FruitRace(_) => PartyKind::FruitRace,
            Self::Together(_) => PartyKind::Together,
        }
    }

    /// These may come from a stranger, so nothing about them is taken on trust.
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), InvalidRules> {
        let is_valid = match self {
            Self::LastSnake(it) => it.is_valid(rules),
            Self::FruitRace(it) => it.is_valid(rules),
            Self::Together(it) => it.is_valid(rules),
        };
        let is_on_plain_level = rules.level.is_some()
            && rules.battle.is_none()
            && rules.goal().is_none()
            && rules.rank().is_none()
            && !rules.is_puzzle();
        if is_valid && is_on_plain_level && self.kind().snakes().contains(&rules.snakes()) {
            Ok(())
        } else {
            Err(InvalidRules::Party)
        }
    }
}

impl Rules {
    /// A round that was stored before there were three ways to play has no kind.
    pub(crate) fn party_kind(&self) -> Option<PartyKind> {
        self.party.as_deref().map(PartyRules::kind)
    }

    pub(crate) fn fruit_race(&self) -> Option<&FruitRace> {
        match self.party.as_deref()? {
            PartyRules::FruitRace(race) => Some(race),
            _ => None,
        }
    }

    pub(crate) fn together(&self) -> Option<&Together> {
        match self.party.as_deref()? {
            PartyRules::Together(together) => Some(together),
            _ => None,
        }
    }

    /// The rounds that win a match, for which the players have `chosen` that many.
    pub(crate) fn wins_needed(&self, chosen: u8) -> u8 {
        match self.together() {
            Some(_) => Together::WORLDS,
            None => chosen,
        }
    }

    pub(crate) fn has_teams(&self) -> bool {
        matches!(self.party.as_deref(), Some(PartyRules::LastSnake(it)) if it.teams == Teams::Two)
    }

    /// The number of the side that `seat` plays for. The seats of a side win together.
    pub(crate) fn side_of(&self, Seat(seat): Seat) -> usize {
        match self.party.as_deref() {
            Some(PartyRules::LastSnake(it)) if it.teams == Teams::Two => seat % 2,
            Some(PartyRules::Together(_)) => 0,
            _ => seat,
        }
    }
}
