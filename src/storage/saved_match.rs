//! A local match that has not been won yet.

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    DataDir, FileError, StorageProblem,
    files::Format,
    saved_run::{RunLocks, read_saves},
};
use crate::{
    game::{Rules, Seat, Strength, party::Exploits},
    levels::JourneyWorld,
    player::progress::{Hat, Skin},
    replay::Replay,
    text::cause::Cause,
};

const EXTENSION: &str = "match";
const MOST_WINS: u8 = 9;
/// This is far more than any match needs, and far from overflowing a count.
const MOST_ROUNDS: u64 = 1_000_000;

/// The match that the party's lobby offers to continue.
#[derive(Resource)]
pub(crate) struct UnfinishedMatch(pub(crate) Option<SavedMatch>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedMatch {
    pub(crate) id: u64,
    pub(crate) date: Timestamp,
    pub(crate) rules: Rules,
    pub(crate) level: Option<String>,
    pub(crate) world: Option<JourneyWorld>,
    pub(crate) seats: Vec<SavedSeat>,
    pub(crate) wins_needed: u8,
    pub(crate) rounds_played: u64,
    /// The round that was under way, unless the match was left between two.
    pub(crate) round: Option<Replay>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedSeat {
    pub(crate) steered_by: SteeredBy,
    pub(crate) name: String,
    pub(crate) colour: usize,
    pub(crate) skin: Skin,
    #[serde(default)]
    pub(crate) hat: Hat,
    pub(crate) wins: u64,
    pub(crate) steps_alive: u64,
    #[serde(default)]
    pub(crate) exploits: Exploits,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SteeredBy {
    Keys {
        side: usize,
    },
    Gamepad {
        /// Which gamepad it was is known only until the game is closed.
        #[serde(skip)]
        entity: Option<Entity>,
    },
    Rival {
        strength: Strength,
    },
}

impl Format for SavedMatch {
    const NAME: &str = "snake-saved-match";
    const LIMIT_MB: u64 = Replay::LIMIT_MB;

    fn check(&self) -> Result<(), Cause> {
        self.rules.validate()?;
        if !self.rules.is_party() || self.rules.battle.is_some() {
            return Err(Cause::technical("its rules are not a party's"));
        }
        if self.wins_needed > MOST_WINS || self.rounds_played > MOST_ROUNDS {
            return Err(Cause::technical("it is longer than any match"));
        }
        let is_sound = |seat: &SavedSeat| {
            seat.colour < Seat::MOST
                && seat.wins < self.rules.wins_needed(self.wins_needed).into()
                && !matches!(seat.steered_by, SteeredBy::Keys { side: 2.. })
        };
        if self.seats.len() != self.rules.snakes() || !self.seats.iter().all(is_sound) {
            return Err(Cause::technical("its seats do not fit its rules"));
        }
        match &self.round {
            Some(round) if round.rules != self.rules => {
                Err(Cause::technical("its round has other rules"))
            }
            Some(round) => round.check(),
            None => Ok(()),
        }
    }
}

impl DataDir {
    /// Loads the latest match that no other copy of the game has open. Any others stay for a later start.
    pub(super) fn load_saved_match(
        &self,
        locks: &mut RunLocks,
        problems: &mut Vec<StorageProblem>,
    ) -> Option<SavedMatch> {
        let path_of = |saved: &SavedMatch| self.match_path(saved.id);
        let mut matches = read_saves(&self.saved_folder(), EXTENSION, path_of, problems);
        matches.sort_by_key(|saved| saved.date);
        matches.into_iter().rfind(|it| locks.take(self, it.id))
    }

    pub(super) fn save_match(&self, saved: &SavedMatch) -> Result<(), FileError> {
        saved.write(&self.match_path(saved.id))
    }

    pub(super) fn match_path(&self, id: u64) -> PathBuf {
        self.saved_path(id).with_extension(EXTENSION)
    }
}
