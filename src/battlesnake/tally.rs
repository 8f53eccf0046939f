//! Sums up a series of games.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::answers::Answer;
use crate::{
    game::{Outcome, Run, Seat},
    standings::{MatchLength, MatchSeat, RoundResult, Standings},
    text::terminal::Escaped,
};

pub(crate) struct Tally {
    standings: Standings<Conduct>,
    draws: u64,
    turns: u64,
}

/// How one entrant has played, beyond its wins.
#[derive(Default)]
struct Conduct {
    deaths: BTreeMap<&'static str, u64>,
    faults: BTreeMap<&'static str, u64>,
    /// How many moves took each whole number of milliseconds.
    latencies: BTreeMap<u128, u64>,
}

impl Tally {
    pub(crate) fn new(names: impl IntoIterator<Item = String>, games: u64) -> Self {
        let seat = |(index, name)| MatchSeat::new(Seat(index), Conduct::default(), name);
        let seats = names.into_iter().enumerate().map(seat).collect();
        Self {
            standings: Standings::new(seats, MatchLength::Rounds(games)),
            draws: 0,
            turns: 0,
        }
    }

    /// Adds a game that has ended. `deaths` has a place for each seat, and `answers` one for each move.
    pub(super) fn add(
        &mut self,
        run: &Run,
        deaths: &[Option<Outcome>],
        answers: &[(Seat, Answer)],
    ) {
        let living = (0..deaths.len()).filter(|&seat| deaths[seat].is_none());
        self.standings.begin_round();
        self.standings
            .end_round(run.outcome.unwrap_or(Outcome::Quit), living.map(Seat));
        if self.standings.result() == Some(RoundResult::Drawn) {
            self.draws += 1;
        }
        self.turns += run.steps;
        for (seat, death) in self.standings.seats.iter_mut().zip(deaths) {
            if let Some(cause) = death {
                count(&mut seat.participant.deaths, cause);
            }
        }
        for (seat, answer) in answers {
            let conduct = &mut self.standings.seats[seat.0].participant;
            *conduct
                .latencies
                .entry(answer.latency.as_millis())
                .or_default() += 1;
            if let Some(fault) = answer.fault {
                count(&mut conduct.faults, &fault);
            }
        }
    }
}

fn count(counts: &mut BTreeMap<&'static str, u64>, kind: &impl Serialize) {
    let name = serde_variant::to_variant_name(kind).unwrap_or_default();
    *counts.entry(name).or_default() += 1;
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = self.standings.rounds_played();
        let turns = self.turns as f64 / games.max(1) as f64;
        write!(
            f,
            "games: {games} ({} drawn), {turns:.0} turns on average",
            self.draws
        )?;
        if games == 0 {
            return Ok(());
        }
        for seat in &self.standings.seats {
            write!(f, "\n\n{}", Escaped(&seat.name))?;
            if self.standings.seats.len() > 1 {
                write_wins(f, self.standings.wins_of(seat), games)?;
            }
            write!(f, "{}", seat.participant)?;
        }
        Ok(())
    }
}

fn write_wins(f: &mut fmt::Formatter, wins: u64, games: u64) -> fmt::Result {
    let share = wins as f64 / games as f64 * 100.0;
    let [low, high] = wilson_interval(wins, games).map(|bound| bound * 100.0);
    write!(
        f,
        "\n  wins:          {wins} ({share:.0}%; with 95% confidence, {low:.0}% to {high:.0}%)"
    )
}

impl fmt::Display for Conduct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n  deaths:        {}", list(&self.deaths))?;
        // A person has no latency.
        if let Some(median) = self.latency(50)
            && let Some(slow) = self.latency(99)
            && let Some(worst) = self.latency(100)
        {
            write!(
                f,
                "\n  latency:       median {median} ms, 99th percentile {slow} ms, worst {worst} ms"
            )?;
            write!(f, "\n  default moves: {}", list(&self.faults))?;
        }
        Ok(())
    }
}

impl Conduct {
    /// The milliseconds within which this percentage of the moves came.
    fn latency(&self, percentile: u64) -> Option<u128> {
        let all_moves: u64 = self.latencies.values().sum();
        let wanted = (all_moves * percentile).div_ceil(100);
        let mut passed = 0;
        for (&milliseconds, &moves) in &self.latencies {
            passed += moves;
            if passed >= wanted {
                return Some(milliseconds);
            }
        }
        None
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
    /// This many standard deviations hold 95% of a normal distribution.
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games as f64;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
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
