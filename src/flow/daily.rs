//! The daily challenge: the date alone fixes the rules and the seed.

use std::{collections::BTreeSet, iter};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use jiff::{
    Timestamp,
    civil::{Date, date},
};

use super::{Page, Session};
use crate::{
    activity::Activity,
    autopilot::Clumsy,
    background::Background,
    game::{Edges, Mode, RandomStream, Rules, Seat, TailRule, Twist},
    player::{progress::Medal, settings::CustomGame},
    replay::Simulation,
    text::language::local_date,
};

/// The targets come from this many runs of the clumsy pilot.
const TARGET_RUNS: u64 = 21;
/// A run that would outlast this is no person's.
const MOST_TARGET_STEPS: u64 = 3000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyTargets>();
    app.add_systems(Update, find_targets);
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
        self.found.filter(|_| self.day == Some(day))
    }
}

fn find_targets(
    mut targets: ResMut<DailyTargets>,
    mut activity: ResMut<Activity>,
    page: Res<State<Page>>,
    session: Res<Session>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let wanted = (*page == Page::Daily).then(today).or(session.game.daily);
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

/// The player's own date, which is also the one that their scores get.
pub(crate) fn today() -> Date {
    local_date(Timestamp::now())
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
        let (rules, seed) = challenge(day);
        let score = |mistakes| {
            let mut game = Simulation::of_valid_rules(rules.clone(), seed, []);
            game.set_controller(Seat(0), Clumsy::new(mistakes));
            game.limit_steps(MOST_TARGET_STEPS);
            game.finish().score
        };
        let mut scores: Vec<_> = (0..TARGET_RUNS).map(score).collect();
        scores.sort_unstable();
        // Each target is a round number, and above the one before it.
        let mut least = 0;
        Self(Self::RANKS.map(|(medal, rank)| {
            least = (scores[rank] / 10 * 10).max(least + 30);
            (medal, least)
        }))
    }

    pub(crate) fn medal(self, score: u64) -> Medal {
        let met = self.0.into_iter().rfind(|&(_, target)| score >= target);
        met.map_or(Medal::Played, |(medal, _)| medal)
    }
}

/// Changing anything here changes the challenge between releases, so a test pins it.
pub(super) fn challenge(day: Date) -> (Rules, u64) {
    let seed = (i64::from(day.year()) * 10_000
        + i64::from(day.month()) * 100
        + i64::from(day.day())) as u64;
    let mut random = RandomStream::new(seed, "daily");
    let height = 11 + random.below(10) as i32;
    let game = CustomGame {
        width: height + random.below(7) as i32,
        height,
        step_ms: [110, 140, 170][random.below(3)],
        edges: [Edges::Walls, Edges::Walls, Edges::Wrap][random.below(3)],
        tail: [TailRule::Free, TailRule::Solid][random.below(2)],
        foods: [1, 1, 2, 3, 5][random.below(5)],
        twists: twists(day, &mut random),
    };
    (game.rules().unwrap_or_else(|_| Mode::Classic.rules()), seed)
}

/// One or two. Zen is left out, since a challenge needs a way to lose.
/// A new twist joins from a date that is still to come, so that no past challenge changes.
fn twists(day: Date, random: &mut RandomStream) -> BTreeSet<Twist> {
    use Twist::*;
    let mut choices = vec![
        Bonus, Portal, Builder, Poison, Runaway, Flip, Fog, Shed, Blitz,
    ];
    if day >= date(2027, 4, 1) {
        choices.extend([
            Order, Keys, Crates, Shell, Mines, Arrows, Mirror, Weave, Bridges, Hunter, Magnet,
            Combo, Shears, Helmet,
        ]);
    }
    let [first, second] = [(); 2].map(|()| choices[random.below(choices.len())]);
    let is_pair = random.below(2) == 0 && first.clash_with(second).is_none();
    [first, if is_pair { second } else { first }].into()
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::{game::Strength, replay::Pilot};

    #[test]
    fn a_date_always_gives_the_same_challenge() {
        let (rules, seed) = challenge(date(2027, 3, 14));
        let described = format!(
            "{} {:?} {:?} {} {}",
            rules.size, rules.edges, rules.tail, rules.foods, rules.pace.start_ms
        );
        assert_eq!(rules.twists, [Twist::Fog].into());
        assert_eq!(
            (described.as_str(), seed),
            ("21×15 Walls Free 1 170", 20_270_314)
        );
        let targets = Targets::of(date(2027, 3, 14));
        assert_eq!(targets.0.map(|it| it.1), [360, 460, 620]);
        let gold = targets.0[2].1;
        assert_eq!(
            [0, gold - 1, gold].map(|score| targets.medal(score)),
            [Medal::Played, Medal::Silver, Medal::Gold]
        );
    }

    #[test]
    fn each_day_of_a_year_has_its_own_playable_challenge() {
        let days = date(2027, 1, 1).series(1.day()).take(365);
        let challenges: Vec<_> = days.map(challenge).collect();
        assert!(
            challenges
                .iter()
                .all(|(rules, _)| Mode::with_rules(rules).is_none())
        );
        for (rules, seed) in &challenges {
            let gets_ten_foods = |pilot| {
                let mut game = Simulation::of_valid_rules(rules.clone(), *seed, [pilot]);
                game.limit_steps(2000);
                while game.score().meals < 10 && game.step() {}
                game.score().meals == 10
            };
            // Either pilot's success shows that it can be done.
            let pilots = [Pilot::Autopilot, Pilot::Rival(Strength::Normal)];
            assert!(pilots.into_iter().any(gets_ten_foods), "{seed}: {rules:?}");
        }
        let twists_in = |days: &[(Rules, u64)]| {
            days.iter()
                .flat_map(|it| &it.0.twists)
                .collect::<BTreeSet<_>>()
                .len()
        };
        let (before_april, from_april) = challenges.split_at(90);
        assert_eq!([before_april, from_april].map(twists_in), [9, 23]);
        assert!(challenges.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
