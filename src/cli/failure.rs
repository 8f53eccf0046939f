//! Why a command did not succeed, and the exit code that says so.

use std::{io, process::ExitCode};

use crate::{
    game::InvalidRules,
    puzzle::NoSolution,
    storage::{CodeError, FileError},
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Puzzle(#[from] NoSolution),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub(super) fn exit_code(&self) -> ExitCode {
        match self {
            // clap exits with this code for the arguments that it refuses itself.
            Self::Usage(_) | Self::Rules(_) => ExitCode::from(2),
            // This is how a shell reports a command that Ctrl+C has ended.
            Self::Interrupted => ExitCode::from(130),
            _ => ExitCode::FAILURE,
        }
    }
}
