//! The rules of Fruit race. `assets/party/fruit-race.toml` has today's numbers, and says what each is.

use std::ops::RangeInclusive;

use bevy::prelude::Reflect;
use serde::{Deserialize, Serialize};

use crate::game::rules::{Rules, Twist};

const SECONDS: RangeInclusive<u32> = 1..=600;
const MILLISECONDS: RangeInclusive<u32> = 1..=600_000;
const REACH: RangeInclusive<u32> = 1..=16;
/// This is the range of each share in percent, and of each amount of fruit.
const AMOUNT: RangeInclusive<u32> = 0..=100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FruitRace {
    pub(crate) seconds: u32,
    pub(crate) rush_seconds: u32,
    pub(crate) overtime_seconds: u32,
    pub(crate) full_grown: usize,
    pub(crate) fall: Fall,
    pub(crate) steal: Steal,
    pub(crate) charms: Charms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fall {
    pub(crate) percent: u32,
    pub(crate) most_fruit: u32,
    pub(crate) return_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Steal {
    pub(crate) reach: u32,
    pub(crate) percent: u32,
    pub(crate) least_fruit: u32,
    pub(crate) safe_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charms {
    pub(crate) kinds: Vec<RaceCharm>,
    pub(crate) gap_ms: u32,
    pub(crate) most_lying: u32,
    pub(crate) worn_ms: u32,
    pub(crate) magnet_reach: u32,
    pub(crate) frost: Attack,
    pub(crate) frozen_ms: u32,
    pub(crate) spit: Attack,
    pub(crate) spit_fruit: u32,
}

/// How far a charm strikes, and how long it waits before it strikes again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub(crate) reach: u32,
    pub(crate) gap_ms: u32,
}

/// The charms that lie about. Each has the name, the bead and the sound of one of the Expedition's.
#[derive(
    Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RaceCharm {
    /// Fruit drifts to the head.
    Magnet,
    /// It takes one crash.
    Helmet,
    /// Two sides of a rival are enough to steal.
    Lasso,
    /// A rival whose head comes near is frozen for a moment.
    Frost,
    /// It knocks fruit out of a rival that lies straight ahead.
    Spit,
}

impl RaceCharm {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether everyone has its power already, from one of `rules`' twists.
    pub(crate) fn is_needless(self, rules: &Rules) -> bool {
        match self {
            Self::Magnet => rules.twists.contains(&Twist::Magnet),
            Self::Helmet => rules.twists.contains(&Twist::Helmet),
            Self::Lasso | Self::Frost | Self::Spit => false,
        }
    }
}

impl FruitRace {
    pub(super) fn is_valid(&self, rules: &Rules) -> bool {
        let Self {
            fall,
            steal,
            charms,
            ..
        } = self;
        let times = [
            fall.return_ms,
            steal.safe_ms,
            charms.gap_ms,
            charms.worn_ms,
            charms.frost.gap_ms,
            charms.frozen_ms,
            charms.spit.gap_ms,
        ];
        let reaches = [
            steal.reach,
            charms.magnet_reach,
            charms.frost.reach,
            charms.spit.reach,
        ];
        let amounts = [
            fall.percent,
            fall.most_fruit,
            steal.percent,
            steal.least_fruit,
            charms.most_lying,
            charms.spit_fruit,
        ];
        rules.boss().is_none()
            && rules.hearts() == 1
            && SECONDS.contains(&self.seconds)
            && self.rush_seconds <= self.seconds
            && self.overtime_seconds <= *SECONDS.end()
            && self.full_grown > 1
            && times.iter().all(|it| MILLISECONDS.contains(it))
            && reaches.iter().all(|it| REACH.contains(it))
            && amounts.iter().all(|it| AMOUNT.contains(it))
    }
}
