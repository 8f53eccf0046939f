//! What an online round sends, and how long its rollbacks take, between two real processes on loopback.

use std::{
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use serde::Deserialize;

use crate::{
    Result,
    process::Process,
    report::{
        Figure::{KilobytesPerSecond, Time},
        Report,
        Target::AtMost,
    },
};

/// A guest runs ahead of a stopped host for all this time, which is as far as it ever does.
const STALL: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
struct Invitation {
    invitation: String,
}

/// A guest's `end` line.
#[derive(Deserialize)]
struct End {
    bytes: f64,
    worst_rollback_us: u64,
    deepest_rollback: usize,
}

pub fn online(report: &mut Report) -> Result {
    measure(report, "last-snake", 4, "six snakes")?;
    measure(report, "together", 2, "four snakes among creatures")
}

/// Measures a way to play with two people and so many `rivals`, who are together called `snakes`.
fn measure(report: &mut Report, rule: &str, rivals: usize, snakes: &str) -> Result {
    let (few, _) = play(rule, 1, None)?;
    let (full, shallow) = play(rule, rivals, None)?;
    let (_, deep) = play(rule, rivals, Some(STALL))?;
    report.row(
        &format!("online, a guest's traffic both ways with {snakes}"),
        KilobytesPerSecond(full),
        (KilobytesPerSecond(few), "three snakes"),
        AtMost(KilobytesPerSecond(10.0)),
    );
    report.row(
        &format!(
            "online, worst rollback of {snakes}, up to {} steps deep",
            deep.deepest_rollback
        ),
        Time(Duration::from_micros(deep.worst_rollback_us)),
        (
            Time(Duration::from_micros(shallow.worst_rollback_us)),
            &format!("with no delay, up to {} deep", shallow.deepest_rollback),
        ),
        AtMost(Time(Duration::from_millis(4))),
    );
    Ok(())
}

/// Plays a round, in which the host may `stall` five times. Returns the guest's kilobytes a second and last line.
fn play(rule: &str, rivals: usize, stall: Option<Duration>) -> Result<(f64, End)> {
    let folder = tempfile::tempdir()?;
    let arguments = format!("host --rule {rule} --seed 1 --rivals {rivals}");
    let mut host = snake(folder.path(), &arguments)?;
    let Invitation { invitation } = host.finding()?;
    let began = Instant::now();
    let mut guest = snake(folder.path(), &format!("join {invitation}"))?;
    if let Some(stall) = stall {
        for _ in 0..5 {
            thread::sleep(2 * stall);
            host.stop_for(stall)?;
        }
    }
    let end: End = guest.finding()?;
    Ok((end.bytes / 1000.0 / began.elapsed().as_secs_f64(), end))
}

fn snake(data_dir: &Path, arguments: &str) -> Result<Process> {
    let mut snake = Command::new(env!("CARGO_BIN_EXE_snake"));
    snake.args(arguments.split(' '));
    snake.args(["--headless", "--relay", "none", "--bind", "127.0.0.1:0"]);
    Process::start(snake.arg("--data-dir").arg(data_dir))
}
