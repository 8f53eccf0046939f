//! The daily challenge: the date alone fixes the rules and the seed.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};

use crate::{
    game::{Edges, Mode, RandomStream, Rules, TailRule, Twist},
    player::settings::CustomGame,
};

/// The rules and the seed of one day. They must be the same in every release, so a test pins them.
pub(crate) fn daily_challenge(day: Date) -> (Rules, u64) {
    // The seed is the date in digits, such as 20270314.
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

/// The day whose challenge has just these rules and this seed, whatever a run may claim.
pub(crate) fn day_of_challenge(rules: &Rules, seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    let day = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    (daily_challenge(day).0 == *rules).then_some(day)
}

/// Picks one twist or two. Zen is left out, since a challenge needs a way to lose.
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
    let first = choices[random.below(choices.len())];
    let second = choices[random.below(choices.len())];
    let wants_pair = random.below(2) == 0;
    if wants_pair && !first.clashes_with(second) {
        [first, second].into()
    } else {
        [first].into()
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::{
        game::Strength,
        replay::{Pilot, Simulation},
    };

    #[test]
    fn a_date_always_gives_the_same_challenge() {
        let (rules, seed) = daily_challenge(date(2027, 3, 14));
        let described = format!(
            "{} {:?} {:?} {} {}",
            rules.size, rules.edges, rules.tail, rules.foods, rules.pace.start_ms
        );
        assert_eq!(rules.twists, [Twist::Fog].into());
        assert_eq!(
            (described.as_str(), seed),
            ("21×15 Walls Free 1 170", 20_270_314)
        );
    }

    #[test]
    fn each_day_of_a_year_has_its_own_playable_challenge() {
        let days = date(2027, 1, 1).series(1.day()).take(365);
        let challenges: Vec<_> = days.map(daily_challenge).collect();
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
