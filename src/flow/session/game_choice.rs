//! What to play: rules, with where they came from.

use std::sync::Arc;

use jiff::civil::Date;

use super::challenge::{daily_challenge, day_of_challenge};
use crate::{
    game::{Mode, Rules},
    levels::{JourneyLevel, JourneyWorld, Level, journey_levels},
    replay::{Replay, Sender},
};

/// Something to play, again and again.
#[derive(Clone, Debug)]
pub struct GameChoice {
    pub(crate) rules: Rules,
    /// With no seed, each run gets its own.
    pub(crate) seed: Option<u64>,
    /// The day whose challenge this is.
    pub(crate) daily: Option<Date>,
    /// The name of the level that it is on.
    pub(crate) level: Option<String>,
    /// The level's world.
    pub(crate) world: Option<JourneyWorld>,
    /// The level's line for the player. It may be empty.
    pub(crate) hint: String,
    /// The run that is raced against.
    pub(crate) ghost: Option<Arc<Replay>>,
}

impl GameChoice {
    /// Makes every run of it start from this seed.
    pub fn seeded(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    pub(crate) fn daily(day: Date) -> Self {
        let (rules, seed) = daily_challenge(day);
        Self {
            daily: Some(day),
            ..Self::from(rules).seeded(seed)
        }
    }

    /// The level at this place in the Journey.
    pub(crate) fn journey(index: usize) -> Self {
        let stop = &journey_levels()[index];
        Self::on_level(stop.rules.clone(), &stop.level)
    }

    /// `None` if the level cannot be played by that many.
    pub(crate) fn of_level(level: &Level, snakes: usize) -> Option<Self> {
        Some(Self::on_level(level.rules(snakes).ok()?, level))
    }

    /// `rules` must be those of `level`.
    pub(crate) fn on_level(rules: Rules, level: &Level) -> Self {
        Self {
            level: Some(level.name.clone()),
            world: Some(JourneyWorld::of_level(level)),
            hint: level.hint.clone(),
            ..rules.into()
        }
    }

    /// The game of `replay` on its seed, with its snake as a ghost.
    pub(crate) fn racing(replay: Replay, today: Date) -> Self {
        // Only today's true challenge counts as the daily, whatever a friend's file says.
        let is_todays = day_of_challenge(&replay.rules, replay.seed) == Some(today);
        let game = Self::of_replay(&replay).seeded(replay.seed);
        Self {
            daily: is_todays.then_some(today),
            ghost: Some(Arc::new(replay)),
            ..game
        }
    }

    /// The friend whose ghost is raced, and their run.
    pub(crate) fn challenger(&self) -> Option<(&Sender, &Replay)> {
        let ghost = self.ghost.as_deref()?;
        Some((ghost.sender.as_ref()?, ghost))
    }

    /// Its place in the Journey. A player's level can have a Journey level's rules, and still be another level.
    pub(crate) fn journey_index(&self) -> Option<usize> {
        let index = JourneyLevel::named(&self.rules, self.level.as_deref())?;
        // A continued run has no hint.
        let has_own_hint = !self.hint.is_empty() && self.hint != journey_levels()[index].level.hint;
        (!has_own_hint).then_some(index)
    }

    pub(crate) fn world_shown(&self) -> JourneyWorld {
        self.world.unwrap_or_else(|| JourneyWorld::of(&self.rules))
    }

    pub(crate) fn of_replay(replay: &Replay) -> Self {
        let details = replay.details.as_ref();
        let daily = details.and_then(|details| details.daily);
        let level = details.and_then(|details| details.level.clone());
        Self {
            // Only a daily challenge is played again on the same seed.
            seed: daily.is_some().then_some(replay.seed),
            daily,
            level,
            world: details.and_then(|details| details.world),
            ..replay.rules.clone().into()
        }
    }
}

impl From<Rules> for GameChoice {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            daily: None,
            level: None,
            world: None,
            hint: String::new(),
            ghost: None,
        }
    }
}

impl From<Mode> for GameChoice {
    fn from(mode: Mode) -> Self {
        mode.rules().into()
    }
}
