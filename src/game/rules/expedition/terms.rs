//! The numbers that hold for a whole run: `assets/expedition/terms.toml`, and one rank of `ranks.toml`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    charm::Rarity,
    power::{self, Power},
};
use crate::game::rules::Twist;

/// An odd place may have these. Each leaves every creature within reach, and costs no more than a heart.
const ODD_TWISTS: [Twist; 5] = [
    Twist::Runaway,
    Twist::Fog,
    Twist::Shed,
    Twist::Mines,
    Twist::Arrows,
];
/// With more, a step could be too slow.
const CROWDS: RangeInclusive<u8> = 1..=40;

/// The file says what each of these means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terms {
    pub(crate) foods: u8,
    pub(crate) most_hearts: u8,
    pub(crate) grows_freely_to: u8,
    pub(crate) odd_twists: Vec<Twist>,
    pub(crate) waves: WaveTerms,
    pub(crate) deal: DealTerms,
    pub(crate) prices: Prices,
    /// A run that was stored without this has shops that sell none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) polish: Option<Polish>,
    pub(crate) prizes: Prizes,
    pub(crate) powers: Vec<Power>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WaveTerms {
    pub(crate) steps_apart: u8,
    pub(crate) early_at: u8,
    pub(crate) warning: u8,
    pub(crate) most_creatures: u8,
    pub(crate) health_per_stop: u8,
    pub(crate) hard_health: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DealTerms {
    pub(crate) odds: ByRarity,
    pub(crate) worn: u8,
    pub(crate) kin: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(crate) charm: ByRarity,
    pub(crate) heart: u8,
    pub(crate) upgrade: u8,
    pub(crate) reroll: u8,
    pub(crate) skip: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Polish {
    pub(crate) price: u8,
    pub(crate) might: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByRarity {
    common: u8,
    rare: u8,
    epic: u8,
}

impl ByRarity {
    pub(crate) fn of(self, rarity: Rarity) -> u8 {
        match rarity {
            Rarity::Common => self.common,
            Rarity::Rare => self.rare,
            Rarity::Epic => self.epic,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prizes {
    pub(crate) fight: Prize,
    pub(crate) hard: Prize,
    pub(crate) odd: Prize,
    pub(crate) boss: Prize,
}

/// What clearing a stage brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Prize {
    /// Each is a choice of one charm from three.
    pub(crate) picks: u8,
    /// Rare and epic charms are likelier by this many times their odds.
    pub(crate) luck: u8,
    pub(crate) coins: u8,
    pub(crate) hearts: u8,
}

impl Terms {
    pub(super) fn is_valid(&self) -> bool {
        (1..=ODD_TWISTS.len()).contains(&self.odd_twists.len())
            && self.odd_twists.iter().all(|it| ODD_TWISTS.contains(it))
            && self.foods > 0
            && self.waves.warning > 0
            && CROWDS.contains(&self.waves.most_creatures)
            && power::are_valid(&self.powers)
    }
}

/// What a rank makes of a run. The file says what each of these means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hardship {
    pub(crate) step_ms: u8,
    pub(crate) health: u8,
    pub(crate) crowds: u8,
    pub(crate) prices: u8,
    pub(crate) rest_hearts: u8,
    pub(crate) fewer_hearts: u8,
}

impl Hardship {
    const SHORTEST_STEP_MS: u8 = 60;

    pub(super) fn is_valid(self) -> bool {
        self.step_ms >= Self::SHORTEST_STEP_MS
    }
}
