//! What to play: rules, with where they came from.

use bevy::prelude::*;
use jiff::civil::Date;

use super::daily;
use crate::{
    game::{Mode, Rules},
    levels::Level,
    replay::Replay,
};

/// What the game shows first.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    /// The title menu.
    Menu,
    /// A run, waiting for the first key. Rules that cannot be played open the menu instead.
    Play(Game),
    /// The autopilot playing, on the same terms.
    Watch(Game),
    /// The replay viewer.
    Replay(Box<Replay>),
}

/// Something to play, again and again.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    /// With no seed, each run gets its own.
    pub(crate) seed: Option<u64>,
    /// The day whose challenge this is.
    pub(crate) daily: Option<Date>,
    /// The name of the level that it is on.
    pub(crate) level: Option<String>,
}

impl Game {
    /// Makes every run of it start from this seed.
    pub fn seeded(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    pub(crate) fn daily(day: Date) -> Self {
        let (rules, seed) = daily::challenge(day);
        Self {
            daily: Some(day),
            ..Self::from(rules).seeded(seed)
        }
    }

    /// `None` if the level cannot be played by that many.
    pub(crate) fn of_level(level: &Level, snakes: usize) -> Option<Self> {
        Some(Self {
            level: Some(level.name.clone()),
            ..level.rules(snakes).ok()?.into()
        })
    }

    pub(crate) fn of_replay(replay: &Replay) -> Self {
        let details = replay.details.as_ref();
        let daily = details.and_then(|details| details.daily);
        let level = details.and_then(|details| details.level.clone());
        Self {
            rules: replay.rules.clone(),
            seed: daily.map(|_| replay.seed),
            daily,
            level,
        }
    }
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            daily: None,
            level: None,
        }
    }
}

impl From<Mode> for Game {
    fn from(mode: Mode) -> Self {
        mode.rules().into()
    }
}
