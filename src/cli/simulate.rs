//! `snake simulate`: games with no window, on every core, printed in the order of their seeds.

use std::{
    io::{self, BufWriter, Write},
    num::NonZero,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use super::{
    Failure,
    arguments::SimulateOptions,
    interrupt::Interrupt,
    trace::{self, Line},
};
use crate::{
    game::{Outcome, Rules},
    replay::{Ending, Pilot, Simulation, Summary},
    storage::read_text,
    text::terminal::print_error,
};

const SCRIPT_LIMIT_MB: u64 = 64;
/// How far a worker may get ahead of the printing.
const LINES_AHEAD: usize = 1024;

pub(super) fn run(options: &SimulateOptions) -> Result<(), Failure> {
    let games = options.games.unwrap_or(1);
    if games > 1 && options.record.is_some() {
        return Err(Failure::Usage(
            "--record writes one game, so --games must be 1".into(),
        ));
    }
    let batch = Batch {
        options,
        rules: options.rules.resolve()?.rules,
        pilot: pilot(options)?,
        interrupt: Interrupt::listen()?,
    };
    let first_seed = options.seed.unwrap_or_else(crate::flow::random_seed);
    let workers = games.min(thread::available_parallelism().map_or(1, NonZero::get) as u64);
    let progress = options
        .games
        .map_or_else(ProgressBar::hidden, ProgressBar::new);
    let started = Instant::now();

    let mut totals = BatchTotals::default();
    let printed = thread::scope(|scope| {
        // Worker 0 plays games 0, N, 2N and so on, so reading the workers in turn gives seed order.
        let outputs: Vec<_> = (0..workers)
            .map(|worker| {
                let (lines, output) = mpsc::sync_channel(LINES_AHEAD);
                let batch = &batch;
                scope.spawn(move || {
                    let mut its_games = (worker..games).step_by(workers as usize);
                    its_games.try_for_each(|game| batch.play(first_seed.wrapping_add(game), &lines))
                });
                output
            })
            .collect();
        let mut out = BufWriter::new(io::stdout());
        for (_, output) in (0..games).zip(outputs.iter().cycle()) {
            let end = print_game(output, &mut out)?;
            progress.suspend(|| out.flush())?;
            let Some(end) = end else { break };
            totals.add(end);
            progress.inc(1);
        }
        Ok(())
    });

    progress.finish_and_clear();
    // Ctrl+C also ends whatever reads the output, and the summary is wanted all the same.
    let is_interrupted = batch.interrupt.has_come();
    if options.games.is_some() && (printed.is_ok() || is_interrupted) {
        print_error(totals.report(started.elapsed(), workers));
    }
    match printed {
        Ok(()) | Err(Failure::Output(_)) if is_interrupted => Err(Failure::Interrupted),
        printed => printed,
    }
}

/// Prints a worker's next game, and returns its end. There is none if the worker has been interrupted.
fn print_game(
    lines: &Receiver<Result<Line, Failure>>,
    out: &mut impl Write,
) -> Result<Option<Summary>, Failure> {
    for line in lines {
        let line = line?;
        writeln!(out, "{line}")?;
        if let Line::End { summary, .. } = line {
            return Ok(Some(summary));
        }
    }
    Ok(None)
}

fn pilot(options: &SimulateOptions) -> Result<Pilot, Failure> {
    let Some(path) = &options.moves_file else {
        let script = options.moves.clone().map(Pilot::Script);
        return Ok(script.unwrap_or(if options.clumsy {
            Pilot::Clumsy
        } else {
            Pilot::Autopilot
        }));
    };
    let moves = read_text(path, SCRIPT_LIMIT_MB)?.parse();
    moves
        .map(Pilot::Script)
        .map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))
}

struct Batch<'a> {
    options: &'a SimulateOptions,
    rules: Rules,
    pilot: Pilot,
    interrupt: Interrupt,
}

impl Batch<'_> {
    /// Returns `None` once nobody is reading, or the series has been interrupted.
    fn play(&self, seed: u64, lines: &SyncSender<Result<Line, Failure>>) -> Option<()> {
        if self.interrupt.has_come() {
            return None;
        }
        let send = |line| lines.send(Ok(line)).ok();
        let mut game = Simulation::of_valid_rules(self.rules.clone(), seed, [self.pilot.clone()]);
        game.limit_steps(self.options.max_steps.unwrap_or(u64::MAX));
        if self.options.record.is_some() {
            game.record();
        }
        if self.options.trace {
            send(game.world_mut().run_system_cached(trace::start_line).ok()?)?;
        }
        while !self.interrupt.has_come() && game.step() {
            if self.options.trace {
                game.world_mut()
                    .run_system_cached(trace::step_line)
                    .ok()?
                    .map_or(Some(()), send)?;
            }
        }
        // Half a game would skew a series' figures, so it is left out unless its steps have been printed.
        let is_in_series = self.options.games.is_some_and(|games| games > 1);
        if self.interrupt.has_come() && is_in_series && !self.options.trace {
            return None;
        }
        if let Some((path, replay)) = self.options.record.as_ref().zip(game.replay())
            && let Err(error) = replay.save(path)
        {
            return lines.send(Err(error.into())).ok();
        }
        let has_own_seed = self.options.clumsy && self.rules.fixed_seed().is_some();
        send(trace::last_line(&mut game, has_own_seed.then_some(seed)))
    }
}

/// Running totals over the games' step counts.
#[derive(Default)]
struct BatchTotals {
    games: u64,
    won: u64,
    unfinished: u64,
    steps: f64,
    squares: f64,
    fewest: Option<u64>,
    most: u64,
}

impl BatchTotals {
    fn add(&mut self, end: Summary) {
        self.games += 1;
        self.won += u64::from(end.outcome == Ending::Finished(Outcome::Won));
        self.unfinished += u64::from(end.outcome == Ending::Unfinished);
        self.steps += end.steps as f64;
        self.squares += (end.steps as f64).powi(2);
        self.fewest = self.fewest.into_iter().chain([end.steps]).min();
        self.most = self.most.max(end.steps);
    }

    fn report(&self, took: Duration, workers: u64) -> String {
        let (games, won, unfinished, most) = (self.games, self.won, self.unfinished, self.most);
        let (lost, fewest) = (games - won - unfinished, self.fewest.unwrap_or(0));
        let mean = self.steps / games.max(1) as f64;
        let deviation = (self.squares / games.max(1) as f64 - mean * mean)
            .max(0.0)
            .sqrt();
        let seconds = took.as_secs_f64();
        let step_micros = seconds * 1e6 * workers as f64 / self.steps.max(1.0);
        format!(
            "games: {games} ({won} won, {lost} lost, {unfinished} unfinished)\n\
             steps: mean {mean:.0}, standard deviation {deviation:.0}, from {fewest} to {most}\n\
             time:  {seconds:.2} s, {step_micros:.1} µs a step on each of {workers} threads"
        )
    }
}
