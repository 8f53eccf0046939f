//! Finds out whether a friend's run is what it claims to be, and may stand in a table.

use std::sync::atomic::{AtomicBool, Ordering};

use jiff::{ToSpan, civil::Date};
use serde::Serialize;

use crate::{
    game,
    levels::is_our_expedition,
    player::friends::FriendRun,
    replay::{Pilot, Replay, Simulation, Summary},
};

/// A friend in another time zone may be this many dates ahead.
const MOST_DAYS_AHEAD: i32 = 2;

/// What has become of a run. Each has the message `challenge-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finding {
    Checking,
    /// Its moves do not lead to its result.
    FalseResult,
    /// It claims a day whose challenge has other rules, or another seed.
    FalseDaily,
    Kept,
    /// The player has taken it out of the table.
    Removed,
    Own,
    Helped,
    PartOfFight,
    /// Its rivals, or its expedition's charms or worlds, are not this release's.
    OtherRules,
    TooEarly,
    /// The table has a better run by the same friend.
    Outdone,
    TableFull,
}

impl Finding {
    pub(crate) fn is_refusal(self) -> bool {
        matches!(self, Self::FalseResult | Self::FalseDaily)
    }

    /// This plays the whole run, so it belongs on another thread. `Kept` means that the run deserves a place.
    pub(super) fn of(run: &FriendRun, today: Date, is_cancelled: &AtomicBool) -> Self {
        let replay = &run.replay;
        let claimed_day = replay.details.as_ref().and_then(|details| details.daily);
        if claimed_day.is_some() && claimed_day != run.daily {
            return Self::FalseDaily;
        }
        let Some(end) = end_of(Simulation::of_replay(replay), replay, is_cancelled) else {
            return Self::Checking;
        };
        if end != replay.end {
            Self::FalseResult
        } else if replay.used_autopilot {
            Self::Helped
        } else if replay.rules.skips_a_phase() {
            Self::PartOfFight
        } else if replay.rules.is_expedition() && !is_our_expedition(&replay.rules) {
            Self::OtherRules
        } else if run.daily > Some(today.saturating_add(MOST_DAYS_AHEAD.days())) {
            Self::TooEarly
        } else if replay.rules.rivals().is_some() {
            Self::against_our_rivals(replay, is_cancelled)
        } else {
            Self::Kept
        }
    }

    /// A run brings its rivals' moves with it, and those could be made up. An earlier release's
    /// rivals played differently too, so another end does not prove the run false.
    fn against_our_rivals(replay: &Replay, is_cancelled: &AtomicBool) -> Self {
        let player = replay.moves.first().cloned().map(Pilot::Script);
        let played = Simulation::of_valid_rules(replay.rules.clone(), replay.seed, player);
        match end_of(played, replay, is_cancelled) {
            None => Self::Checking,
            Some(end) if end == replay.end => Self::Kept,
            Some(_) => Self::OtherRules,
        }
    }
}

/// Plays `replay` out on `played`, unless the check is cancelled first.
fn end_of(mut played: Simulation, replay: &Replay, is_cancelled: &AtomicBool) -> Option<Summary> {
    while played.step() {
        game::clear_messages(played.world_mut());
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(played.finish_as(replay))
}
