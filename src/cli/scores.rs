//! `snake scores`: the score tables, for people or for programs.

use std::io::{self, Write};

use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::failure::Failure;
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
    // The paths of the replays are printed, and must work from any folder.
    let folder = DataDir(std::path::absolute(&folder.0).unwrap_or_else(|_| folder.0.clone()));
    let mut problems = Vec::new();
    let scores = folder.load_scores(&mut problems);
    for problem in problems {
        print_error(format_args!("warning: {}", Escaped(problem)));
    }
    let mut rows = Vec::new();
    for table in &scores.tables {
        for (index, entry) in table.best.iter().enumerate() {
            rows.push(row(&folder, &table.rules, index + 1, entry));
        }
    }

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
    Row {
        mode: mode_name(rules, entry),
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

fn mode_name(rules: &Rules, entry: &Entry) -> &'static str {
    if let Some(mode) = Mode::with_rules(rules) {
        mode.name()
    } else if entry.details.daily.is_some() {
        "daily"
    } else if rules.is_expedition() {
        "expedition"
    } else if rules.maze().is_some() {
        "level"
    } else {
        "custom"
    }
}

fn print_tables(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    for (index, row) in rows.iter().enumerate() {
        if row.rank == 1 {
            if index > 0 {
                writeln!(out)?;
            }
            print_heading(out, row)?;
        }
        print_row(out, row)?;
    }
    Ok(())
}

fn print_heading(out: &mut impl Write, best: &Row) -> io::Result<()> {
    write!(out, "{} {}", best.mode, best.rules.size)?;
    if best.rules.card_expedition.is_some() {
        write!(out, ", with cards")?;
    }
    if let Some(level) = &best.level {
        write!(out, " {level:?}")?;
    }
    for twist in &best.rules.twists {
        write!(out, " +{}", twist.name())?;
    }
    if best.with_assists {
        write!(out, ", with assists")?;
    }
    writeln!(out)?;
    writeln!(out, "      score  length     time  outcome  date")
}

fn print_row(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let outcome = serde_json::to_value(row.end.outcome)?;
    writeln!(
        out,
        "{rank:>3} {score:>7} {length:>7} {time:>8}  {outcome:<7}  {date}",
        rank = row.rank,
        score = row.end.score,
        length = row.end.length,
        time = clock(row.time_ms),
        outcome = outcome.as_str().unwrap_or_default(),
        date = row.daily.unwrap_or_else(|| local_date(row.date)),
    )
}
