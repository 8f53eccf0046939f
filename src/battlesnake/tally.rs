//! Sums up a series of games.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Serialize;

use super::client::Fault;
use crate::{
    game::{Outcome, Seat},
    text::terminal::Escaped,
};

pub(crate) struct Tally {
    games: u64,
    draws: u64,
    turns: u64,
    entrants: Vec<Record>,
}

#[derive(Default)]
struct Record {
    name: String,
    wins: u64,
    deaths: BTreeMap<&'static str, u64>,
    faults: BTreeMap<&'static str, u64>,
    /// How many moves took each whole number of milliseconds.
    latencies: BTreeMap<u128, u64>,
}

impl Tally {
    pub(crate) fn new(names: impl IntoIterator<Item = String>) -> Self {
        let record = |name| Record {
            name,
            ..Record::default()
        };
        Self {
            games: 0,
            draws: 0,
            turns: 0,
            entrants: names.into_iter().map(record).collect(),
        }
    }

    /// `deaths` has a place for each seat, and `moves` one for each answer.
    pub(super) fn add(
        &mut self,
        turns: u64,
        deaths: &[Option<Outcome>],
        moves: &[(Seat, Duration, Option<Fault>)],
    ) {
        self.games += 1;
        self.turns += turns;
        self.draws += u64::from(deaths.len() > 1 && deaths.iter().all(Option::is_some));
        for (record, death) in self.entrants.iter_mut().zip(deaths) {
            match death {
                Some(cause) => count(&mut record.deaths, cause),
                None => record.wins += 1,
            }
        }
        for &(Seat(seat), latency, fault) in moves {
            let record = &mut self.entrants[seat];
            *record.latencies.entry(latency.as_millis()).or_default() += 1;
            fault.inspect(|fault| count(&mut record.faults, fault));
        }
    }
}

fn count(counts: &mut BTreeMap<&'static str, u64>, kind: &impl Serialize) {
    let name = serde_variant::to_variant_name(kind).unwrap_or_default();
    *counts.entry(name).or_default() += 1;
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (games, draws) = (self.games, self.draws);
        let turns = self.turns as f64 / games.max(1) as f64;
        write!(
            f,
            "games: {games} ({draws} drawn), {turns:.0} turns on average"
        )?;
        for record in self.entrants.iter().filter(|_| games > 0) {
            write!(f, "\n\n{}", Escaped(&record.name))?;
            if self.entrants.len() > 1 {
                let (wins, [low, high]) = (record.wins, wilson_interval(record.wins, games));
                let [share, low, high] =
                    [wins as f64 / games as f64, low, high].map(|it| it * 100.0);
                write!(
                    f,
                    "\n  wins:          {wins} ({share:.0}%; with 95% confidence, {low:.0}% to {high:.0}%)"
                )?;
            }
            write!(f, "\n  deaths:        {}", list(&record.deaths))?;
            // A person has no latency.
            if let [Some(median), Some(slow), Some(worst)] =
                [50, 99, 100].map(|it| record.latency(it))
            {
                write!(
                    f,
                    "\n  latency:       median {median} ms, 99th percentile {slow} ms, worst {worst} ms"
                )?;
                write!(f, "\n  default moves: {}", list(&record.faults))?;
            }
        }
        Ok(())
    }
}

impl Record {
    fn latency(&self, percentile: u64) -> Option<u128> {
        let mut to_pass = (self.latencies.values().sum::<u64>() * percentile).div_ceil(100);
        self.latencies.iter().find_map(|(&milliseconds, &moves)| {
            to_pass = to_pass.saturating_sub(moves);
            (to_pass == 0).then_some(milliseconds)
        })
    }
}

fn list(counts: &BTreeMap<&str, u64>) -> String {
    let parts: Vec<_> = counts
        .iter()
        .map(|(name, count)| format!("{count} {name}"))
        .collect();
    match counts.values().sum::<u64>() {
        0 => "0".into(),
        all => format!("{all} ({})", parts.join(", ")),
    }
}

/// Where the true win rate lies, with 95% confidence. Unlike the usual formula, it holds for few games.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|it| ((wins + Z * Z / 2.0 + it) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_has_its_textbook_values() {
        let percents =
            |wins, games| wilson_interval(wins, games).map(|it| (it * 1000.0).round() / 10.0);
        assert_eq!(percents(50, 100), [40.4, 59.6]);
        assert_eq!(percents(0, 10), [0.0, 27.8]);
        assert_eq!(percents(10, 10), [72.2, 100.0]);
    }
}
