//! `snake completions` and `snake man`, which are both made from the arguments.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;

use super::{arguments::Arguments, failure::Failure};
use crate::storage::create_file;

pub(super) fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator would panic on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "snake", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(super) fn write_manual_pages(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::Other(format!("{}: {error}", folder.display())))?;
    let mut snake = Arguments::command().disable_help_subcommand(true);
    snake.build();
    let mut commands = vec![snake];
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands().cloned());
        let page = clap_mangen::Man::new(command);
        let mut file = create_file(&folder.join(page.get_filename()))?;
        page.render(&mut file)?;
    }
    Ok(())
}
