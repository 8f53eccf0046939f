//! Measures an optimised build against its targets, each beside its baseline. Linux only.
//!
//! `scripts/bench` runs every part, and `scripts/bench frames idle` the parts named.

mod display;
mod expedition;
mod headless;
#[cfg(feature = "online")]
mod online;
mod process;
mod report;
mod scenes;
mod windowed;

use std::{env, error::Error, process::ExitCode};

use clap::ValueEnum;

use self::{report::Report, scenes::Scene};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const PARTS: &[(&str, fn(&mut Report) -> Result)] = &[
    ("launch", windowed::launch),
    ("idle", windowed::idle),
    ("frames", windowed::frames),
    ("keys", windowed::keys),
    ("memory", windowed::memory),
    ("timing", windowed::timing),
    ("steps", headless::steps),
    ("creatures", headless::creatures),
    ("charms", expedition::charms),
    ("runaway", headless::runaway),
    ("seeks", headless::seeks),
    ("rivals", headless::rivals),
    #[cfg(feature = "online")]
    ("online", online::online),
];

fn main() -> Result<ExitCode> {
    // A process can open only one window, so each scene is this program started again.
    if let Ok(scene) = env::var(Scene::VARIABLE) {
        Scene::from_str(&scene, false)?.run();
        return Ok(ExitCode::SUCCESS);
    }

    let chosen: Vec<_> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        return Err(format!("there is no part {unknown}, only {}", names.join(", ")).into());
    }
    let mut report = Report::begin();
    for (name, measure) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            measure(&mut report)?;
        }
    }
    Ok(report.end())
}
