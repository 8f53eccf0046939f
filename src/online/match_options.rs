//! What the host chooses for a match. A guest checks all of it, since the host is a stranger.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    people::{Driver, Member, players},
    reason::{Reason, require},
};
use crate::{
    game::{Rules, Strength},
    levels::JourneyWorld,
    player::settings::{PartySetUp, RivalColours},
    seating::Seating,
    standings::MatchSeat,
    text::terminal::is_line,
};

const LONGEST_LEVEL_NAME: usize = 100;
const STEP_MS: RangeInclusive<u32> = 50..=1000;

/// Where a match is played. A custom level travels inside its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchLevel {
    pub(crate) rules: Rules,
    pub(crate) name: Option<String>,
    pub(crate) world: Option<JourneyWorld>,
}

impl MatchLevel {
    pub(crate) fn new(rules: Rules, name: Option<&str>, world: Option<JourneyWorld>) -> Self {
        let tidy = |name: &str| {
            let letters = name.chars().filter(|letter| !letter.is_control());
            letters.take(LONGEST_LEVEL_NAME).collect()
        };
        Self {
            rules,
            name: name.map(tidy),
            world,
        }
    }

    fn check(&self) -> Result<(), Reason> {
        let rules = &self.rules;
        if let Err(error) = rules.validate() {
            return Err(Reason::BadRules(error.to_string()));
        }
        let pace = rules.pace;
        let is_party = rules.party.is_some();
        let is_steady = pace.fastest_ms == pace.slowest_ms && STEP_MS.contains(&pace.start_ms);
        let is_named = is_line(self.name.as_deref().unwrap_or(""), LONGEST_LEVEL_NAME);
        require(is_party && is_steady && is_named)
    }
}

/// What the host has chosen for the next match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchOptions {
    /// Rivals take the snakes that are left over.
    pub(crate) level: MatchLevel,
    pub(crate) strength: Strength,
    pub(crate) wins_needed: u8,
}

impl MatchOptions {
    pub(super) fn seats(&self, members: &[Member], rivals: RivalColours) -> Vec<MatchSeat<Driver>> {
        let people = players(members).map(|(driver, person)| (driver, person.clone()));
        Seating::of(&self.level.rules).fill(people, Driver::Rival, rivals)
    }

    /// Whether the way, the teams, the level and the twists are the same. The number of snakes may differ.
    pub(super) fn is_same_game_as(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|options| {
            let MatchLevel { rules, name, .. } = &options.level;
            let teams = Seating::of(rules).teams;
            (rules.party_kind(), teams, name, &rules.twists)
        });
        own == theirs
    }

    pub(super) fn check(&self) -> Result<(), Reason> {
        require(PartySetUp::WINS.contains(&self.wins_needed))?;
        self.level.check()
    }
}
