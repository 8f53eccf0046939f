//! The table of results, in Markdown, and the statistics that go into it.

use std::{fmt, process::ExitCode, time::Duration};

/// A measured amount, in the unit that it is best read in.
#[derive(Clone, Copy)]
pub enum Figure {
    Time(Duration),
    Percent(f64),
    Megabytes(f64),
    #[cfg_attr(not(feature = "online"), expect(dead_code))]
    KilobytesPerSecond(f64),
    Frames(u32),
}

impl Figure {
    fn amount(self) -> f64 {
        match self {
            Self::Time(time) => time.as_secs_f64(),
            Self::Percent(amount) | Self::Megabytes(amount) | Self::KilobytesPerSecond(amount) => {
                amount
            }
            Self::Frames(count) => count.into(),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Time(time) if time < Duration::from_micros(100) => {
                write!(out, "{:.2} µs", time.as_secs_f64() * 1e6)
            }
            Self::Time(time) if time < Duration::from_millis(100) => {
                write!(out, "{:.2} ms", time.as_secs_f64() * 1e3)
            }
            Self::Time(time) => write!(out, "{} ms", time.as_millis()),
            Self::Percent(amount) => write!(out, "{amount:.2}%"),
            Self::Megabytes(amount) => write!(out, "{amount:.0} MB"),
            Self::KilobytesPerSecond(amount) => write!(out, "{amount:.1} kB/s"),
            Self::Frames(count) => write!(out, "{count}"),
        }
    }
}

/// The most that a figure may be.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(Figure),
    TimesBaseline(f64),
}

pub struct Report {
    misses: usize,
}

impl Report {
    pub fn begin() -> Self {
        println!("| What | Measured | Baseline | Target |\n| --- | --- | --- | --- |");
        Self { misses: 0 }
    }

    /// `baseline` is a figure and what it is of.
    pub fn row(&mut self, what: &str, figure: Figure, baseline: (Figure, &str), target: Target) {
        let (baseline, of_what) = baseline;
        let (measured, limit, is_met) = match target {
            Target::AtMost(most) => (
                figure.to_string(),
                most.to_string(),
                figure.amount() <= most.amount(),
            ),
            Target::TimesBaseline(most) => {
                let ratio = figure.amount() / baseline.amount();
                (
                    format!("{figure}, {ratio:.2}×"),
                    format!("{most}×"),
                    ratio <= most,
                )
            }
        };
        let verdict = if is_met { "" } else { ", **missed**" };
        if !is_met {
            self.misses += 1;
        }
        println!("| {what} | {measured} | {baseline}, {of_what} | {limit}{verdict} |");
    }

    pub fn end(self) -> ExitCode {
        println!("\nTargets missed: {}", self.misses);
        if self.misses == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}

/// The time that `percent` of `times` are no longer than.
pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}
