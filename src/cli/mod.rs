//! The command line, and the commands that need no window.

mod arena;
mod arguments;
mod interrupt;
mod level;
#[cfg(feature = "online")]
mod online;
mod scores;
mod simulate;
mod trace;

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::Path,
    process::ExitCode,
};

use bevy::prelude::{App, Entity, FileDragAndDrop};
use clap::{CommandFactory, Parser};
use indicatif::ProgressBar;

use self::{
    arguments::{Arguments, Command, LevelCommand},
    interrupt::Interrupt,
};
use crate::{
    battlesnake::server,
    flow::{GameChoice, Launch},
    game::InvalidRules,
    levels::Level,
    plugin::SnakePlugin,
    replay::{Replay, Simulation},
    storage::{CodeError, DataDir, FileError, Shared, create_file},
    text::terminal::{Escaped, print_error},
};

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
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
            print_error(format_args!("error: {}", Escaped(&failure)));
            ExitCode::from(match failure {
                Failure::Usage(_) | Failure::Rules(_) => 2,
                // This is how a shell reports a command that Ctrl+C has ended.
                Failure::Interrupted => 130,
                _ => 1,
            })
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
    let window = |launch| {
        Ok(SnakePlugin {
            data_dir: data_dir()?.0,
            language: arguments.lang,
            launch,
            bind: arguments.bind,
            relay: arguments.relay.clone(),
        })
    };
    let (launch, traced) = match arguments.command {
        Some(Command::Arena(options)) => return arena::run(&options, || window(Launch::Menu)),
        #[cfg(feature = "online")]
        Some(Command::Host(options)) => return online::host(&options, window(Launch::Menu)?),
        #[cfg(feature = "online")]
        Some(Command::Join(options)) => return online::join(&options, window(Launch::Menu)?),
        Some(Command::Serve { listen }) => return serve(listen),
        Some(Command::Completions { shell }) => return print_completions(shell),
        Some(Command::Man { folder }) => return write_manual_pages(&folder),
        Some(Command::Simulate(options)) => return simulate::run(&options),
        Some(Command::Level(LevelCommand::Check { file })) => return level::check(&file),
        Some(Command::Scores { json }) => return scores::print(&data_dir()?, json),
        Some(Command::Replay { file, verify: true }) => return verify(&file),
        Some(Command::Replay { file, .. }) => {
            (Launch::Replay(Box::new(open_replay(&file)?)), false)
        }
        Some(Command::Open { file }) => {
            let mut app = window(Launch::Menu)?.into_app();
            app.world_mut().write_message(FileDragAndDrop::DroppedFile {
                window: Entity::PLACEHOLDER,
                path_buf: file,
            });
            return run_window(app);
        }
        Some(Command::Play {
            rules,
            seed,
            autopilot,
            trace,
        }) => {
            let game = GameChoice {
                seed,
                ..rules.resolve()?
            };
            match autopilot {
                true => (Launch::Watch(game), trace),
                false => (Launch::Play(game), trace),
            }
        }
        None => (Launch::Menu, false),
    };
    let mut app = window(launch)?.into_app();
    if traced {
        app.add_plugins(trace::plugin);
    }
    run_window(app)
}

fn serve(address: SocketAddr) -> Result<(), Failure> {
    let failure = |error| Failure::Other(format!("cannot listen on {address}: {error}"));
    let (server, address) = server::start(address).map_err(failure)?;
    print_error(format_args!(
        "The Expert is listening on http://{address}. Ctrl+C stops it."
    ));
    server.join().map_err(failure)
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if it cannot write, as it cannot to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "snake", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn write_manual_pages(folder: &Path) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::Other(format!("{}: {error}", folder.display())))?;
    let mut snake = Arguments::command().disable_help_subcommand(true);
    snake.build();
    let mut commands = vec![snake];
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands().cloned());
        let page = clap_mangen::Man::new(command);
        page.render(&mut create_file(&folder.join(page.get_filename()))?)?;
    }
    Ok(())
}

fn run_window(mut app: App) -> Result<(), Failure> {
    let exit = app.run();
    exit.is_success()
        .then_some(())
        .ok_or(Failure::Other("the window closed with an error".into()))
}

/// What `argument` holds, if it is a code and not the name of a file.
fn as_code(argument: &Path) -> Result<Option<Shared>, CodeError> {
    match Shared::from_code(&argument.to_string_lossy()) {
        _ if argument.exists() => Ok(None),
        Err(CodeError::Missing) => Ok(None),
        shared => shared.map(Some),
    }
}

fn open_replay(argument: &Path) -> Result<Replay, Failure> {
    match as_code(argument)? {
        Some(Shared::Run(replay)) => Ok(*replay),
        Some(Shared::Level(_)) => Err(Failure::Usage(
            "this code is a level; give it to `snake play --level`".into(),
        )),
        None => Ok(Replay::load(argument)?),
    }
}

fn open_level(argument: &Path) -> Result<Level, Failure> {
    match as_code(argument)? {
        Some(Shared::Level(level)) => Ok(*level),
        Some(Shared::Run(_)) => Err(Failure::Usage(
            "this code is a run; give it to `snake replay`".into(),
        )),
        None => Ok(Level::load(argument)?),
    }
}

fn verify(file: &Path) -> Result<(), Failure> {
    let replay = open_replay(file)?;
    let mut game = Simulation::of_replay(&replay);
    let progress = ProgressBar::new(replay.end.steps);
    let interrupt = Interrupt::listen()?;
    while !interrupt.has_come() && game.step() {
        progress.inc(1);
    }
    progress.finish_and_clear();
    if interrupt.has_come() {
        let played = game.summary().steps;
        let claimed = replay.end.steps;
        print_error(format_args!(
            "Played {played} of {claimed} steps, so the end is not verified."
        ));
        return Err(Failure::Interrupted);
    }
    let end = game.finish_as(&replay);
    let printed = writeln!(io::stdout(), "{}", trace::last_line(&mut game, None));
    // A false claim fails even if nobody reads the line.
    if end == replay.end {
        return Ok(printed?);
    }
    let claim = trace::end_line(replay.end, replay.seed, None);
    Err(Failure::Other(format!(
        "{} does not end as it claims: {claim}",
        file.display()
    )))
}
