//! The scores that earn a daily challenge's medals, which a clumsy pilot finds by playing it.

use std::iter;

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use jiff::civil::Date;

use crate::{
    activity::Activity,
    autopilot::Clumsy,
    background::Background,
    flow::{
        navigation::Page,
        session::{Session, Today, daily_challenge},
        sets::ModeSet,
    },
    game::Seat,
    player::progress::Medal,
    replay::Simulation,
};

/// The targets come from this many runs of the clumsy pilot.
const TARGET_RUNS: u64 = 21;
/// No person would play a longer run than this.
const MOST_TARGET_STEPS: u64 = 3000;
/// Each target is this many points above the one before it, or more.
const LEAST_GAP: u64 = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyTargets>();
    app.add_systems(Update, find_targets.in_set(ModeSet::Daily));
}

/// The targets of the challenge that is being looked at or played.
#[derive(Resource, Default)]
pub(crate) struct DailyTargets {
    day: Option<Date>,
    search: Option<Background<Targets>>,
    found: Option<Targets>,
}

impl DailyTargets {
    /// There are none until the pilots have played, on another thread.
    pub(crate) fn of(&self, day: Date) -> Option<Targets> {
        if self.day == Some(day) {
            self.found
        } else {
            None
        }
    }
}

fn find_targets(
    mut targets: ResMut<DailyTargets>,
    mut activity: ResMut<Activity>,
    page: Res<State<Page>>,
    session: Res<Session>,
    today: Res<Today>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let wanted = if *page == Page::Daily {
        Some(today.date)
    } else {
        session.game.daily
    };
    if let Some(day) = wanted
        && wanted != targets.day
    {
        let search = iter::once_with(move || Targets::of(day));
        *targets = DailyTargets {
            day: wanted,
            search: Some(Background::start(event_loop.as_deref(), search)),
            found: None,
        };
    }
    if let Some(Ok(found)) = targets.search.as_mut().map(Background::next) {
        targets.search = None;
        targets.found = Some(found);
        activity.keep_animating();
    }
}

/// The scores that earn each medal in one day's challenge, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Targets(pub(crate) [(Medal, u64); 3]);

impl Targets {
    /// Each medal, and which of the pilot's runs sets its target, counting from the worst.
    pub(crate) const RANKS: [(Medal, usize); 3] =
        [(Medal::Bronze, 3), (Medal::Silver, 10), (Medal::Gold, 18)];

    /// This takes a moment, so it belongs on another thread.
    pub(crate) fn of(day: Date) -> Self {
        let (rules, seed) = daily_challenge(day);
        let score = |mistakes| {
            let mut game = Simulation::of_valid_rules(rules.clone(), seed, []);
            game.set_controller(Seat(0), Clumsy::new(mistakes));
            game.limit_steps(MOST_TARGET_STEPS);
            game.finish().score
        };
        let mut scores: Vec<_> = (0..TARGET_RUNS).map(score).collect();
        scores.sort_unstable();
        let mut target = 0;
        Self(Self::RANKS.map(|(medal, rank)| {
            let rounded_down = scores[rank] / 10 * 10;
            target = rounded_down.max(target + LEAST_GAP);
            (medal, target)
        }))
    }

    pub(crate) fn medal(self, score: u64) -> Medal {
        let met = self.0.into_iter().rfind(|&(_, target)| score >= target);
        met.map_or(Medal::Played, |(medal, _)| medal)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_date_always_gives_the_same_targets() {
        let targets = Targets::of(date(2027, 3, 14));
        assert_eq!(targets.0.map(|(_, score)| score), [360, 460, 620]);
        assert_eq!(
            [0, 619, 620].map(|score| targets.medal(score)),
            [Medal::Played, Medal::Silver, Medal::Gold]
        );
    }
}
