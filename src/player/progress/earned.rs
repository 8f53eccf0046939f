//! All that the player has earned, as `progress.json` keeps it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Achievement, counting::best_counts};
use crate::{
    game::Rank,
    levels::{JourneyLevel, journey_levels},
    player::scores::{Scores, Table},
    replay::Replay,
};

/// Nothing here is ever taken away, so two copies merge by keeping the greater of each.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The stars of each level that has been played, by the number of its file.
    pub(crate) stars: BTreeMap<usize, u8>,
    /// The nearest that any run has come to each achievement, by its name.
    achievements: BTreeMap<String, u32>,
    pub(crate) medals: BTreeMap<Date, Medal>,
    /// The highest rank at which an expedition has been won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank_won: Option<Rank>,
    /// The runs that have been counted, by their ids.
    #[serde(default)]
    counted_runs: BTreeMap<u64, RunWorth>,
}

/// Whether the progress needs a run in order to be earned again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RunWorth {
    NothingNew,
    /// It went further than the runs before it at something, so its replay is kept for good.
    Earned,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Medal {
    /// The challenge was played, but no target was met.
    Played,
    Bronze,
    Silver,
    Gold,
}

impl Progress {
    pub(crate) const MOST_STARS: u8 = 3;

    pub(crate) fn merge(&mut self, other: Self) {
        for (id, stars) in other.stars {
            raise(&mut self.stars, id, stars);
        }
        for (name, count) in other.achievements {
            raise(&mut self.achievements, name, count);
        }
        for (day, medal) in other.medals {
            raise(&mut self.medals, day, medal);
        }
        for (id, worth) in other.counted_runs {
            self.note_counted(id, worth);
        }
        self.rank_won = self.rank_won.max(other.rank_won);
    }

    pub(crate) fn note_counted(&mut self, run_id: u64, worth: RunWorth) {
        raise(&mut self.counted_runs, run_id, worth);
    }

    /// `None` if the run has not been counted yet.
    pub(crate) fn worth_of(&self, run_id: u64) -> Option<RunWorth> {
        self.counted_runs.get(&run_id).copied()
    }

    /// Takes in the stars and the expedition ranks that the scores show.
    pub(crate) fn add_stars(&mut self, scores: &Scores) {
        for table in &scores.tables {
            self.add_table(table);
        }
        // A run with the autopilot is in no table. It marks its level as played, and no more.
        for run in &scores.latest {
            if let Some(index) = JourneyLevel::find(&run.rules) {
                raise(&mut self.stars, journey_levels()[index].id, 0);
            }
        }
        if let Some(last) = journey_levels().last()
            && self.stars_of(last) > 0
        {
            self.count(Achievement::JourneysEnd, 1);
        }
    }

    fn add_table(&mut self, table: &Table) {
        let has_a_win = table.fewest_steps.is_some();
        if has_a_win {
            self.rank_won = self.rank_won.max(table.rules.rank());
        }
        if let Some(index) = JourneyLevel::find(&table.rules)
            && let Some(limits) = journey_levels()[index].released_limits(&table.rules)
        {
            let wins = table.best.iter().filter(|entry| entry.end.is_win());
            let most_meals = wins.map(|entry| entry.details.meals).max().unwrap_or(0);
            let stars = match table.fewest_steps {
                Some(steps) => limits.stars(steps, most_meals),
                None => 0,
            };
            raise(&mut self.stars, journey_levels()[index].id, stars);
        }
    }

    pub(crate) fn add_medal(&mut self, day: Date, medal: Medal) {
        raise(&mut self.medals, day, medal);
        if medal == Medal::Gold {
            self.count(Achievement::GoldDay, 1);
        }
    }

    /// Plays `replay` again, and counts it towards each achievement.
    pub(crate) fn add_run(&mut self, replay: &Replay) {
        for (achievement, count) in best_counts(replay) {
            self.count(achievement, count);
        }
    }

    /// Notes that a run has come this far towards `achievement`.
    pub(crate) fn count(&mut self, achievement: Achievement, count: u32) {
        if count > 0 {
            raise(
                &mut self.achievements,
                achievement.name().to_owned(),
                count.min(achievement.target()),
            );
        }
    }

    pub(crate) fn best_count(&self, achievement: Achievement) -> u32 {
        self.achievements
            .get(achievement.name())
            .copied()
            .unwrap_or(0)
    }

    pub(crate) fn has_earned(&self, achievement: Achievement) -> bool {
        self.best_count(achievement) >= achievement.target()
    }

    pub(crate) fn stars_of(&self, level: &JourneyLevel) -> u8 {
        self.stars.get(&level.id).copied().unwrap_or(0)
    }

    pub(crate) fn total_stars(&self) -> u32 {
        journey_levels()
            .iter()
            .map(|level| u32::from(self.stars_of(level)))
            .sum()
    }

    pub(crate) fn has_played(&self, level: &JourneyLevel) -> bool {
        self.stars.contains_key(&level.id)
    }

    /// A win opens the next two levels, and one that has been played stays open.
    pub(crate) fn has_opened(&self, index: usize) -> bool {
        let before = &journey_levels()[index.saturating_sub(2)..index];
        index == 0
            || self.has_played(&journey_levels()[index])
            || before.iter().any(|it| self.stars_of(it) > 0)
    }

    /// A win at one rank opens the next.
    pub(crate) fn highest_open_rank(&self) -> Rank {
        match self.rank_won {
            Some(Rank(won)) => Rank(won.saturating_add(1)).min(Rank::LAST),
            None => Rank::FIRST,
        }
    }

    /// The first open level that has not been won, or else the first that lacks a star.
    pub(crate) fn next_stage(&self) -> usize {
        let first_below = |stars| {
            let mut levels = journey_levels().iter().enumerate();
            levels.position(|(index, level)| self.has_opened(index) && self.stars_of(level) < stars)
        };
        first_below(1)
            .or_else(|| first_below(Self::MOST_STARS))
            .unwrap_or(0)
    }
}

/// Keeps the greater of `value` and what `map` has for `key`.
fn raise<K: Ord, V: Ord + Copy>(map: &mut BTreeMap<K, V>, key: K, value: V) {
    let kept = map.entry(key).or_insert(value);
    *kept = value.max(*kept);
}
