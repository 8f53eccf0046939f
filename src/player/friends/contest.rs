//! What friends compare their results in, and how the player has done there.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::{
    game::Rules,
    player::scores::{Scores, Table},
    replay::Summary,
};

/// One daily challenge, level, mode or rank of expedition.
#[derive(Clone, Copy)]
pub(crate) struct Contest<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) daily: Option<Date>,
}

impl PartialEq for Contest<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.daily == other.daily && self.rules.shares_table_with(other.rules)
    }
}

/// A result, ordered as a race is decided: any win is greater than any points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Points(u64),
    /// It holds the steps that the win took.
    Win(Reverse<u64>),
}

impl Mark {
    pub(crate) fn of(end: Summary) -> Self {
        if end.is_win() {
            Self::Win(Reverse(end.steps))
        } else {
            Self::Points(end.score)
        }
    }

    fn best_in(table: &Table) -> Option<Self> {
        match table.fewest_steps {
            Some(steps) => Some(Self::Win(Reverse(steps))),
            None => Some(Self::Points(table.best.first()?.end.score)),
        }
    }
}

impl Contest<'_> {
    /// The player's best result, and whether it had assists.
    pub(crate) fn own_best(self, scores: &Scores) -> Option<(Mark, bool)> {
        let best = |it: &Table| Some((Mark::best_in(it)?, it.with_assists));
        let marks = self.own_tables(scores).filter_map(best);
        marks.max_by_key(|&(mark, with_assists)| (mark, !with_assists))
    }

    /// Whether another's route would give away a daily that is unplayed, or a puzzle that is unsolved.
    pub(crate) fn can_be_spoilt(self, scores: &Scores) -> bool {
        let best = self.own_best(scores);
        if self.rules.is_puzzle() {
            !matches!(best, Some((Mark::Win(_), _)))
        } else {
            self.daily.is_some() && best.is_none()
        }
    }

    /// Whether a run that the player still has ended in just this way.
    pub(crate) fn has_own_run(self, end: Summary, scores: &Scores) -> bool {
        let latest = scores.latest.iter();
        let latest = latest.filter(|run| run.rules.shares_table_with(self.rules));
        let best = self.own_tables(scores).flat_map(|table| &table.best);
        best.chain(latest.map(|run| &run.entry))
            .any(|run| run.end == end)
    }

    /// Runs with assists have a table of their own.
    fn own_tables(self, scores: &Scores) -> impl Iterator<Item = &Table> {
        let tables = scores.tables.iter();
        tables.filter(move |table| table.rules.shares_table_with(self.rules))
    }
}
