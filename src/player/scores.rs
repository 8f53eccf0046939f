//! The score tables, the latest runs and the lifetime totals.

use std::{collections::BTreeMap, iter, ops::Not};

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    game::Rules,
    levels::{Feats, JourneyLevel},
    replay::{Details, Part, Replay, Summary},
};

const BEST_KEPT: usize = 10;
const LATEST_KEPT: usize = 20;

/// All that is remembered of finished runs.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    pub(crate) tables: Vec<Table>,
    /// The newest first.
    pub(crate) latest: Vec<Latest>,
    pub(crate) totals: Totals,
    /// The best score in each daily challenge that was played.
    pub(crate) days: BTreeMap<Date, u64>,
    /// Runs that have left every list. They stay until it is known that they earned nothing new.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) unlisted: Vec<Entry>,
}

/// The best runs under one set of rules, the best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) with_assists: bool,
    pub(crate) best: Vec<Entry>,
    /// The quickest win, which is a level's record even if its score is not among the best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fewest_steps: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stars: Option<TableStars>,
}

/// A table's stars. They outlast the runs, which better scores push out of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableStars {
    /// The most stars of any win from before there were feats.
    pub(crate) released: u8,
    /// What the later wins have earned between them.
    pub(crate) feats: Feats,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Latest {
    pub(crate) rules: Rules,
    pub(crate) entry: Entry,
}

/// One finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) end: Summary,
    #[serde(rename = "assisted")]
    pub(crate) used_autopilot: bool,
    pub(crate) details: Details,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(crate) runs: u64,
    pub(crate) wins: u64,
    pub(crate) meals: u64,
    pub(crate) steps: u64,
    pub(crate) time_ms: u64,
    pub(crate) longest: usize,
}

/// How the run that has just ended compares with earlier ones.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ranking {
    #[default]
    Unranked,
    /// The run's place in the table, from 1.
    Rank(usize),
    /// The run is the first with these rules to score, and so has beaten nothing.
    First,
    /// The run has beaten the best by this many points.
    NewBest { by: u64 },
    /// The run has won a level that counts steps, in fewer than any before it.
    FewestSteps,
}

impl Entry {
    /// `None` for a run that no person played.
    pub(crate) fn of(replay: &Replay) -> Option<Self> {
        Some(Self {
            end: replay.end,
            used_autopilot: replay.used_autopilot,
            details: replay.details.clone()?,
        })
    }

    /// How it ended for the player, who online need not have had the first seat.
    pub(crate) fn own_end(&self) -> Summary {
        match self.details.part {
            Some(Part::Online { end, .. }) => end,
            _ => self.end,
        }
    }
}

impl Table {
    /// Returns the runs that the new one pushes out.
    fn add(&mut self, entry: Entry, rules: &Rules) -> Vec<Entry> {
        if entry.end.is_win() {
            self.note_stars_of(&entry);
        }
        // Part of a fight takes fewer steps than all of it.
        if entry.end.is_win() && !rules.skips_a_phase() {
            let fewest = self.fewest_steps.unwrap_or(u64::MAX);
            self.fewest_steps = Some(fewest.min(entry.end.steps));
        }
        // Of two equal scores, the earlier keeps the better place.
        let place = self
            .best
            .partition_point(|old| old.end.score >= entry.end.score);
        self.best.insert(place, entry);
        self.best.split_off(self.best.len().min(BEST_KEPT))
    }
}

impl Scores {
    /// Adds a finished run. Adding the same one again changes nothing.
    pub(crate) fn add(&mut self, replay: &Replay) {
        let Some(entry) = Entry::of(replay) else {
            return;
        };
        if self.has(&entry) {
            return;
        }
        let mut pushed_out = self.add_to_latest(&replay.rules, entry.clone());
        if !entry.used_autopilot && !replay.rules.is_party() {
            pushed_out.extend(self.add_to_table(&replay.rules, entry));
        }
        for entry in pushed_out {
            if !self.has(&entry) {
                self.unlisted.push(entry);
            }
        }
    }

    fn has(&self, entry: &Entry) -> bool {
        self.entries().any(|kept| kept == entry)
    }

    /// Returns the runs that the new one pushes out.
    fn add_to_latest(&mut self, rules: &Rules, entry: Entry) -> Vec<Entry> {
        let latest = Latest {
            rules: rules.without_kit(),
            entry,
        };
        self.latest.insert(0, latest);
        // Rounds are counted apart, or one evening's party would push out every solo run.
        let mut alike = 0;
        let too_old = self.latest.extract_if(.., |run| {
            if run.rules.is_party() != rules.is_party() {
                return false;
            }
            alike += 1;
            alike > LATEST_KEPT
        });
        too_old.map(|run| run.entry).collect()
    }

    /// Returns the runs that the new one pushes out.
    fn add_to_table(&mut self, rules: &Rules, entry: Entry) -> Vec<Entry> {
        self.totals.add(&entry);
        let with_assists = entry.details.with_assists;
        if let Some(day) = entry.details.daily {
            let best = self.days.entry(day).or_default();
            if !with_assists {
                *best = entry.end.score.max(*best);
            }
        }
        self.table_mut(rules, with_assists).add(entry, rules)
    }

    /// The table for these rules, which is made if there is none yet.
    fn table_mut(&mut self, rules: &Rules, with_assists: bool) -> &mut Table {
        match self.position(rules, with_assists) {
            Some(index) => &mut self.tables[index],
            None => self.tables.push_mut(Table {
                rules: rules.of_table(),
                with_assists,
                best: Vec::new(),
                fewest_steps: None,
                stars: None,
            }),
        }
    }

    /// Adds a finished run, and says where it stands.
    pub(crate) fn add_and_rank(&mut self, replay: &Replay) -> Ranking {
        let before = self.fewest_steps(&replay.rules, replay.with_assists());
        self.add(replay);
        let after = self.fewest_steps(&replay.rules, replay.with_assists());
        match (before, after) {
            (Some(before), Some(after)) if after < before => Ranking::FewestSteps,
            _ => self.rank_by_points(replay),
        }
    }

    /// The quickest win, if `rules` are those of a puzzle or of a level of the Journey.
    pub(crate) fn fewest_steps(&self, rules: &Rules, with_assists: bool) -> Option<u64> {
        let table = &self.tables[self.position(rules, with_assists)?];
        let steps = table.fewest_steps?;
        let is_in_journey = JourneyLevel::find(rules).is_some();
        (is_in_journey || rules.is_puzzle()).then_some(steps)
    }

    /// A score of 0 has no rank, and nor has a failed level.
    fn rank_by_points(&self, replay: &Replay) -> Ranking {
        let score = replay.end.score;
        let has_failed_level = replay.rules.goal().is_some() && !replay.end.is_win();
        if score == 0 || has_failed_level {
            return Ranking::Unranked;
        }
        let best = self.best(&replay.rules, replay.with_assists());
        let place = Entry::of(replay).and_then(|entry| best.iter().position(|it| *it == entry));
        let runner_up_score = best.get(1).map_or(0, |entry| entry.end.score);
        match place {
            None => Ranking::Unranked,
            Some(0) if runner_up_score == 0 => Ranking::First,
            Some(0) => Ranking::NewBest {
                by: score.saturating_sub(runner_up_score),
            },
            Some(place) => Ranking::Rank(place + 1),
        }
    }

    /// The best runs under `rules`, the best first.
    pub(crate) fn best(&self, rules: &Rules, with_assists: bool) -> &[Entry] {
        let index = self.position(rules, with_assists);
        index.map_or(&[], |index| &self.tables[index].best)
    }

    pub(crate) fn position(&self, rules: &Rules, with_assists: bool) -> Option<usize> {
        let is_wanted =
            |it: &Table| it.with_assists == with_assists && it.rules.shares_table_with(rules);
        self.tables.iter().position(is_wanted)
    }

    /// Every run whose replay is kept. One that is both best and recent comes twice.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let best = self.tables.iter().flat_map(|table| &table.best);
        best.chain(self.latest.iter().map(|latest| &latest.entry))
            .chain(&self.unlisted)
    }

    /// The best runs of `table` and the latest runs that belong to it, the oldest first.
    pub(crate) fn history<'a>(&'a self, table: &'a Table) -> Vec<&'a Entry> {
        let belongs = |run: &&Latest| {
            run.rules.shares_table_with(&table.rules)
                && run.entry.details.with_assists == table.with_assists
                && !run.entry.used_autopilot
        };
        let latest = self.latest.iter().filter(belongs).map(|run| &run.entry);
        let mut runs: Vec<_> = table.best.iter().chain(latest).collect();
        runs.sort_by_key(|entry| (entry.details.date, entry.details.id));
        runs.dedup();
        runs
    }

    /// The best score in that day's challenge, with assists or without. It decides the medal.
    pub(crate) fn best_of_day(&self, day: Date) -> Option<u64> {
        // `days` leaves out the runs with assists.
        let runs = self.tables.iter().flat_map(|table| &table.best);
        runs.filter(|run| run.details.daily == Some(day))
            .map(|run| run.end.score)
            .chain(self.days.get(&day).copied())
            .max()
    }

    /// The days in a row on which the challenge was played, up to today or yesterday.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let last_day = if self.days.contains_key(&today) {
            Some(today)
        } else {
            today.yesterday().ok()
        };
        iter::successors(last_day, |day| day.yesterday().ok())
            .take_while(|day| self.days.contains_key(day))
            .count()
    }
}

impl Totals {
    /// Saturates, since the old totals come from a file that anyone may have edited.
    fn add(&mut self, entry: &Entry) {
        let Entry { end, details, .. } = entry;
        self.runs = self.runs.saturating_add(1);
        self.wins = self.wins.saturating_add(end.is_win().into());
        self.meals = self.meals.saturating_add(details.meals.into());
        self.steps = self.steps.saturating_add(end.steps);
        self.time_ms = self.time_ms.saturating_add(details.time_ms);
        self.longest = self.longest.max(end.length);
    }
}
