//! The choices in the party's lobby.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::checks::within;
use crate::{
    game::{PartyKind, Seat, Strength, Teams, Twist},
    levels::arenas,
    player::progress::{Hat, Skin},
    text::{cause::Cause, terminal::is_line},
};

/// The colour that each rival in turn would like, which decides who it is. It takes the next if that is a person's.
pub(crate) type RivalColours = [usize; Seat::MOST];

/// A match of Together has a round for each world.
const WORLDS_TOGETHER: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartySetUp {
    pub(crate) rule: PartyKind,
    pub(crate) teams: Teams,
    pub(crate) rivals: usize,
    /// The rivals who help in Together.
    pub(crate) allies: usize,
    pub(crate) rival_colours: RivalColours,
    pub(crate) strength: Strength,
    /// A built-in level's id, or a level file's name. It is only ever compared, never opened.
    pub(crate) arena: String,
    /// The rounds that win a match of Last snake.
    pub(crate) wins: u8,
    /// The rounds that win a match of Fruit race, which are far longer.
    pub(crate) race_wins: u8,
    /// Each person's name, in the order of joining. An empty one stands for P1, P2 and so on.
    pub(crate) names: [String; PartySetUp::MOST_PEOPLE],
    /// Which of the theme's six snakes each person has.
    pub(crate) colours: [usize; PartySetUp::MOST_PEOPLE],
    /// What each person after the first wears. The first wears the wardrobe's outfit.
    pub(crate) skins: [Skin; PartySetUp::MOST_PEOPLE - 1],
    pub(crate) hats: [Hat; PartySetUp::MOST_PEOPLE - 1],
    pub(crate) twists: BTreeSet<Twist>,
}

impl Default for PartySetUp {
    fn default() -> Self {
        Self {
            rule: default(),
            teams: default(),
            rivals: 2,
            allies: 0,
            rival_colours: [1, 2, 3, 4, 5, 0],
            strength: Strength::Normal,
            arena: "arena-01".into(),
            wins: 5,
            race_wins: 1,
            names: default(),
            colours: [0, 1, 2, 3],
            skins: default(),
            hats: default(),
            twists: BTreeSet::new(),
        }
    }
}

impl PartySetUp {
    pub(crate) const MOST_PEOPLE: usize = 4;
    pub(crate) const LONGEST_NAME: usize = 12;
    pub(crate) const WINS: RangeInclusive<u8> = 1..=9;

    /// The rounds that win a match of the chosen way.
    pub(crate) fn wins_needed(&self) -> u8 {
        match self.rule {
            PartyKind::LastSnake => self.wins,
            PartyKind::FruitRace => self.race_wins,
            PartyKind::Together => WORLDS_TOGETHER,
        }
    }

    /// The rivals that have been asked for in the chosen way.
    pub(crate) fn wanted_rivals(&self) -> usize {
        match self.rule {
            PartyKind::LastSnake | PartyKind::FruitRace => self.rivals,
            PartyKind::Together => self.allies,
        }
    }

    pub(crate) fn ask_for_rivals(&mut self, count: usize) {
        match self.rule {
            PartyKind::LastSnake | PartyKind::FruitRace => self.rivals = count,
            PartyKind::Together => self.allies = count,
        }
    }

    pub(super) fn check(&self) -> Result<(), Cause> {
        within(self.rivals, 0..=Seat::MOST)?;
        within(self.allies, 0..=Seat::MOST)?;
        within(self.wins, Self::WINS)?;
        within(self.race_wins, Self::WINS)?;
        for colour in self.rival_colours {
            within(colour, 0..=Seat::MOST - 1)?;
        }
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
