//! Finds out whether a friend's run is what it claims to be, and may stand in a table.

use std::sync::atomic::{AtomicBool, Ordering};

use jiff::{ToSpan, civil::Date};
use serde::Serialize;

use crate::{game, levels::is_our_expedition, player::friends::FriendRun, replay::Simulation};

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
    /// It is an expedition whose charms or worlds are not this release's.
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
        let mut played = Simulation::of_replay(replay);
        while played.step() {
            game::clear_messages(played.world_mut());
            if is_cancelled.load(Ordering::Relaxed) {
                return Self::Checking;
            }
        }
        if played.finish_as(replay) != replay.end {
            Self::FalseResult
        } else if replay.used_autopilot {
            Self::Helped
        } else if replay.rules.skips_a_phase() {
            Self::PartOfFight
        } else if replay.rules.is_expedition() && !is_our_expedition(&replay.rules) {
            Self::OtherRules
        } else if run.daily > Some(today.saturating_add(MOST_DAYS_AHEAD.days())) {
            Self::TooEarly
        } else {
            Self::Kept
        }
    }
}
