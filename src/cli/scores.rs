//! `snake scores`: the score tables, for people or for programs.

use std::io::{self, Write};

use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::Failure;
use crate::{
    game::{Mode, Rules},
    player::scores::Entry,
    replay::Summary,
    storage::DataDir,
    text::{
        language::{clock, local_date},
        terminal::{Escaped, print_error, to_json},
    },
};

#[derive(Serialize)]
struct Row<'a> {
    mode: &'static str,
    rank: usize,
    #[serde(flatten)]
    end: Summary,
    time_ms: u64,
    date: Timestamp,
    daily: Option<Date>,
    level: Option<String>,
    with_assists: bool,
    replay: String,
    rules: &'a Rules,
}

pub(super) fn print(folder: &DataDir, as_json: bool) -> Result<(), Failure> {
    let folder = DataDir(std::path::absolute(&folder.0).unwrap_or_else(|_| folder.0.clone()));
    let mut problems = Vec::new();
    let scores = folder.load_scores(&mut problems);
    for problem in problems {
        print_error(format_args!("warning: {}", Escaped(problem)));
    }
    let rows: Vec<_> = scores
        .tables
        .iter()
        .flat_map(|table| {
            (1..)
                .zip(&table.best)
                .map(|(rank, entry)| row(&folder, &table.rules, rank, entry))
        })
        .collect();

    let mut out = io::stdout().lock();
    if as_json {
        writeln!(out, "{}", to_json(&rows)?)?;
    } else if rows.is_empty() {
        writeln!(out, "No scores yet. Run `snake` to play.")?;
    } else {
        print_tables(&mut out, &rows)?;
    }
    Ok(())
}

fn row<'a>(folder: &DataDir, rules: &'a Rules, rank: usize, entry: &Entry) -> Row<'a> {
    let unnamed = match (entry.details.daily, rules.maze()) {
        (Some(_), _) => "daily",
        _ if rules.expedition.is_some() => "expedition",
        (None, Some(_)) => "level",
        (None, None) => "custom",
    };
    Row {
        mode: Mode::with_rules(rules).map_or(unnamed, Mode::name),
        rank,
        end: entry.end,
        time_ms: entry.details.time_ms,
        date: entry.details.date,
        daily: entry.details.daily,
        level: entry.details.level.clone(),
        with_assists: entry.details.with_assists,
        replay: folder.replay_path(entry).display().to_string(),
        rules,
    }
}

fn print_tables(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    for (index, row) in rows.iter().enumerate() {
        if row.rank == 1 {
            let gap = if index == 0 { "" } else { "\n" };
            let level = row.level.iter().map(|name| format!(" {name:?}"));
            let twists = row
                .rules
                .twists
                .iter()
                .map(|twist| format!(" +{}", twist.name()));
            writeln!(
                out,
                "{gap}{} {}{}",
                row.mode,
                row.rules.size,
                level
                    .chain(twists)
                    .chain(row.with_assists.then(|| ", with assists".into()))
                    .collect::<String>()
            )?;
            writeln!(out, "      score  length     time  outcome  date")?;
        }
        let Summary {
            outcome,
            length,
            score,
            ..
        } = row.end;
        let outcome = serde_json::to_value(outcome)?;
        let outcome = outcome.as_str().unwrap_or_default();
        let (time, date) = (
            clock(row.time_ms),
            row.daily.unwrap_or_else(|| local_date(row.date)),
        );
        writeln!(
            out,
            "{:>3} {score:>7} {length:>7} {time:>8}  {outcome:<7}  {date}",
            row.rank
        )?;
    }
    Ok(())
}
