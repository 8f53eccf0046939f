//! The attacks and tricks that a boss's phases are made of. Every number counts steps, cells or times.

use serde::{Deserialize, Serialize};

use super::Species;

/// No trick makes more things than this, which keeps a step quick.
const MOST_THINGS: u8 = 8;
const LONGEST_REACH: u8 = 3;

/// How a boss goes after a snake, and what then leaves it open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BossAttack {
    /// It lines up and rushes down a lane. What it runs into dazes it.
    Charge(Charge),
    /// It stabs where a head is going. The last stab sticks in the floor.
    Sting(Sting),
    /// It hunts under the floor, and bursts up. After the last burst it lies as a mound.
    Burrow(Stalk),
    /// It hunts from the air, and dives. After the last dive it lands.
    Swoop(Stalk),
    /// It races to cut a snake off, and then tires.
    Slither(Slither),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charge {
    /// The fewest moves that it walks before a charge.
    pub(crate) walks: u8,
    pub(crate) wind_up: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sting {
    /// The moves that it walks before each stab, and more if no head is in range.
    pub(crate) walks: u8,
    pub(crate) range: u8,
    pub(crate) wind_up: u8,
    pub(crate) times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stalk {
    pub(crate) hunts_for: u8,
    pub(crate) wind_up: u8,
    pub(crate) times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slither {
    pub(crate) hunts_for: u8,
}

/// Something that a boss does besides its attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Trick {
    /// Only a body dazes a charger. At anything else it turns, and charges again this many times.
    TurnAtWalls { times: u8, wind_up: u8 },
    /// Rocks fall whenever a charge is stopped or a blow lands, and later crumble.
    ShakeRocks { count: u8, warning: u8, lasts: u8 },
    /// It calls a creature, unless the board has `most` of that species.
    Summon {
        species: String,
        every: u8,
        most: u8,
    },
    /// Its claws cut a body that lies this near.
    Snip { reach: u8, wind_up: u8 },
    /// The floor freezes behind it.
    LeaveIce { lasts: u8 },
    /// Before a slitherer tires, it runs rings round a head, and squeezes what is inside.
    Encircle { times: u8, wind_up: u8 },
    /// A swooper or burrower comes down only when this many lanterns are lit, or all that the board has.
    FearLight { lanterns: u8 },
    /// One dive in this many is at a lit lantern, and puts it out.
    SnuffLanterns { every: u8 },
}

fn are_in_range(numbers: &[u8]) -> bool {
    numbers.iter().all(|it| Species::NUMBERS.contains(it))
}

impl BossAttack {
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::Charge(it) => are_in_range(&[it.walks, it.wind_up]),
            Self::Sting(it) => are_in_range(&[it.walks, it.range, it.wind_up, it.times]),
            Self::Burrow(it) | Self::Swoop(it) => {
                are_in_range(&[it.hunts_for, it.wind_up, it.times])
            }
            Self::Slither(it) => are_in_range(&[it.hunts_for]),
        }
    }
}

impl Trick {
    pub(super) fn is_valid(&self) -> bool {
        match *self {
            Self::TurnAtWalls { times, wind_up } | Self::Encircle { times, wind_up } => {
                are_in_range(&[times, wind_up])
            }
            Self::ShakeRocks {
                count,
                warning,
                lasts,
            } => are_in_range(&[count, warning, lasts]) && count <= MOST_THINGS,
            Self::Summon { every, most, .. } => are_in_range(&[every, most]) && most <= MOST_THINGS,
            Self::Snip { reach, wind_up } => {
                are_in_range(&[reach, wind_up]) && reach <= LONGEST_REACH
            }
            Self::LeaveIce { lasts } => are_in_range(&[lasts]),
            Self::FearLight { lanterns } => are_in_range(&[lanterns]),
            Self::SnuffLanterns { every } => are_in_range(&[every]),
        }
    }
}
