//! Passes each command to the file that carries it out, and reports a failure.

use std::{io, process::ExitCode};

use clap::Parser;

#[cfg(feature = "online")]
use super::online;
use super::{
    arena,
    arguments::{Arguments, Command, LevelCommand},
    failure::Failure,
    file_or_code::open_replay,
    help_files, level, scores, serve, simulate, verify,
    window::{self, run_window},
};
use crate::{
    flow::Launch,
    text::terminal::{Escaped, print_error},
};

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            print_error(format_args!("error: {}", Escaped(&failure)));
            failure.exit_code()
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let game_at_menu = || arguments.game(Launch::Menu);
    let Some(command) = &arguments.command else {
        return run_window(game_at_menu()?.into_app());
    };
    match command {
        Command::Play(options) => window::play(arguments.game(options.launch()?)?, options.trace),
        Command::Simulate(options) => simulate::run(options),
        Command::Replay { file, verify: true } => verify::run(file),
        Command::Replay { file, .. } => {
            let launch = Launch::Replay(Box::new(open_replay(file)?));
            run_window(arguments.game(launch)?.into_app())
        }
        Command::Open { file } => window::open_file(game_at_menu()?, file),
        Command::Scores { json } => scores::print(&arguments.find_data_dir()?, *json),
        Command::Level(LevelCommand::Check { file }) => level::check(file),
        Command::Level(LevelCommand::Solve { file }) => level::solve(file),
        #[cfg(feature = "online")]
        Command::Host(options) => online::host(options, game_at_menu()?),
        #[cfg(feature = "online")]
        Command::Join(options) => online::join(options, game_at_menu()?),
        Command::Arena(options) => arena::run(options, game_at_menu),
        Command::Serve { listen } => serve::run(*listen),
        Command::Completions { shell } => help_files::print_completions(*shell),
        Command::Man { folder } => help_files::write_manual_pages(folder),
    }
}
