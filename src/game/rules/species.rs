//! A kind of creature, as a file in `assets/creatures` describes it.
//!
//! A level's rules hold a copy of each species that it uses, so retuning a file changes no stored run.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::cell::Direction;

/// How a kind of creature moves, which sides it guards, and what it does to a snake.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(opaque)]
#[serde(deny_unknown_fields)]
pub(crate) struct Species {
    /// The name of its file, which also names its pictures, sounds and messages.
    #[serde(default)]
    pub(crate) name: String,
    /// The letter that stands for it in a level.
    pub(crate) mark: char,
    pub(crate) gait: Gait,
    /// A creature that can do harm takes longer than this if a person needs that to see it coming.
    pub(crate) steps_per_move: u8,
    /// A head that runs into one of these sides crashes. On any other it bites.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) guards: Vec<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) attack: Option<Attack>,
    #[serde(default = "one")]
    pub(crate) health: u8,
}

fn one() -> u8 {
    1
}

/// How a creature chooses where to go. Every number counts steps or cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Gait {
    /// It never moves.
    Still,
    /// It walks straight, and turns at obstacles.
    March,
    /// It wanders, and edges away from a body.
    Amble,
    /// It wanders, but runs in every step from a head that is this near.
    Flee { within: u8 },
    /// It takes the shortest way to a head.
    Chase,
    /// It makes for the nearest part of a snake.
    Sidle,
    /// It wanders until it sees a head along a line, and then rushes down that line.
    Charge {
        sight: u8,
        wind_up: u8,
        /// The cells that it runs, not counting ice.
        reach: u8,
        /// How long it is dazed by what it runs into.
        daze: u8,
    },
    /// It goes under the floor, and comes up near a head.
    Burrow { up_for: u8, under_for: u8 },
    /// It flies to a food, and eats it.
    Fly { pecks_for: u8 },
}

/// A side of a creature, as seen from the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Front,
    Flanks,
    Back,
}

/// What a creature does to a snake, besides being in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Attack {
    /// A head crashes if it steps onto a cell just as the creature arrives there.
    Pounce,
    /// It cuts a body that lies beside it, and the rest of the snake is lost.
    Snip,
}

impl Side {
    /// The side that a head meets if it is going `way`, and the creature is `facing` that way.
    pub(crate) fn met(facing: Direction, way: Direction) -> Self {
        if way == facing {
            Self::Back
        } else if way == facing.opposite() {
            Self::Front
        } else {
            Self::Flanks
        }
    }
}

impl Species {
    /// Each of a species' numbers lies in this range.
    pub(crate) const NUMBERS: RangeInclusive<u8> = 1..=100;
    const LONGEST_NAME: usize = 24;

    /// Whether `letter` can stand for a creature. A `v` is a start.
    pub(crate) fn is_mark(letter: char) -> bool {
        letter.is_ascii_lowercase() && letter != 'v'
    }

    /// Whether `name` is safe to make a path or a message's id of.
    pub(crate) fn is_name(name: &str) -> bool {
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter == '-';
        (1..=Self::LONGEST_NAME).contains(&name.len()) && name.chars().all(is_plain)
    }

    /// Whether meeting it can end a run, or cost length.
    pub(crate) fn is_dangerous(&self) -> bool {
        !self.guards.is_empty() || self.attack.is_some() || matches!(self.gait, Gait::Charge { .. })
    }

    pub(crate) fn pounces(&self) -> bool {
        self.attack == Some(Attack::Pounce)
    }

    pub(crate) fn keeps_to_floor(&self) -> bool {
        !matches!(self.gait, Gait::Burrow { .. } | Gait::Fly { .. })
    }

    pub(crate) fn guards_all_round(&self) -> bool {
        let sides = [Side::Front, Side::Flanks, Side::Back];
        sides.iter().all(|side| self.guards.contains(side))
    }

    /// A species may come from a stranger's replay, so nothing about it is taken on trust.
    pub(crate) fn is_valid(&self) -> bool {
        let mut numbers = vec![self.steps_per_move, self.health];
        match self.gait {
            Gait::Still | Gait::March | Gait::Amble | Gait::Chase | Gait::Sidle => {}
            Gait::Flee { within } => numbers.push(within),
            Gait::Charge {
                sight,
                wind_up,
                reach,
                daze,
            } => numbers.extend([sight, wind_up, reach, daze]),
            Gait::Burrow { up_for, under_for } => numbers.extend([up_for, under_for]),
            Gait::Fly { pecks_for } => numbers.push(pecks_for),
        }
        numbers.iter().all(|number| Self::NUMBERS.contains(number))
            && Self::is_mark(self.mark)
            && Self::is_name(&self.name)
            && self.guards.len() <= 3
    }
}
