//! `snake replay --verify`: plays a replay with no window, to see whether it ends as it claims.

use std::{
    io::{self, Write},
    path::Path,
};

use indicatif::ProgressBar;

use super::{failure::Failure, file_or_code::open_replay, interrupt::Interrupt, trace};
use crate::{replay::Simulation, text::terminal::print_error};

pub(super) fn run(file: &Path) -> Result<(), Failure> {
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
