//! Runs as data. Rules, a seed and the moves fix a run, so they are all that a replay holds.

mod moves;
mod recording;
mod script;
mod sender;
mod simulation;
mod timeline;

use std::ops::Not;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    moves::MAX_STEPS,
    recording::{Recording, plugin},
    script::Script,
    sender::Sender,
};
pub use self::{
    moves::{Moves, MovesError},
    simulation::{Pilot, Simulation},
    timeline::Timeline,
};
use crate::{
    game::{Body, Move, Outcome, Rules, Run, Score, Steering},
    levels::{Feats, JourneyWorld},
    text::language::local_date,
};

/// A whole run, or the start of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// Each snake's moves, player one's first.
    #[serde(deserialize_with = "moves::one_for_each_snake")]
    pub(crate) moves: Vec<Moves>,
    /// How the run claims to end.
    pub(crate) end: Summary,
    /// Whether the autopilot steered or advised.
    #[serde(rename = "assisted")]
    pub(crate) used_autopilot: bool,
    /// These are present when a person played it in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) details: Option<Details>,
    /// This is present when it was shared with a friend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sender: Option<Sender>,
}

/// What the score tables say of a run, besides how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// This tells apart two runs that went the same way.
    pub(crate) id: u64,
    pub(crate) date: Timestamp,
    pub(crate) time_ms: u64,
    pub(crate) meals: u32,
    /// The game time at each split that the run reached.
    pub(crate) splits_ms: Vec<u64>,
    /// The day whose challenge this was.
    pub(crate) daily: Option<Date>,
    /// The name of the level that it was played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
    /// The world that the level's file asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) world: Option<JourneyWorld>,
    /// Such runs have score tables of their own.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) with_assists: bool,
    /// Whose round of a party it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) part: Option<Part>,
    /// How the run that it raced against had ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ghost: Option<Summary>,
    /// The stars that a win of a Journey level earned. A win from before there were feats has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) feats: Option<Feats>,
}

/// The part that the people at this machine had in a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    /// All the people were here, and one of them had the first seat.
    Local,
    /// The first of them had this seat, whose snake came to this end.
    Online { seat: usize, end: Summary },
    /// They only watched an online round.
    Watched,
}

impl Details {
    /// A daily challenge belongs to its own day, wherever and whenever it was finished.
    pub(crate) fn day(&self) -> Date {
        self.daily.unwrap_or_else(|| local_date(self.date))
    }
}

/// Where player one's run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub outcome: Ending,
    /// The steps played.
    pub steps: u64,
    /// The snake's length.
    pub length: usize,
    /// The score.
    pub score: u64,
}

/// An [`Outcome`], or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The moves ran out first.
    Unfinished,
    /// The run ended.
    #[serde(untagged)]
    Finished(Outcome),
}

impl Summary {
    pub(crate) fn is_win(&self) -> bool {
        self.outcome == Ending::Finished(Outcome::Won)
    }

    pub(crate) fn new(run: &Run, body: &Body, score: &Score) -> Self {
        Self {
            outcome: run.outcome.map_or(Ending::Unfinished, Ending::Finished),
            steps: run.steps,
            length: body.length(),
            score: score.points,
        }
    }
}

impl Replay {
    /// The option that is taken in the step after so many `steps`, if that is a choice.
    pub(crate) fn choice_after(&self, steps: u64) -> Option<u8> {
        let moves = self.moves.first()?.iter();
        let mut of_steps = moves.filter(|it| !matches!(it, Move::Faster | Move::Slower));
        match of_steps.nth(steps as usize)? {
            Move::Choose(number) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn with_assists(&self) -> bool {
        self.details.as_ref().is_some_and(|it| it.with_assists)
    }

    /// Whether player one is known to have been a person here, outside an online party.
    pub(crate) fn is_own_first_seat(&self) -> bool {
        let part = self.details.as_ref().and_then(|details| details.part);
        !self.rules.is_party() || part == Some(Part::Local)
    }

    /// A controller for each seat, which plays its moves.
    pub(crate) fn scripts(&self) -> Vec<Steering> {
        let scripts = self.moves.iter().cloned().map(Script::new);
        scripts.map(Steering::new).collect()
    }
}
