//! `snake simulate`: games with no window, on every core, printed in the order of their seeds.

use std::{
    io::{self, BufWriter, Write},
    num::NonZero,
    sync::mpsc::{self, Receiver, SendError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use super::{
    arguments::SimulateOptions,
    failure::Failure,
    interrupt::Interrupt,
    trace::{self, Line},
};
use crate::{
    flow::random_seed,
    game::{Outcome, Rules},
    puzzle::solve,
    replay::{Ending, Moves, Pilot, Simulation, Summary},
    storage::read_text,
    text::terminal::print_error,
};

const SCRIPT_LIMIT_MB: u64 = 64;
/// How far a worker may get ahead of the printing.
const LINES_AHEAD: usize = 1024;

/// A worker sends a game's lines, or the failure that ends the batch.
type Output = Result<Line, Failure>;

pub(super) fn run(options: &SimulateOptions) -> Result<(), Failure> {
    let batch = Batch::new(options)?;
    let progress = match options.games {
        Some(games) => ProgressBar::new(games),
        None => ProgressBar::hidden(),
    };
    let started = Instant::now();
    let mut totals = BatchTotals::default();
    let printed = batch.play_and_print(&progress, &mut totals);
    progress.finish_and_clear();

    // Ctrl+C also ends whatever reads the output, and the summary is wanted all the same.
    let is_interrupted = batch.interrupt.has_come();
    if options.games.is_some() && (printed.is_ok() || is_interrupted) {
        print_error(totals.report(started.elapsed(), batch.workers));
    }
    match printed {
        Ok(()) | Err(Failure::Output(_)) if is_interrupted => Err(Failure::Interrupted),
        printed => printed,
    }
}

/// Prints a worker's next game, and returns its end. There is none if the worker has been interrupted.
fn print_game(lines: &Receiver<Output>, out: &mut impl Write) -> Result<Option<Summary>, Failure> {
    for line in lines {
        let line = line?;
        writeln!(out, "{line}")?;
        if let Line::End { summary, .. } = line {
            return Ok(Some(summary));
        }
    }
    Ok(None)
}

fn pilot(options: &SimulateOptions, rules: &Rules) -> Result<Pilot, Failure> {
    if let Some(path) = &options.moves_file {
        let moves = read_text(path, SCRIPT_LIMIT_MB)?
            .parse()
            .map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))?;
        Ok(Pilot::Script(moves))
    } else if let Some(moves) = &options.moves {
        Ok(Pilot::Script(moves.clone()))
    } else if options.clumsy {
        Ok(options.charms.map_or(Pilot::Clumsy, Pilot::Picky))
    } else if rules.is_puzzle() {
        // One search serves every game, and can say why it has found no win.
        Ok(Pilot::Script(Moves::steering(&solve(rules)?)))
    } else {
        Ok(Pilot::Autopilot)
    }
}

struct Batch<'a> {
    options: &'a SimulateOptions,
    rules: Rules,
    pilot: Pilot,
    games: u64,
    first_seed: u64,
    workers: u64,
    interrupt: Interrupt,
}

impl<'a> Batch<'a> {
    fn new(options: &'a SimulateOptions) -> Result<Self, Failure> {
        let games = options.games.unwrap_or(1);
        if games > 1 && options.record.is_some() {
            return Err(Failure::Usage(
                "--record writes one game, so --games must be 1".into(),
            ));
        }
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let rules = options.rules.resolve_unlocked()?;
        Ok(Self {
            options,
            pilot: pilot(options, &rules)?,
            rules,
            games,
            first_seed: options.seed.unwrap_or_else(random_seed),
            workers: games.min(cores as u64),
            interrupt: Interrupt::listen()?,
        })
    }

    fn play_and_print(
        &self,
        progress: &ProgressBar,
        totals: &mut BatchTotals,
    ) -> Result<(), Failure> {
        thread::scope(|scope| {
            let mut outputs = Vec::new();
            for worker in 0..self.workers {
                let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
                scope.spawn(move || self.work(worker, &sender));
                outputs.push(receiver);
            }
            let mut out = BufWriter::new(io::stdout());
            for game in 0..self.games {
                let worker = game % self.workers;
                let end = print_game(&outputs[worker as usize], &mut out)?;
                progress.suspend(|| out.flush())?;
                let Some(end) = end else { break };
                totals.add(end);
                progress.inc(1);
            }
            Ok(())
        })
    }

    /// Of N workers, the first plays games 0, N, 2N and so on. Reading them in turn gives seed order.
    fn work(&self, worker: u64, output: &SyncSender<Output>) {
        for game in (worker..self.games).step_by(self.workers as usize) {
            let seed = self.first_seed.wrapping_add(game);
            if self.interrupt.has_come() || self.play(seed, output).is_err() {
                return;
            }
        }
    }

    /// Fails once nobody is reading the output.
    fn play(&self, seed: u64, output: &SyncSender<Output>) -> Result<(), SendError<Output>> {
        let options = self.options;
        let mut game = Simulation::of_valid_rules(self.rules.clone(), seed, [self.pilot.clone()]);
        game.limit_steps(options.max_steps.unwrap_or(u64::MAX));
        if options.record.is_some() {
            game.record();
        }
        if options.trace
            && let Ok(line) = game.world_mut().run_system_cached(trace::start_line)
        {
            output.send(Ok(line))?;
        }
        while !self.interrupt.has_come() && game.step() {
            if options.trace
                && let Ok(Some(line)) = game.world_mut().run_system_cached(trace::step_line)
            {
                output.send(Ok(line))?;
            }
        }
        // Half a game would skew a batch's figures, so it is left out unless its steps have been printed.
        if self.interrupt.has_come() && self.games > 1 && !options.trace {
            return Ok(());
        }
        if let Some(path) = &options.record
            && let Some(mut replay) = game.replay()
        {
            // In a puzzle the autopilot's moves come as a script.
            replay.used_autopilot |= options.autopilot;
            if let Err(error) = replay.save(path) {
                return output.send(Err(error.into()));
            }
        }
        let has_pilot_seed = options.clumsy && self.rules.fixed_seed().is_some();
        let end = trace::last_line(&mut game, has_pilot_seed.then_some(seed));
        output.send(Ok(end))
    }
}

/// Running totals over the games' step counts.
#[derive(Default)]
struct BatchTotals {
    games: u64,
    won: u64,
    lost: u64,
    unfinished: u64,
    steps: f64,
    squared_steps: f64,
    fewest: u64,
    most: u64,
}

impl BatchTotals {
    fn add(&mut self, end: Summary) {
        if self.games == 0 || end.steps < self.fewest {
            self.fewest = end.steps;
        }
        self.most = self.most.max(end.steps);
        self.games += 1;
        match end.outcome {
            Ending::Finished(Outcome::Won) => self.won += 1,
            Ending::Unfinished => self.unfinished += 1,
            _ => self.lost += 1,
        }
        self.steps += end.steps as f64;
        self.squared_steps += (end.steps as f64).powi(2);
    }

    fn report(&self, took: Duration, workers: u64) -> String {
        let Self {
            games,
            won,
            lost,
            unfinished,
            fewest,
            most,
            ..
        } = *self;
        let count = games.max(1) as f64;
        let mean = self.steps / count;
        let variance = self.squared_steps / count - mean * mean;
        // Rounding can take a variance of 0 just below it.
        let deviation = variance.max(0.0).sqrt();
        let seconds = took.as_secs_f64();
        let step_micros = seconds * 1e6 * workers as f64 / self.steps.max(1.0);
        format!(
            "games: {games} ({won} won, {lost} lost, {unfinished} unfinished)\n\
             steps: mean {mean:.0}, standard deviation {deviation:.0}, from {fewest} to {most}\n\
             time:  {seconds:.2} s, {step_micros:.1} µs a step on each of {workers} threads"
        )
    }
}
