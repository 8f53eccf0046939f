//! The command line, and the commands that need no window.

mod arguments;
mod scores;
mod simulate;
mod trace;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::Parser;

use self::arguments::{Arguments, Command};
use crate::{
    Launch, Simulation, SnakePlugin,
    game::RulesError,
    replay::Replay,
    storage::{DataDir, FileError},
    window,
};

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("error: {failure}");
            let wrong_arguments = matches!(failure, Failure::Usage(_) | Failure::Rules(_));
            ExitCode::from(if wrong_arguments { 2 } else { 1 })
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let data_dir = || {
        DataDir::find(arguments.data_dir.as_deref()).ok_or_else(|| {
            Failure::Other(
                "there is no home folder to keep scores in; name one with --data-dir".into(),
            )
        })
    };
    let (launch, traced) = match arguments.command {
        Some(Command::Simulate(options)) => return simulate::run(&options),
        Some(Command::Scores { json }) => return scores::print(&data_dir()?, json),
        Some(Command::Replay { file, verify: true }) => return verify(&file),
        Some(Command::Replay { file, .. }) => {
            (Launch::Replay(Box::new(Replay::load(&file)?)), false)
        }
        Some(Command::Play {
            rules,
            seed,
            autopilot,
            trace,
        }) => {
            let rules = rules.resolve()?;
            (
                if autopilot {
                    Launch::Watch { rules, seed }
                } else {
                    Launch::Play { rules, seed }
                },
                trace,
            )
        }
        None => (Launch::Menu, false),
    };
    let game = SnakePlugin {
        data_dir: data_dir()?.0,
        language: arguments.lang,
        launch,
    };
    let mut app = window::open(game);
    if traced {
        app.add_plugins(trace::plugin);
    }
    let exit = app.run();
    exit.is_success()
        .then_some(())
        .ok_or(Failure::Other("the window closed with an error".into()))
}

fn verify(file: &Path) -> Result<(), Failure> {
    let replay = Replay::load(file)?;
    let end = Simulation::of_replay(&replay).finish_as(&replay);
    writeln!(io::stdout(), "{}", trace::end_line(end, replay.seed))?;
    if end == replay.end {
        return Ok(());
    }
    let claim = trace::end_line(replay.end, replay.seed);
    Err(Failure::Other(format!(
        "{} does not end as it claims: {claim}",
        file.display()
    )))
}
