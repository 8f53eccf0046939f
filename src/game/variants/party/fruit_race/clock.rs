//! The time that a race has left, who leads it, and its end.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    board::{Run, RunEnded},
    rules::{Outcome, Rules, Seat},
    step::Score,
};

/// These are counted out loud.
const LAST_SECONDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stretch {
    Main,
    /// The last seconds, with more fruit.
    Rush,
    /// The time is up, but nobody is ahead.
    Overtime,
}

#[derive(Clone, Copy)]
pub(crate) struct RaceClock {
    pub(crate) stretch: Stretch,
    /// The time until the race ends, or in overtime until it is drawn.
    pub(crate) left: Duration,
}

impl RaceClock {
    /// Only a Fruit race has one.
    pub(crate) fn of(rules: &Rules, run: &Run) -> Option<Self> {
        let race = rules.fruit_race()?;
        let [end, rush, overtime] = [race.seconds, race.rush_seconds, race.overtime_seconds]
            .map(|seconds| Duration::from_secs(seconds.into()));
        let (stretch, ends) = if run.time < end - rush {
            (Stretch::Main, end)
        } else if run.time < end {
            (Stretch::Rush, end)
        } else {
            (Stretch::Overtime, end + overtime)
        };
        Some(Self {
            stretch,
            left: ends.saturating_sub(run.time),
        })
    }

    /// The seconds that are left, counting one that has begun.
    pub(crate) fn seconds_left(self) -> u64 {
        self.left.as_millis().div_ceil(1000) as u64
    }

    pub(crate) fn is_in_last_seconds(self) -> bool {
        self.stretch != Stretch::Overtime && self.seconds_left() <= LAST_SECONDS
    }
}

#[derive(SystemParam)]
pub(crate) struct Leaders<'w, 's>(Query<'w, 's, (&'static Seat, &'static Score)>);

impl Leaders<'_, '_> {
    /// The seats that hold the most fruit. While nobody holds any, there are none.
    pub(crate) fn all(&self) -> Vec<Seat> {
        let most = self.0.iter().map(|(_, score)| score.points).max();
        let ahead = |score: &Score| score.points > 0 && Some(score.points) == most;
        let leaders = self.0.iter().filter(|(_, score)| ahead(score));
        leaders.map(|(&seat, _)| seat).collect()
    }

    /// The seat that is ahead of all the others.
    pub(crate) fn only(&self) -> Option<Seat> {
        match self.all()[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }
}

/// The outcome is the same for every seat. `Winners` says who has won.
pub(super) fn end_in_time(
    leaders: Leaders,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
    mut endings: MessageWriter<RunEnded>,
) {
    if let Some(clock) = RaceClock::of(&rules, &run)
        && clock.stretch == Stretch::Overtime
        && (clock.left.is_zero() || leaders.only().is_some())
    {
        endings.write_batch(run.end(Outcome::Time));
    }
}
