//! All that the player has earned, as `progress.json` keeps it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Achievement, counting::count_run};
use crate::{
    game::Rank,
    levels::{Feats, JourneyLevel, journey_levels},
    player::scores::{Scores, Table},
    replay::Replay,
};

/// Nothing here is ever taken away, so two copies merge by keeping the greater of each.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Each level that has been played, by the number of its file, has its first so many stars.
    pub(crate) stars: BTreeMap<usize, u8>,
    /// The stars that have been earned as feats, which may come in any order.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<usize, Feats>,
    /// The nearest that any run has come to each achievement, by its name.
    achievements: BTreeMap<String, u32>,
    pub(crate) medals: BTreeMap<Date, Medal>,
    /// The highest rank at which an expedition has been won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank_won: Option<Rank>,
    #[serde(default = "Expeditions::missing")]
    pub(super) expeditions: Expeditions,
    /// How far the celebration of each boss has got, by the number of its level's file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) celebrations: BTreeMap<usize, Celebration>,
    /// The runs that have been counted, by their ids.
    #[serde(default)]
    counted_runs: BTreeMap<u64, RunWorth>,
}

/// What opens the Expedition's charms and starting snakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Expeditions {
    /// Each run's totals, by its id and their names. They are kept apart, so that merging counts no run twice.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) runs: BTreeMap<u64, BTreeMap<String, u32>>,
    /// The charms and snakes that stay open whatever the totals.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) kept_open: BTreeSet<String>,
    #[serde(skip)]
    pub(super) was_missing: bool,
}

impl Expeditions {
    /// What a file without them is read as.
    fn missing() -> Self {
        Self {
            was_missing: true,
            ..Self::default()
        }
    }

    fn merge(&mut self, other: Self) {
        for (id, totals) in other.runs {
            for (name, count) in totals {
                raise(self.runs.entry(id).or_default(), name, count);
            }
        }
        self.kept_open.extend(other.kept_open);
    }
}

/// A boss's celebration only ever goes forward, as all progress does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Celebration {
    /// The boss was unbeaten when it was fought, so its defeat will be celebrated.
    Promised,
    Held,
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
        for (id, feats) in other.feats {
            self.add_feats(id, feats);
        }
        for (name, count) in other.achievements {
            raise(&mut self.achievements, name, count);
        }
        for (day, medal) in other.medals {
            raise(&mut self.medals, day, medal);
        }
        for (id, celebration) in other.celebrations {
            raise(&mut self.celebrations, id, celebration);
        }
        for (id, worth) in other.counted_runs {
            self.note_counted(id, worth);
        }
        self.expeditions.merge(other.expeditions);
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
        self.count_milestones();
    }

    fn add_table(&mut self, table: &Table) {
        let has_a_win = table.fewest_steps.is_some();
        if has_a_win {
            self.rank_won = self.rank_won.max(table.rules.rank());
        }
        let Some((level, stars)) = table.stars() else {
            return;
        };
        raise(
            &mut self.stars,
            level.id,
            Feats::first(stars.released).count(),
        );
        self.add_feats(level.id, stars.feats);
        if stars.released > 0 && level.ended_released_journey() {
            self.count(Achievement::JourneysEnd, 1);
        }
    }

    fn add_feats(&mut self, id: usize, feats: Feats) {
        if feats.count() == 0 {
            return;
        }
        let kept = self.feats.entry(id).or_default();
        *kept = kept.or(feats);
        // An earlier release reads only this count.
        raise(&mut self.stars, id, kept.count_in_order());
    }

    pub(crate) fn add_medal(&mut self, day: Date, medal: Medal) {
        raise(&mut self.medals, day, medal);
        if medal == Medal::Gold {
            self.count(Achievement::GoldDay, 1);
        }
    }

    /// Plays `replay` again, and counts it towards each achievement and each of the Expedition's totals.
    pub(crate) fn add_run(&mut self, replay: &Replay) {
        let counts = count_run(replay);
        for (achievement, count) in counts.best {
            self.count(achievement, count);
        }
        if let Some(details) = &replay.details {
            self.add_totals(details.id, &counts.totals);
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

    /// Whether each of its stars has been earned: the one for a win, and then those for its two feats.
    pub(crate) fn feats_of(&self, level: &JourneyLevel) -> [bool; 3] {
        let in_order = Feats::first(self.stars.get(&level.id).copied().unwrap_or(0));
        let feats = self.feats.get(&level.id).copied().unwrap_or_default();
        in_order.or(feats).0
    }

    pub(crate) fn stars_of(&self, level: &JourneyLevel) -> u8 {
        Feats(self.feats_of(level)).count()
    }

    pub(crate) fn has_won(&self, level: &JourneyLevel) -> bool {
        self.stars_of(level) > 0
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

    /// A win at one rank opens the next.
    pub(crate) fn highest_open_rank(&self) -> Rank {
        match self.rank_won {
            Some(Rank(won)) => Rank(won.saturating_add(1)).min(Rank::LAST),
            None => Rank::FIRST,
        }
    }
}

/// Keeps the greater of `value` and what `map` has for `key`.
pub(super) fn raise<K: Ord, V: Ord + Copy>(map: &mut BTreeMap<K, V>, key: K, value: V) {
    let kept = map.entry(key).or_insert(value);
    *kept = value.max(*kept);
}
