//! The choices in the party's lobby.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::checks::within;
use crate::{
    game::{PartyKind, Seat, Strength, Teams, Twist},
    levels::arenas,
    text::{cause::Cause, terminal::is_line},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartySetUp {
    pub(crate) rule: PartyKind,
    pub(crate) teams: Teams,
    pub(crate) rivals: usize,
    pub(crate) strength: Strength,
    /// A built-in level's id, or a level file's name. It is only ever compared, never opened.
    pub(crate) arena: String,
    /// The rounds that win a match.
    pub(crate) wins: u8,
    /// Each person's name, in the order of joining. An empty one stands for P1, P2 and so on.
    pub(crate) names: [String; PartySetUp::MOST_PEOPLE],
    /// Which of the theme's six snakes each person has.
    pub(crate) colours: [usize; PartySetUp::MOST_PEOPLE],
    pub(crate) twists: BTreeSet<Twist>,
}

impl Default for PartySetUp {
    fn default() -> Self {
        Self {
            rule: default(),
            teams: default(),
            rivals: 2,
            strength: Strength::Normal,
            arena: "arena-01".into(),
            wins: 5,
            names: default(),
            colours: [0, 1, 2, 3],
            twists: BTreeSet::new(),
        }
    }
}

impl PartySetUp {
    pub(crate) const MOST_PEOPLE: usize = 4;
    pub(crate) const LONGEST_NAME: usize = 12;
    pub(crate) const WINS: RangeInclusive<u8> = 1..=9;

    pub(super) fn check(&self) -> Result<(), Cause> {
        within(self.rivals, 0..=Seat::MOST)?;
        within(self.wins, Self::WINS)?;
        for (name, colour) in self.names.iter().zip(self.colours) {
            within(colour, 0..=Seat::MOST - 1)?;
            if !is_line(name, Self::LONGEST_NAME) {
                return Err(Cause::new("cause-bad-name").with("longest", Self::LONGEST_NAME));
            }
        }
        if self.twists.is_empty() {
            return Ok(());
        }
        // Any level for two snakes shows whether the twists suit a party, and each other.
        let mut rules = arenas()[0].rules(2)?;
        rules.twists.clone_from(&self.twists);
        Ok(rules.validate()?)
    }
}
